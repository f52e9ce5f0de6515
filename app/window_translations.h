#pragma once

#include <QProcessEnvironment>

namespace rowmend {

// Returns the first `offered` language that the environment asks for, or else English. LANGUAGE lists the
// languages; without it, the first of LC_ALL, LC_MESSAGES and LANG names one. LC_ALL=C always means English.
QString chooseLanguage(const QProcessEnvironment& environment, const QStringList& offered);

// Installs Rowmend's and Qt's catalogues for the environment's language, or for that of QLocale::setDefault()
// if it was called. A QCoreApplication must exist.
void installTranslations(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

} // namespace rowmend
