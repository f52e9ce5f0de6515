#include "engine/workspace/feed_timing.h"

#include "engine/base/qt/qt_text.h"
#include "engine/workspace/run_store.h"
#include "engine/workspace/schedule.h"

#include <QFileInfo>

namespace rowmend {
namespace {

QDateTime nextFileDue(const Expectation& expected, const QDateTime& last, bool hasHadAFile)
{
    QDateTime due;
    // The last file met the first deadline after it.
    if (const auto deadlines = Schedule::parse(toQt(expected.by)))
        due = deadlines->nextAfter(hasHadAFile ? deadlines->nextAfter(last) : last);
    if (const auto gap = durationNamed(expected.every);
        gap && (!due.isValid() || last.addSecs(gap->count()) < due))
        due = last.addSecs(gap->count());
    return due;
}

} // namespace

std::optional<Recipe> tryLoadRecipe(const QString& name, const Workspace& workspace)
{
    try {
        return name.isEmpty() ? std::nullopt : std::optional(loadRecipe(workspace, name));
    } catch (const Error&) {
        return std::nullopt;
    }
}

FeedTiming timingOf(const Recipe& recipe, const Workspace& workspace)
{
    FeedTiming timing;
    if (recipe.expected.by.empty() && recipe.expected.every.empty())
        return timing;
    for (Run& run : loadArrivals(workspace, recipe.name, 1))
        timing.latest = std::move(run);
    timing.last =
        timing.latest ? timing.latest->time : QFileInfo(recipePath(workspace, recipe.name)).lastModified();
    timing.due = nextFileDue(recipe.expected, timing.last, timing.latest.has_value());
    return timing;
}

} // namespace rowmend
