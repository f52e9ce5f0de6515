#pragma once

#include "engine/jobs/preview_job.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QListWidget;

namespace rowmend {

// How a file is to be read. Each setting can be left to detection, chosen from a list, or typed.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    ReadingForm();

    void setOptions(const ReadOptions& options);
    // `mistake` is set where something typed is not valid.
    ReadOptions options(QString& mistake) const;
    // Says in each list what detection comes to, where the preview shows that.
    void showDetected(const ReadingPreview& preview);

signals:
    void changed();

private:
    struct Setting {
        const OptionWords<ReadOptions>* words = nullptr;
        QComboBox* box = nullptr;
        QString mistake;
    };
    using Offers = std::vector<std::pair<QString, QString>>; // A title, and the option's words for it.

    void addSetting(const char* key, const QString& title, const Offers& offers, const QString& mistake);
    void addSettings();
    void addRepairs();
    QComboBox& boxOf(std::string_view key) const;

    QFormLayout* m_form;
    std::vector<Setting> m_settings;
    QCheckBox* m_fixMojibake;
    QListWidget* m_repairs;
    ReadOptions m_given; // For what the form does not show.
};

} // namespace rowmend
