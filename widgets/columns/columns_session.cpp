#include "widgets/columns/columns_session.h"

#include "engine/jobs/push/push_job.h"
#include "engine/workspace/destinations.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {
namespace {

bool checksTheSame(const ColumnPlan& one, const ColumnPlan& other)
{
    return std::ranges::equal(one.columns, other.columns, [](const LoadColumn& a, const LoadColumn& b) {
        return a.source == b.source && a.chosenType == b.chosenType && a.tableType == b.tableType;
    });
}

} // namespace

ColumnsSession::ColumnsSession(FileList& files, FileSetups& setups) : m_files(files), m_setups(setups)
{
    connect(&files, &FileList::currentUpdated, this, &ColumnsSession::follow);
}

void ColumnsSession::setActive(bool active)
{
    m_active = active;
    m_question.clear();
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
        m_choices = choicesByColumn(m_keys, m_file->setup.recipe);
    if (m_file && m_active) {
        if (std::exchange(m_revision, m_file->revision) != m_file->revision)
            count();
        aim();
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
    for (std::unique_ptr<Background>* job : {&m_counter, &m_planner, &m_checker}) {
        *job = std::make_unique<Background>();
        connect(job->get(), &Background::failed, this, [this](const QString& why) {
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
    connect(m_counter.get(), &Background::progressed, this,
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

void ColumnsSession::aim()
{
    const OpenedFile file{*m_file->review, m_file->setup};
    const PushOptions place = optionsToShow(file, m_files.workspace());
    // A push may have made the table since.
    const QStringList question{place.destination, place.table,
                               m_file->lastRun ? m_file->lastRun->runId : QString()};
    if (std::exchange(m_question, question) != question) {
        m_answer.reset();
        m_failure.clear();
    }
    if (m_target && m_target->destination != place.destination)
        m_target.reset();
    m_planner->start(
        [file, place, known = m_answer, workspace = m_files.workspace()](const Control& control) {
            const rowmend::Target answer = known ? *known : targetOf(file, {}, workspace, control);
            return std::pair(answer, Target{place.table, answer.columns,
                                            planColumns(file.review.dialect(), file.setup.recipe, answer),
                                            place.destination,
                                            loadDestination(workspace, place.destination).stagesOnly()});
        },
        [this](const std::pair<rowmend::Target, Target>& found) {
            std::tie(m_answer, m_target) = found;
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
    Recipe settings = m_file->setup.recipe;
    settings.choose(m_keys.at(column), choice);
    m_setups.change(m_file, settings);
}

void ColumnsSession::adoptInferredTypes()
{
    if (canAdoptInferredTypes())
        m_setups.change(m_file, withInferredTypes(m_file->setup.recipe, m_keys, *m_stats));
}

void ColumnsSession::chooseTable(const QString& table)
{
    if (canChoose() && (!m_target || table != m_target->table))
        m_setups.choosePlace(m_file, m_file->setup.recipe.push.destination, table);
}

} // namespace rowmend
