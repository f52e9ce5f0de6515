#pragma once

#include <QProcessEnvironment>

namespace rowmend {

// The first language that the environment asks for and that is among those `offered`, else English. LANGUAGE
// lists them; without it, the first of LC_ALL, LC_MESSAGES and LANG names one. LC_ALL=C always means English.
QString chooseLanguage(const QProcessEnvironment& environment, const QStringList& offered);

// Rowmend's and Qt's own catalogues for that language, or for that of QLocale::setDefault() if it was called.
// A QCoreApplication must exist.
void installTranslations(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

} // namespace rowmend
