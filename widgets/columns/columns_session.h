#pragma once

#include "engine/jobs/review/columns_job.h"
#include "engine/jobs/review/rejects_job.h"
#include "widgets/files/file_setups.h"

namespace rowmend {

// What is known of the current file's columns. While it is active it follows the file's decisions and
// settings, and reads the file again only for what they have changed.
class ColumnsSession : public QObject {
    Q_OBJECT

public:
    // Where the file would be loaded.
    struct Target {
        QString table;
        std::vector<TableColumn> columns; // Empty for a new table.
        ColumnPlan plan;
        QString destination;
        bool stagesOnly = false;
    };

    ColumnsSession(FileList& files, FileSetups& setups);

    void setActive(bool active);

    // Null unless it is inspected.
    const SharedFile& file() const { return m_file; }
    const std::vector<std::string>& keys() const { return m_keys; }
    const ColumnChoice& choiceOf(std::size_t column) const { return m_choices.at(column); }
    // These are empty until they have been worked out.
    const std::optional<TableStats>& stats() const { return m_stats; }
    const std::optional<Target>& target() const { return m_target; }
    const std::optional<Rejects>& rejects() const { return m_rejects; }
    const ColumnStats* statsOf(std::size_t column) const;
    // Also null for a column that is left out.
    const LoadColumn* loadOf(std::size_t column) const;
    // Of the reading that is under way, if any.
    std::optional<double> progress() const { return m_progress; }
    const QString& failure() const { return m_failure; }

    // Not while several recipes wait for a choice, which any change would make in silence.
    bool canChoose() const { return m_file && m_file->setup.rivals.isEmpty(); }
    bool canAdoptInferredTypes() const;
    void choose(std::size_t column, const ColumnChoice& choice);
    void adoptInferredTypes();
    void chooseTable(const QString& table);

signals:
    // The keys change between these two.
    void aboutToRestart();
    void restarted();
    void updated();
    void progressed();

private:
    void follow();
    void restart(const SharedFile& file);
    void count();
    void aim();
    void check(const Target& target);
    void noteProgress(std::optional<double> share);

    FileList& m_files;
    FileSetups& m_setups;
    bool m_active = false;
    SharedFile m_file;
    int m_revision = -1;
    std::vector<std::string> m_keys;
    std::vector<ColumnChoice> m_choices;
    std::optional<TableStats> m_stats;
    std::optional<Target> m_target;
    // What the destination said of the table, and what that held for. It is not asked again for each choice.
    std::optional<rowmend::Target> m_answer;
    QStringList m_question;
    std::optional<Rejects> m_rejects;
    std::optional<ColumnPlan> m_checkedPlan;
    std::optional<double> m_progress;
    QString m_failure;
    // Replaced for each file and revision, which drops whatever was under way.
    std::unique_ptr<Background> m_counter;
    std::unique_ptr<Background> m_planner;
    std::unique_ptr<Background> m_checker;
};

} // namespace rowmend
