#include "engine/jobs/inspect_job.h"

#include "engine/workspace/decision_store.h"

namespace rowmend {
namespace {

// A saved decision holds only its outcome. The engine's decision on the same lines supplies the rest.
Decision withEngineDetail(const Decision& saved, const Review& review)
{
    std::optional<Decision> merged = review.findFrom(saved.firstLine - 1, true, {});
    if (!merged || merged->range != saved.range)
        return saved;
    merged->kinds.remove(std::exchange(merged->kind, saved.kind));
    merged->kinds.add(saved.kind);
    merged->state = saved.state;
    merged->decidedBy = saved.decidedBy;
    if (!saved.readings.empty()) {
        std::vector<Reading>& readings = merged->readings;
        auto chosen = std::ranges::find(readings, saved.readings.front().records, &Reading::records);
        if (chosen == readings.end())
            chosen = readings.insert(chosen, saved.readings.front());
        std::rotate(readings.begin(), chosen, std::next(chosen));
    }
    return *merged;
}

bool isOtherFormat(const std::filesystem::path& file)
{
    constexpr std::array extensions{".json", ".jsonl", ".xml", ".html", ".md",   ".pdf",     ".png", ".jpg",
                                    ".jpeg", ".gif",   ".svg", ".doc",  ".docx", ".sqlite",  ".db",  ".toml",
                                    ".ini",  ".yaml",  ".yml", ".py",   ".sh",   ".parquet", ".sql", ".exe"};
    return std::ranges::find(extensions, lowered(file.extension().string())) != extensions.end();
}

} // namespace

Review inspectFile(const std::filesystem::path& path, const ReadOptions& options, const Workspace& workspace,
                   const Control& control, const OnGrowth& onGrowth)
{
    const auto inspection =
        inspectText(openText(path, options.open, control), options.heal, control, onGrowth);
    Review review(inspection);
    const DialectChoices& flags = options.heal.dialect;
    const bool syntaxByFlag = flags.delimiter || flags.quote || flags.escape || flags.columns;
    for (auto& [decision, sameSyntax] : loadDecisions(workspace, *inspection, control)) {
        control.throwIfStopped();
        // Flags beat saved decisions.
        if ((!sameSyntax && syntaxByFlag) ||
            (!decision.heldBack() && options.heal.repairsOff.has(decision.kind)))
            continue;
        if (!sameSyntax && !decision.heldBack()) {
            decision.state = State::Quarantined;
            decision.doubt = Doubt::Outdated;
            decision.readings.clear();
        }
        review.overrule(withEngineDetail(decision, review));
    }
    return review;
}

FileStatus statusOf(const Ledger& ledger, const ErrorPolicy& policy)
{
    if (ledger.heldBack() > 0)
        return policy.refuses(ledger) ? FileStatus::TooBroken : FileStatus::NeedsReview;
    const bool changed = ledger.healed > 0 || ledger.linesOf(Fate::Dropped) > 0 ||
                         ledger.findings[indexOf(Kind::DamagedHeader)] > 0;
    return changed ? FileStatus::Healed : FileStatus::Clean;
}

bool isIncomplete(const Review& review)
{
    return review.inspection().text().origin().brokenOff || review.summary().trailerCount.has_value();
}

std::vector<std::filesystem::path> dataFilesIn(const std::filesystem::path& folder, const Control& control)
{
    namespace fs = std::filesystem;
    std::error_code failure;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure);
    std::vector<fs::path> files;
    for (; !failure && entry != fs::recursive_directory_iterator(); entry.increment(failure)) {
        control.throwIfStopped();
        const std::string name = entry->path().filename();
        std::error_code ignored;
        if (name.starts_with('.') || name.starts_with("~$"))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file(ignored) && !isOtherFormat(entry->path()))
            files.push_back(entry->path());
    }
    if (failure)
        throw Error(Problem::Unreadable, folder, failure.message());
    std::ranges::sort(files);
    return files;
}

} // namespace rowmend
