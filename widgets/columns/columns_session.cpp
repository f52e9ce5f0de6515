#include "widgets/columns/columns_session.h"

#include "engine/jobs/push/push_job.h"
#include "engine/workspace/destinations.h"

namespace rowmend {
namespace {

bool checksTheSame(const ColumnPlan& one, const ColumnPlan& other)
{
    return std::ranges::equal(one.columns, other.columns, [](const LoadColumn& a, const LoadColumn& b) {
        return a.source == b.source && a.chosenType == b.chosenType && a.tableType == b.tableType;
    });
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
    m_cacheKey.clear();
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

void ColumnsSession::follow()
{
    const SharedFile& current = m_files.current();
    const SharedFile file = current && current->finishedReview() != nullptr ? current : nullptr;
    if (file != m_file)
        restart(file);
    if (m_file && m_revision != m_file->revision) {
        m_counter.reset();
        m_planner.reset();
        m_checker.reset();
    }
    if (m_file)
        m_choices = choicesByColumn(m_keys, m_file->settings.recipe);
    if (m_file && m_active) {
        if (std::exchange(m_revision, m_file->revision) != m_file->revision)
            count();
        planTarget();
    }
    emit updated();
}

void ColumnsSession::restart(const SharedFile& file)
{
    emit aboutToRestart();
    m_file = file;
    m_revision = -1;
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

void ColumnsSession::count()
{
    m_failure.clear();
    m_rejects.reset();
    m_checkedPlan.reset();
    for (std::unique_ptr<JobRunner>* job : {&m_counter, &m_planner, &m_checker}) {
        *job = std::make_unique<JobRunner>();
        connect(job->get(), &JobRunner::failed, this, [this](const QString& why) {
            m_failure = why;
            noteProgress({});
            emit updated();
        });
    }
    const auto show = [this](const TableStats& stats) {
        m_stats = stats;
        noteProgress(stats.isEstimate ? std::optional(0.0) : std::nullopt);
        emit updated();
    };
    connect(m_counter.get(), &JobRunner::progressed, this,
            [this](Phase, double share) { noteProgress(share); });
    noteProgress(0);
    m_counter->start(
        [review = *m_file->review, show, post = m_counter->poster()](const Control& control) {
            return columnStatistics(review, control, [&](const TableStats& estimate) {
                post([show, estimate] { show(estimate); });
            });
        },
        show);
}

void ColumnsSession::planTarget()
{
    const OpenedFile file{*m_file->review, m_file->settings};
    const PushOptions options = optionsToShow(file, m_files.workspace());
    // The last run is part of the key, because a push may have created the table.
    const QStringList cacheKey{options.destination, options.table,
                               m_file->lastRun ? m_file->lastRun->runId : QString()};
    if (std::exchange(m_cacheKey, cacheKey) != cacheKey) {
        m_cachedTarget.reset();
        m_failure.clear();
    }
    if (m_target && m_target->destination != options.destination)
        m_target.reset();
    m_planner->start(
        [file, options, known = m_cachedTarget, workspace = m_files.workspace()](const Control& control) {
            const rowmend::Target answer = known ? *known : targetOf(file, {}, workspace, control);
            return std::pair(answer, Target{options.table, answer.columns,
                                            planColumns(file.review.dialect(), file.settings.recipe, answer),
                                            options.destination,
                                            loadDestination(workspace, options.destination).stagesOnly()});
        },
        [this](const std::pair<rowmend::Target, Target>& found) {
            std::tie(m_cachedTarget, m_target) = found;
            check(found.second);
            emit updated();
        });
}

void ColumnsSession::check(const Target& target)
{
    if (m_checkedPlan && checksTheSame(*m_checkedPlan, target.plan))
        return;
    m_checkedPlan = target.plan;
    m_rejects.reset();
    m_checker->start([review = *m_file->review, plan = target.plan](
                         const Control& control) { return findRejects(review, plan, control); },
                     [this](const Rejects& rejects) {
                         m_rejects = rejects;
                         emit updated();
                     });
}

void ColumnsSession::noteProgress(std::optional<double> share)
{
    m_progress = share;
    emit progressed();
}

bool ColumnsSession::canAdoptInferredTypes() const
{
    if (!canChoose() || !m_stats || m_progress)
        return false;
    for (std::size_t column = 0; column < m_keys.size(); ++column) {
        if (!m_choices[column].type && !m_stats->columns[column].inferred.takesAnything())
            return true;
    }
    return false;
}

void ColumnsSession::choose(std::size_t column, const ColumnChoice& choice)
{
    if (!canChoose() || choice == choiceOf(column))
        return;
    Recipe settings = m_file->settings.recipe;
    settings.choose(m_keys.at(column), choice);
    m_fileSettings.change(m_file, settings);
}

void ColumnsSession::adoptInferredTypes()
{
    if (canAdoptInferredTypes())
        m_fileSettings.change(m_file, withInferredTypes(m_file->settings.recipe, m_keys, *m_stats));
}

void ColumnsSession::chooseTable(const QString& table)
{
    if (canChoose() && (!m_target || table != m_target->table))
        m_fileSettings.choosePlace(m_file, m_file->settings.recipe.push.destination, table);
}

} // namespace rowmend
