#pragma once

#include "widgets/columns/columns_session.h"
#include "widgets/common/page.h"

class QComboBox;
class QLineEdit;
class QProgressBar;
class QStackedWidget;

namespace rowmend {

class ReviewSession;
class RowTable;

// Shows what the current file's columns hold, how they load, and what the table would reject.
class ColumnsPage : public Page {
    Q_OBJECT

public:
    ColumnsPage(FileList& files, FileSettingsStore& fileSettings, ReviewSession& review,
                QWidget* settingsStrip);
    ~ColumnsPage() override;

    void setShown(bool isShown) override { m_session.setActive(isShown); }
    // Selects the first column with rejected values, as soon as that is known.
    void showRejects();

signals:
    void lineWanted(rowmend::LineNumber line, int column);

private:
    QWidget* makeTopCard();
    QWidget* makeWorkArea(ReviewSession& review);
    void refresh();
    void refreshTopCard();
    void refreshProgress();
    void filterColumns();

    FileList& m_files;
    ColumnsSession m_session;
    bool m_wantsRejects = false;
    QComboBox* m_fileChoice;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QLabel* m_rejected;
    QLineEdit* m_tableName;
    QLabel* m_tableState;
    QPushButton* m_adopt;
    QWidget* m_topCard;
    QLineEdit* m_search;
    RowTable* m_table;
    Notice* m_notice;
    QStackedWidget* m_stack;
    QWidget* m_notices;
};

} // namespace rowmend
