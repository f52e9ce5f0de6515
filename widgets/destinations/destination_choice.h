#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/job_runner.h"

#include <QWidget>

#include <chrono>

class QComboBox;

namespace rowmend {

// This delay avoids connecting for a name that is half typed, or only scrolled past.
inline constexpr std::chrono::milliseconds pauseBeforeConnecting(400);

// Offers the workspace's destinations, and a button to edit them. It never connects to one.
class DestinationChoice : public QWidget {
    Q_OBJECT

public:
    DestinationChoice(const char* name, Workspace workspace, const QString& first);

    QString chosen() const;
    // Selects the name even if no such destination exists. It emits no signal.
    void choose(const QString& name);
    void reload();

signals:
    // Another destination was chosen, or the destinations were edited.
    void changed();

private:
    void offerNames(const QStringList& names);

    Workspace m_workspace;
    QComboBox* m_names;
    JobRunner m_reader;
};

} // namespace rowmend
