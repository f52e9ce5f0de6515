#pragma once

#include "engine/jobs/heal_job.h"
#include "widgets/common/controls.h"
#include "widgets/common/job_runner.h"

class QProgressBar;

namespace rowmend {

// Saves a file's healed records, quarantine or report, and shows the progress in the status bar.
class SaveStatus : public QWidget {
    Q_OBJECT

public:
    enum class Product : std::uint8_t { Healed, Quarantine, Report };

    SaveStatus();

    // Asks for the output path, and then saves.
    void save(Product product, const std::filesystem::path& source, const OpenedFile& file);
    bool isBusy() const { return m_writer.isBusy(); }

signals:
    void busyChanged();
    void noticed(const QString& remark);

private:
    static QString savedText(const Review& review, const HealTargets& targets, const SavedFile& saved);
    void write(Product product, const OpenedFile& file, const QString& output);

    QProgressBar* m_progress;
    JobRunner m_writer;
};

} // namespace rowmend
