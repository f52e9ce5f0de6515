#include "engine/jobs/html.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"

namespace rowmend {

using namespace Qt::StringLiterals;

QString element(const QString& name, const QString& html, const QString& style)
{
    return u'<' + name + (style.isEmpty() ? QString() : u" class=\""_s + style + u'"') + u'>' + html +
           u"</"_s + name + u">\n"_s;
}

QString textElement(const QString& name, const QString& text, const QString& style)
{
    return element(name, text.toHtmlEscaped(), style);
}

QString htmlPage(const char* resource, const QString& title, const QString& body)
{
    //: The code of the language that this catalogue is in.
    const QString language = Messages::tr("en", "language code");
    return toQt(resourceText(resource)).arg(language, title.toHtmlEscaped(), body);
}

} // namespace rowmend
