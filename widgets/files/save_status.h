#pragma once

#include "engine/jobs/save/heal_job.h"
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
    void saveCombined(const std::vector<std::filesystem::path>& sources, const Workspace& workspace);
    bool isBusy() const { return m_writer.isBusy(); }

signals:
    void busyChanged();
    void noticed(const QString& remark);

private:
    void chooseOutput(Product product, const std::filesystem::path& suggestion,
                      const std::function<void(const HealTargets&)>& take);
    static QString saveAndDescribe(std::span<const OpenedFile> files, const HealTargets& targets,
                                   const Control& control);
    // `work` returns what to tell the user.
    void write(const std::function<QString(const Control&)>& work);

    QProgressBar* m_progress;
    JobRunner m_writer;
};

} // namespace rowmend
