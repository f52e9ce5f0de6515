#include "widgets/columns/columns_session.h"

#include "engine/delivery/plan_values.h"
#include "engine/jobs/push/push_job.h"
#include "engine/workspace/destinations.h"

namespace rowmend {
namespace {

// Returns the settings that the statistics depend on.
std::string formatsOf(const Recipe& settings)
{
    Recipe formats{.push = {.locale = settings.push.locale}};
    for (const auto& [column, choice] : settings.choices)
        formats.choices[column] = {.type = choice.type, .format = choice.format};
    return recipeToml(formats);
}

} // namespace

ColumnsSession::ColumnsSession(FileList& files, FileSettingsStore& fileSettings)
    : m_files(files), m_fileSettings(fileSettings)
{
    connect(&files, &FileList::currentUpdated, this, &ColumnsSession::follow);
}

void ColumnsSession::setActive(bool active)
{
    m_active = active;
    if (active) {
        m_cacheKey.clear();
        m_plannedFor.reset();
    }
    follow();
}

const ColumnStats* ColumnsSession::statsOf(std::size_t column) const
{
    return m_stats ? &m_stats->columns.at(column) : nullptr;
}

const LoadColumn* ColumnsSession::loadOf(std::size_t column) const
{
    if (!m_target)
        return nullptr;
    const auto found = std::ranges::lower_bound(m_target->plan.columns, column, {}, &LoadColumn::source);
    return found != m_target->plan.columns.end() && found->source == column ? &*found : nullptr;
}

const Conversion* ColumnsSession::conversionOf(std::size_t column) const
{
    const LoadColumn* const load = loadOf(column);
    return load != nullptr ? m_target->plan.conversionOf(*load) : nullptr;
}

std::vector<std::string> ColumnsSession::key() const
{
    if (!m_file)
        return {};
    const std::vector<std::string>& chosen = m_file->settings.recipe.push.key;
    return chosen.empty() && m_target ? m_target->plan.keyNames() : chosen;
}

bool ColumnsSession::isKey(std::size_t column) const
{
    return std::ranges::any_of(key(), [&](const std::string& name) { return isNameOf(column, name); });
}

bool ColumnsSession::isNameOf(std::size_t column, const std::string& name) const
{
    const LoadColumn* const load = loadOf(column);
    return isSameName(name, m_keys.at(column)) || (load != nullptr && isSameName(name, load->name));
}

void ColumnsSession::follow()
{
    const SharedFile& current = m_files.current();
    const SharedFile file = current && current->finishedReview() != nullptr ? current : nullptr;
    if (file != m_file)
        restart(file);
    if (m_file) {
        const Recipe& settings = m_file->settings.recipe;
        if (std::exchange(m_revision, m_file->revision) != m_file->revision) {
            m_counter.reset();
            m_countedFor.reset();
            m_plannedFor.reset();
        }
        m_choices = choicesByColumn(m_keys, settings);
        if (const std::string formats = formatsOf(settings);
            m_active && std::exchange(m_countedFor, formats) != formats)
            count();
        if (m_active || settings.convertsValues() || m_file->conversions)
            planTarget();
    }
    emit updated();
}

void ColumnsSession::restart(const SharedFile& file)
{
    emit aboutToRestart();
    m_file = file;
    m_revision = -1;
    m_failure.clear();
    m_keys = file ? columnKeys(file->review->dialect()) : std::vector<std::string>();
    m_choices.assign(m_keys.size(), {});
    m_stats.reset();
    m_target.reset();
    m_rejects.reset();
    m_counter.reset();
    m_planner.reset();
    m_checker.reset();
    noteProgress({});
    emit restarted();
}

std::unique_ptr<JobRunner> ColumnsSession::newJob()
{
    auto job = std::make_unique<JobRunner>();
    connect(job.get(), &JobRunner::failed, this, [this, failed = job.get()](const QString& why) {
        m_failure = why;
        if (failed == m_counter.get())
            noteProgress({});
        emit updated();
    });
    return job;
}

void ColumnsSession::count()
{
    m_counter = newJob();
    const auto show = [this](const TableStats& stats) {
        m_stats = stats;
        noteProgress(stats.isEstimate ? std::optional(0.0) : std::nullopt);
        emit updated();
    };
    connect(m_counter.get(), &JobRunner::progressed, this,
            [this](Phase, double share) { noteProgress(share); });
    noteProgress(0);
    m_counter->start(
        [review = *m_file->review, settings = m_file->settings.recipe, show,
         post = m_counter->poster()](const Control& control) {
            return columnStatistics(review, settings, control, [&](const TableStats& estimate) {
                post([show, estimate] { show(estimate); });
            });
        },
        show);
}

void ColumnsSession::planTarget()
{
    const OpenedFile file{*m_file->review, m_file->settings};
    // The last run is part of the key, because a push may have created the table.
    const QString lastRun = m_file->lastRun ? m_file->lastRun->runId : QString();
    if (const std::string wanted = recipeToml(file.settings.recipe) + lastRun.toStdString();
        std::exchange(m_plannedFor, wanted) == wanted)
        return;
    const PushOptions options = optionsToShow(file, m_files.workspace());
    if (const QStringList cacheKey{options.destination, options.table, lastRun};
        std::exchange(m_cacheKey, cacheKey) != cacheKey)
        m_cachedTarget.reset();
    if (m_target && m_target->destination != options.destination)
        m_target.reset();
    m_failure.clear();
    m_rejects.reset();
    m_checker.reset();
    m_planner = newJob();
    m_planner->start(
        [file, options, known = m_cachedTarget, workspace = m_files.workspace()](const Control& control) {
            const rowmend::Target answer = known ? *known : targetOf(file, {}, workspace, control);
            return std::pair(answer, Target{options.table, answer.columns,
                                            planColumns(file.review.dialect(), file.settings.recipe, answer),
                                            options.destination,
                                            loadDestination(workspace, options.destination).stagesOnly()});
        },
        [this, file, options](const std::pair<rowmend::Target, Target>& found) {
            std::tie(m_cachedTarget, m_target) = found;
            if (options.addsColumns)
                acceptNewColumns(m_target->plan.tableDrift, found.first);
            check(file, options);
            emit updated();
        });
}

void ColumnsSession::check(const OpenedFile& file, const PushOptions& options)
{
    m_checker = newJob();
    m_checker->start(
        [file, options, table = *m_cachedTarget, target = *m_target,
         workspace = m_files.workspace()](const Control& control) {
            Target checked = target;
            planValues(checked.plan, file, options, table, control);
            if (checked.plan.hasKey() && !table.columns.empty())
                checked.keysInTable = keysInTable(file, checked.plan, workspace, control);
            return std::pair(checked, findRejects(file.review, checked.plan, control));
        },
        [this](const std::pair<Target, Rejects>& found) {
            std::tie(m_target, m_rejects) = found;
            m_files.setConversions(m_file, found.first.plan.conversions);
            emit updated();
        });
}

void ColumnsSession::noteProgress(std::optional<double> share)
{
    m_progress = share;
    emit progressed();
}

void ColumnsSession::change(const std::function<void(Recipe&)>& edit)
{
    if (!canChoose())
        return;
    Recipe settings = m_file->settings.recipe;
    edit(settings);
    if (recipeToml(settings) != recipeToml(m_file->settings.recipe))
        m_fileSettings.change(m_file, settings);
}

void ColumnsSession::choose(std::size_t column, const ColumnChoice& choice)
{
    change([&](Recipe& settings) { settings.choose(m_keys.at(column), choice); });
}

void ColumnsSession::chooseKey(std::size_t column, bool isKey)
{
    change([&](Recipe& settings) {
        PushOptions& push = settings.push;
        push.key = key();
        std::erase_if(push.key, [&](const std::string& name) { return isNameOf(column, name); });
        if (isKey)
            push.key.push_back(m_keys.at(column));
        if (push.key.empty() && push.mode == LoadMode::Merge)
            push.mode.reset();
    });
}

// The columns that the table has already take their types from there.
void ColumnsSession::useProposedTypes()
{
    if (!canUseProposedTypes())
        return;
    ColumnPlan plan = m_target->plan;
    Conversions proposed(m_keys.size());
    for (const LoadColumn& column : plan.columns) {
        if (!column.tableType)
            proposed[column.source] = m_stats->columns[column.source].conversion;
    }
    plan.conversions = std::make_shared<const Conversions>(std::move(proposed));
    change([&](Recipe& settings) {
        settings = withFormatsOf(plan, m_file->review->dialect(), settings);
        settings.push.isTyped = true;
    });
}

void ColumnsSession::loadAsText()
{
    change([](Recipe& settings) {
        settings.push.isTyped = false;
        for (auto& [column, choice] : settings.choices) {
            choice.type.reset();
            choice.format = {.replacements = choice.format.replacements};
        }
    });
}

void ColumnsSession::allowNewColumns()
{
    if (canChoose())
        m_fileSettings.allowNewColumns(m_file);
}

void ColumnsSession::chooseTable(const QString& table)
{
    if (canChoose() && (!m_target || table != m_target->table))
        m_fileSettings.choosePlace(m_file, m_file->settings.recipe.push.destination, table);
}

} // namespace rowmend
