#pragma once

#include "engine/workspace/destinations.h"
#include "widgets/common/job_runner.h"
#include "widgets/forms/form_controls.h"

namespace rowmend {

// Adds the rows for an ODBC connection string to a form: its text, and combo boxes that edit the text.
class ConnectionField : public QObject {
    Q_OBJECT

public:
    explicit ConnectionField(QFormLayout& form);

    std::string text() const;
    void setText(const std::string& text);
    bool namesSnowflake() const;
    bool namesDataSource() const;
    bool logsInByBrowser() const;
    void showRows(bool forSnowflake);

signals:
    void changed();

private:
    void offerSources(const std::vector<std::string>& drivers, const std::vector<std::string>& dataSources);
    void pickSource();
    void pickLogin();
    void write(const QString& text);
    void followText();

    QFormLayout& m_form;
    QComboBox* m_source;
    QComboBox* m_login;
    QPlainTextEdit* m_text;
    JobRunner m_lister;
};

// Adds the rows to a destination's form that say how Snowflake loads it: by COPY, a pipe or a stream.
class LoadingFields : public QObject {
    Q_OBJECT

public:
    LoadingFields(QFormLayout& form, QObject* parent);

    void show(const Destination& destination);
    // Hidden rows reset their settings.
    void fill(Destination& destination) const;
    void showRows(bool isSnowflake);
    LoadMethod method() const;

signals:
    void changed();

private:
    QLineEdit* addText(const char* name, const QString& title, const QString& hint);
    template <typename D>
    auto textsOf(D& destination) const;

    QFormLayout& m_form;
    QComboBox* m_method;
    QLineEdit* m_pipe;
    QLineEdit* m_channel;
    QLineEdit* m_keyFile;
    QLineEdit* m_account;
    QLineEdit* m_user;
    QLineEdit* m_passphrase;
    QLineEdit* m_endpoint;
};

} // namespace rowmend
