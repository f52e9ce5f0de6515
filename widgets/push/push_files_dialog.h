#pragma once

#include "engine/jobs/push/push_job.h"
#include "engine/workspace/destinations.h"
#include "widgets/common/job_runner.h"
#include "widgets/files/file_list.h"
#include "widgets/forms/text_table.h"
#include "widgets/push/push_file_rows.h"

#include <QTimer>

class QProgressBar;

namespace rowmend {

// Lists what pushing each of several files would do, pushes them once the user approves, and lists the
// results.
class PushFilesDialog : public FormDialog {
    Q_OBJECT

public:
    PushFilesDialog(FileList& list, std::vector<SharedFile> files, QWidget* parent);

    // During a push this only cancels it, and the dialog stays open to show how far it got.
    void reject() override;

signals:
    void pushed(const rowmend::SharedFile& file, const rowmend::Run& run);
    // All pushes have ended, and may have changed recipes.
    void ended();
    void tableWanted();
    void fileWanted(const rowmend::SharedFile& file);

private:
    QLayout* makeBody();
    void showSharedChoices();
    PushOptions options() const;
    std::vector<FileToPush> filesToPush() const;
    void followFiles();
    void schedulePreview();
    void preview();
    void endPreview();
    void approve();
    void endPush();
    void showRows();
    void showDetails();

    FileList& m_list;
    std::vector<SharedFile> m_files;
    std::vector<FileOutcome> m_outcomes;
    std::vector<int> m_revisions; // The preview is for these revisions of the files.
    int m_previewNumber = 0;
    bool m_hasProposedColumns = false;
    bool m_hasStarted = false;
    QString m_failure;
    QWidget* m_fields;
    QComboBox* m_destination;
    QLineEdit* m_tableName;
    QComboBox* m_mode;
    QCheckBox* m_addColumns;
    QCheckBox* m_typed;
    TextTable* m_table;
    QLabel* m_details;
    QProgressBar* m_progress;
    QPushButton* m_openFile;
    QPushButton* m_showTable;
    QPushButton* m_close;
    QPushButton* m_approve;
    QTimer m_pause;
    QTimer m_repaint;
    JobRunner m_lister;
    JobRunner m_previewer;
    JobRunner m_pusher;
};

} // namespace rowmend
