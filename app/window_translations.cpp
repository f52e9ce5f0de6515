#include "app/window_translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

void installCatalogue(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

// Returns "de" for "de_AT.UTF-8".
QString languageOfLocale(const QString& locale)
{
    return locale.section(QRegularExpression(u"[-_.@]"_s), 0, 0);
}

} // namespace

QString chooseLanguage(const QProcessEnvironment& environment, const QStringList& offered)
{
    if (const QString all = environment.value(u"LC_ALL"_s); all == u"C" || all == u"POSIX")
        return u"en"_s;
    QStringList wanted = environment.value(u"LANGUAGE"_s).split(u':', Qt::SkipEmptyParts);
    for (const QString& variable : {u"LC_ALL"_s, u"LC_MESSAGES"_s, u"LANG"_s}) {
        if (const QString locale = environment.value(variable); wanted.isEmpty() && !locale.isEmpty())
            wanted += locale;
    }
    for (const QString& locale : std::as_const(wanted)) {
        if (offered.contains(languageOfLocale(locale)))
            return languageOfLocale(locale);
    }
    return u"en"_s;
}

void installTranslations(const QProcessEnvironment& environment)
{
    const QDir folder(u":/translations"_s);
    QStringList offered;
    for (const QFileInfo& catalogue : folder.entryInfoList())
        offered += catalogue.baseName().section(u'_', 1);
    const QString language = QLocale() == QLocale::system() ? chooseLanguage(environment, offered)
                                                            : languageOfLocale(QLocale().name());
    // English is always installed as a fallback, so that an untranslated text still gets its plural form.
    installCatalogue(u"rowmend_en"_s, folder.path());
    if (language != u"en") {
        installCatalogue(u"qtbase_"_s + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue(u"rowmend_"_s + language, folder.path());
    }
}

} // namespace rowmend
