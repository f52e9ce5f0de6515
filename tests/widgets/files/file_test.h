#pragma once

#include <QObject>

namespace rowmend {

class FileTests : public QObject {
    Q_OBJECT

private slots:
    void anEmptyWindowOffersTheSamples();
    void aFolderBringsItsDataFiles();
    void aThousandFilesAreAllInspected();
    void anInspectionCanBeCancelledAndTakenUpAgain();
    void closingStopsAnInspection();
    void anUnreadableFileSaysWhy();
    void aFileNameIsNeverMarkup();
    void recentFilesAndTheThemeSurviveARestart();
    void savingWritesTheHealedFile();
    void savingOverTheSourceIsRefused();
    void theQuarantineAndTheReportCanBeSaved();
    void theWindowsStateSurvivesARestart();
    void f6GoesRoundTheAreas();
    void f1ListsTheKeys();
};

} // namespace rowmend
