#pragma once

#include "engine/workspace/destinations.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace rowmend {

// The rows of a destination's form that say how Snowflake loads it: by COPY, a pipe or a stream.
class LoadingFields : public QObject {
    Q_OBJECT

public:
    LoadingFields(QFormLayout& form, QObject* parent);

    void show(const Destination& destination);
    // From the rows that are shown.
    void fill(Destination& destination) const;
    void showRows(bool isSnowflake);
    LoadWay way() const;

signals:
    void changed();

private:
    QLineEdit* addText(const char* name, const QString& title, const QString& hint);
    template <typename D>
    auto textsOf(D& destination) const;

    QFormLayout& m_form;
    QComboBox* m_way;
    QLineEdit* m_pipe;
    QLineEdit* m_channel;
    QLineEdit* m_keyFile;
    QLineEdit* m_account;
    QLineEdit* m_user;
    QLineEdit* m_passphrase;
    QLineEdit* m_endpoint;
};

} // namespace rowmend
