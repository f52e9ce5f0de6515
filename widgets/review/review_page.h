#pragma once

#include "widgets/common/page.h"
#include "widgets/review/review_actions.h"

class QStackedWidget;

namespace rowmend {

class FileActions;
class SettingsActions;
class WorkArea;

// Shows a side bar of files and findings, beside the current file's review or the reason why there is none.
class ReviewPage : public Page {
    Q_OBJECT

public:
    ReviewPage(FileList& files, ReviewSession& session, FileActions& fileActions,
               ReviewActions& reviewActions, SettingsActions& settingsActions);

    // Focuses the current file's question. `why` says what has to wait for the answer, and may be empty.
    void askForAnswer(const QString& why);

signals:
    void placeDescribed(const QString& text);

private:
    QWidget* makeSideBar(FileActions& fileActions);
    QWidget* makeFindings(ReviewActions& reviewActions);
    Notice* makeWelcome(FileActions& fileActions) const;
    void refresh();
    void showStateOf(const SourceFile& file);

    FileList& m_files;
    ReviewSession& m_session;
    QWidget* m_findings;
    Notice* m_welcome;
    Notice* m_notice;
    ActionButton* m_cancel;
    ActionButton* m_reload;
    QWidget* m_sideBar;
    WorkArea* m_workArea;
    QStackedWidget* m_stack;
};

} // namespace rowmend
