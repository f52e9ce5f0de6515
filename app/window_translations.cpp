#include "app/window_translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

void install(const QLocale& locale, const QString& catalogue, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, catalogue, u"_"_s, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations()
{
    install(QLocale(), u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // English lies beneath, so that a language without a catalogue still gets its plurals.
    install(QLocale(QLocale::English), u"rowmend"_s, u":/translations"_s);
    install(QLocale(), u"rowmend"_s, u":/translations"_s);
}

} // namespace rowmend
