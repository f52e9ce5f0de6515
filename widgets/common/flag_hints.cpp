#include "widgets/common/flag_hints.h"

#include <QCoreApplication>
#include <QPointer>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTranslator>

namespace rowmend {
namespace {

// It works on a sentence before any file's name or value is put into it, so those are never touched.
class HintlessTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {

        thread_local bool isAskingTheOthers = false;
        if (isAskingTheOthers || qstrcmp(context, "rowmend::Words") != 0)
            return {};
        const QScopedValueRollback asking(isAskingTheOthers, true);
        return withoutFlagHints(QCoreApplication::translate(context, source, comment, count));
    }
};

} // namespace

QString withoutFlagHints(QString sentence)
{
    static const QRegularExpression hint(QStringLiteral(R"( \((--|rowmend )[^)]*\))"));
    return sentence.remove(hint);
}

void hideFlagHints()
{
    static QPointer<QTranslator> translator;
    if (!translator)
        translator = new HintlessTranslator(QCoreApplication::instance());
    // The one that was installed last is asked first.
    QCoreApplication::removeTranslator(translator);
    QCoreApplication::installTranslator(translator);
}

} // namespace rowmend
