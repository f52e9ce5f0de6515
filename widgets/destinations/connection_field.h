#pragma once

#include "widgets/common/background.h"

class QComboBox;
class QFormLayout;
class QPlainTextEdit;

namespace rowmend {

// The rows of a form that make an ODBC connection string: its text, and pickers that write into it.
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
    Background m_lister;
};

} // namespace rowmend
