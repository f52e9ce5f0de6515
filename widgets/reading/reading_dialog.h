#pragma once

#include "engine/jobs/preview_job.h"
#include "widgets/common/background.h"
#include "widgets/files/source_file.h"
#include "widgets/forms/form_parts.h"

class QStandardItemModel;

namespace rowmend {

class ReadingForm;

// Lets a person override what was detected, and shows the start of the file as it would then read.
class ReadingDialog : public FormDialog {
    Q_OBJECT

public:
    ReadingDialog(const SourceFile& file, const Workspace& workspace, QWidget* parent);

signals:
    // Nothing where no setting of the file's own is left.
    void chosen(const std::optional<rowmend::FileChoices>& choices);

private:
    QLayout* makeBody();
    void begin(const Setup& setup);
    Background& freshWorker();
    void preview();
    void showPreview(ReadingPreview preview);
    void showOutcome(const ReadingPreview& preview);
    void showRows(const ReadingPreview& preview);
    void refuse(const QString& why);
    void apply();

    std::filesystem::path m_path;
    Recipe m_settings;
    std::string m_detectedEncoding; // From all over the file, where it has been inspected.
    ReadingForm* m_form;
    QPlainTextEdit* m_raw;
    QLabel* m_outcome;
    QStandardItemModel* m_rows;
    RowTable* m_table;
    QPushButton* m_apply;
    std::unique_ptr<Background>
        m_worker; // A new one for each preview, so that none waits for the one before.
};

} // namespace rowmend
