#pragma once

#include <QObject>

namespace rowmend {

class DesktopTests : public QObject {
    Q_OBJECT

private slots:
    void followsThePortalsColourScheme();
    void coloursStayApartForColourBlindUsers();
    void textHasEnoughContrast();
    void iconsFollowTheThemeAndTheScale();
    void everyControlHasAnAccessibleName();
    void theShortcutListCanBeSearched();
    void theEnvironmentChoosesTheLanguage();
};

} // namespace rowmend
