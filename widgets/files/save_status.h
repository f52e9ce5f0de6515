#pragma once

#include "engine/jobs/inspect_job.h"
#include "widgets/common/background.h"
#include "widgets/common/parts.h"

class QProgressBar;

namespace rowmend {

// Saves what is made of a file. It sits in a status bar, and shows its progress there while it is at work.
class SaveStatus : public QWidget {
    Q_OBJECT

public:
    enum class Product : std::uint8_t { Healed, Quarantine, Report };

    SaveStatus();

    // Asks where to, and then saves.
    void save(Product product, const std::filesystem::path& source, const OpenedFile& file);
    bool isBusy() const { return m_writer.isBusy(); }

signals:
    void busyChanged();
    void noticed(const QString& remark);

private:
    void write(Product product, const OpenedFile& file, const QString& output);

    QProgressBar* m_progress;
    Background m_writer;
};

} // namespace rowmend
