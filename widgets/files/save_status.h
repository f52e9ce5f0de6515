#pragma once

#include "engine/jobs/inspect_job.h"
#include "widgets/common/background.h"
#include "widgets/common/parts.h"

class QProgressBar;

namespace rowmend {

// Saves a healed file. It sits in a status bar, and shows its progress there while it is at work.
class SaveStatus : public QWidget {
    Q_OBJECT

public:
    SaveStatus();

    // Asks where to, and then saves.
    void save(const std::filesystem::path& source, const OpenedFile& file);
    bool isBusy() const { return m_writer.isBusy(); }

signals:
    void busyChanged();
    void noticed(const QString& remark);

private:
    void write(const OpenedFile& file, const QString& output);

    QProgressBar* m_progress;
    Background m_writer;
};

} // namespace rowmend
