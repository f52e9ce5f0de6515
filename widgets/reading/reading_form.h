#pragma once

#include "engine/jobs/preview_job.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QListWidget;

namespace rowmend {

// Edits how a file is read. Each setting can be left to detection, chosen from a list, or typed.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    ReadingForm();

    void setOptions(const ReadOptions& options);
    void setWidths(const ColumnWidths& widths);
    // Sets `error` to a message if a typed value is not valid.
    ReadOptions options(QString& error) const;
    // Shows the detected value in each box that is left to detection.
    void showDetected(const ReadingPreview& preview);

signals:
    void changed();

private:
    struct Setting {
        const OptionSpec<ReadOptions>* words = nullptr;
        QComboBox* box = nullptr;
        QString error;
    };
    using Offers = std::vector<std::pair<QString, QString>>; // Each pairs a title with the option's value.

    void addSetting(const char* key, const QString& title, const Offers& offers, const QString& error);
    void addSettings();
    void addRepairs();
    void offer(std::string_view key, const Offers& offers);
    void showSettingsFor(const ReadingPreview& preview);
    QComboBox& boxOf(std::string_view key) const;

    QFormLayout* m_form;
    std::vector<Setting> m_settings;
    QCheckBox* m_fixMojibake;
    QListWidget* m_repairs;
    ReadOptions m_given; // It supplies the options that the form does not show.
};

} // namespace rowmend
