#pragma once

#include "engine/jobs/rejects_job.h"
#include "engine/jobs/review/columns_job.h"
#include "widgets/files/file_settings_store.h"

namespace rowmend {

// Holds what is known about the current file's columns. While it is active, it follows the file's decisions
// and settings, and recomputes only what they have changed. It always keeps a typed file's conversions
// current.
class ColumnsSession : public QObject {
    Q_OBJECT

public:
    // Describes where the file would be loaded.
    struct Target {
        QString table;
        std::vector<TableColumn> columns; // It is empty for a new table.
        ColumnPlan plan;
        QString destination;
        bool stagesOnly = false;
        std::optional<Count> keysInTable;
    };

    ColumnsSession(FileList& files, FileSettingsStore& fileSettings);

    void setActive(bool active);

    // Returns null until the current file has been inspected.
    const SharedFile& file() const { return m_file; }
    const std::vector<std::string>& keys() const { return m_keys; }
    const ColumnChoice& choiceOf(std::size_t column) const { return m_choices.at(column); }
    // These are empty or null until they have been computed.
    const std::optional<TableStats>& stats() const { return m_stats; }
    const std::optional<Target>& target() const { return m_target; }
    const std::optional<Rejects>& rejects() const { return m_rejects; }
    const ColumnStats* statsOf(std::size_t column) const;
    // Returns null if the column is left out, or the target is not known yet.
    const LoadColumn* loadOf(std::size_t column) const;
    // Returns null unless a push would convert the column.
    const Conversion* conversionOf(std::size_t column) const;
    // Returns the key that the user chose, or else the one that the table was loaded by.
    std::vector<std::string> key() const;
    bool isKey(std::size_t column) const;
    bool hasKeyOfTable() const
    {
        return m_file && m_file->settings.recipe.push.key.empty() && !key().empty();
    }
    bool isTyped() const { return m_file && m_file->settings.recipe.push.isTyped; }
    bool addsColumns() const { return m_file && m_file->settings.recipe.push.addsColumns; }
    // Returns std::nullopt unless the statistics are being computed.
    std::optional<double> progress() const { return m_progress; }
    const QString& failure() const { return m_failure; }

    // Returns false while several recipes match, because any change would silently choose among them.
    bool canChoose() const { return m_file && m_file->settings.ambiguousRecipes.isEmpty(); }
    bool canUseProposedTypes() const { return canChoose() && m_stats && m_target && !m_progress; }
    // Each of the methods below is one step for undo.
    void change(const std::function<void(Recipe&)>& edit);
    void choose(std::size_t column, const ColumnChoice& choice);
    void chooseKey(std::size_t column, bool isKey);
    void useProposedTypes();
    void loadAsText();
    void allowNewColumns();
    void chooseTable(const QString& table);

signals:
    // keys() changes between these two signals.
    void aboutToRestart();
    void restarted();
    void updated();
    void progressed();

private:
    bool isNameOf(std::size_t column, const std::string& name) const;
    void follow();
    void restart(const SharedFile& file);
    void count();
    void planTarget();
    void check(const OpenedFile& file, const PushOptions& options);
    std::unique_ptr<JobRunner> newJob();
    void noteProgress(std::optional<double> share);

    FileList& m_files;
    FileSettingsStore& m_fileSettings;
    bool m_active = false;
    SharedFile m_file;
    int m_revision = -1;
    std::vector<std::string> m_keys;
    std::vector<ColumnChoice> m_choices;
    std::optional<TableStats> m_stats;
    std::optional<Target> m_target;
    // The destination's answer is cached under this key, so that not every edit of a column connects to it.
    std::optional<rowmend::Target> m_cachedTarget;
    QStringList m_cacheKey;
    std::optional<Rejects> m_rejects;
    // These two say which settings the statistics and the plan are for.
    std::optional<std::string> m_countedFor;
    std::optional<std::string> m_plannedFor;
    std::optional<double> m_progress;
    QString m_failure;
    // These are replaced for each file and revision, which drops any running job.
    std::unique_ptr<JobRunner> m_counter;
    std::unique_ptr<JobRunner> m_planner;
    std::unique_ptr<JobRunner> m_checker;
};

} // namespace rowmend
