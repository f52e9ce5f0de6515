#pragma once

#include "engine/jobs/preview_job.h"
#include "widgets/common/job_runner.h"
#include "widgets/files/source_file.h"
#include "widgets/forms/form_controls.h"

class QStandardItemModel;

namespace rowmend {

class ReadingForm;
class WidthRuler;

// Lets the user override what was detected, and previews the start of the file with those settings.
class ReadingDialog : public FormDialog {
    Q_OBJECT

public:
    ReadingDialog(const SourceFile& file, const Workspace& workspace, QWidget* parent);

signals:
    // `choices` is std::nullopt if the file has no setting of its own left.
    void chosen(const std::optional<rowmend::FileChoices>& choices);

private:
    QLayout* makeBody();
    void begin(const FileSettings& settings);
    JobRunner& freshWorker();
    void preview();
    void showPreview(ReadingPreview preview);
    void showOutcome(const ReadingPreview& preview);
    void showRows(const ReadingPreview& preview);
    void refuse(const QString& why);

    std::filesystem::path m_path;
    Recipe m_settings;
    std::string m_detectedEncoding; // An inspection detected it from the whole file, unless it is empty.
    ReadingForm* m_form;
    QPlainTextEdit* m_raw;
    WidthRuler* m_ruler; // It takes the place of m_raw if the file could have fixed widths.
    QLabel* m_rulerHint;
    QLabel* m_outcome;
    QStandardItemModel* m_rows;
    RowTable* m_table;
    QPushButton* m_apply;
    std::unique_ptr<JobRunner> m_worker; // Each preview gets a new runner, so it waits for no other.
};

} // namespace rowmend
