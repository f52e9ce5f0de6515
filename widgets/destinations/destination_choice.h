#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/background.h"

#include <QWidget>

#include <chrono>

class QComboBox;

namespace rowmend {

// So that no connection is made for a name that is half typed, or passed on the way to another.
inline constexpr std::chrono::milliseconds pauseBeforeConnecting(400);

// The workspace's destinations to choose from, and the way to edit them. It connects to none.
class DestinationChoice : public QWidget {
    Q_OBJECT

public:
    DestinationChoice(const char* name, Workspace workspace, const QString& first);

    QString chosen() const;
    // It need not exist: whatever uses it then says so. Emits nothing.
    void choose(const QString& name);
    void reload();

signals:
    // Another one was chosen, or the destinations were edited.
    void changed();

private:
    void offerNames(const QStringList& names);

    Workspace m_workspace;
    QComboBox* m_names;
    Background m_reader;
};

} // namespace rowmend
