#pragma once

#include <QObject>

namespace rowmend {

class TypesTests : public QObject {
    Q_OBJECT

private slots:
    void theMonthlyCloseIsDoneInTheWindow();
    void anAmbiguousFormatIsAsked();
    void spellingsAreMergedAndSettingsUndone();
    void rulesAreSetAndBrokenOnesExplained();
    void aNarrowColumnIsWidened();
    void theKeyOfTheTableIsShown();
};

} // namespace rowmend
