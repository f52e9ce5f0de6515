#pragma once

#include "engine/jobs/push/push_job.h"
#include "widgets/common/controls.h"

namespace rowmend {

// Holds one file's outcome in the dialog that pushes several. The result replaces the preview.
struct FileOutcome {
    std::optional<PushPreview> preview;
    std::optional<Run> run;

    bool goesAhead() const { return preview && preview->outcome == RunStatus::Loaded; }
};

class PushFileRows {
    Q_DECLARE_TR_FUNCTIONS(rowmend::PushFileRows)

public:
    static Badge stateOf(const FileOutcome& outcome, Count heldBack);
    // Returns the table, the number of records and the details.
    static QStringList cellsOf(const FileOutcome& outcome, Count heldBack);
    static Badge previewSummary(const std::vector<FileOutcome>& outcomes);
    static Badge resultSummary(const std::vector<FileOutcome>& outcomes);
};

} // namespace rowmend
