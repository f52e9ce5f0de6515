#pragma once

#include "engine/workspace/destinations.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace rowmend {

class ConnectionField;
class LoadingFields;

struct DestinationDraft {
    Destination destination;
    QString storedName; // The keychain may hold a secret under this name, unless it is empty.
    std::string secret; // It was typed, and is not in the keychain yet.
};

// Edits one destination. It shows only the settings that apply, and returns only those that it shows.
class DestinationForm : public QWidget {
    Q_OBJECT

public:
    DestinationForm();

    void setDraft(const DestinationDraft& draft);
    DestinationDraft draft() const;

signals:
    void changed();

private:
    enum class StageKind : std::uint8_t { Folder, S3, Snowflake };
    enum class SecretPlace : std::uint8_t { None, Variable, Keychain, VariableOrKeychain };

    QLineEdit* addText(const char* name, const QString& title, const QString& hint = {});
    void addStageRows();
    void addWarehouseRows();
    void showRows();

    QFormLayout* m_form;
    QString m_storedName;
    QLineEdit* m_name;
    QComboBox* m_stageKind = nullptr;
    QLineEdit* m_stage = nullptr;
    QPushButton* m_browse = nullptr;
    QLineEdit* m_region = nullptr;
    QLineEdit* m_endpoint = nullptr;
    QLineEdit* m_profile = nullptr;
    QLineEdit* m_kmsKey = nullptr;
    QCheckBox* m_allowHttp = nullptr;
    TimeLimits m_limits; // Only destinations.toml can set these.
    QLineEdit* m_externalStage = nullptr;
    ConnectionField* m_connection = nullptr;
    QComboBox* m_secretPlace = nullptr;
    QLineEdit* m_variable = nullptr;
    QLineEdit* m_secret = nullptr;
    LoadingFields* m_loading = nullptr;
    QComboBox* m_provenance = nullptr;
    QLineEdit* m_keepDays = nullptr;
    QCheckBox* m_auditLog = nullptr;
};

} // namespace rowmend
