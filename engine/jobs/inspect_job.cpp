#include "engine/jobs/inspect_job.h"

#include "engine/heal/healed_form.h"
#include "engine/jobs/recipe_job.h"
#include "engine/text/ascii.h"
#include "engine/text/error.h"
#include "engine/workspace/decision_store.h"

namespace rowmend {
namespace {

// The saved decisions that still stand. What is `asked` for this job or this file beats them.
Change standingWork(SavedWork saved, const HealOptions& asked)
{
    const DialectChoices& choices = asked.dialect;
    const bool syntaxIsAsked = choices.delimiter || choices.quote || choices.escape || choices.columns;
    Change work{.rulesAdded = std::move(saved.rules)};
    for (auto& [decision, sameSyntax] : saved.decisions) {
        if ((!sameSyntax && syntaxIsAsked) || (!decision.heldBack() && asked.repairsOff.has(decision.kind)))
            continue;
        if (!sameSyntax && decision.state != State::Quarantined) {
            decision.state = State::Quarantined;
            decision.doubt = Doubt::Outdated;
        }
        if (!sameSyntax)
            decision.readings.clear();
        work.added.push_back(std::move(decision));
    }
    return work;
}

// Out of its file, a record that was held back may look sound: one under a header with other columns, or one
// that a person set aside. So it waits again, unless someone has edited it or decided on it here.
Change holdingAgain(const Review& review, const RejectOrigins& origins)
{
    Change change;
    TextBuffer buffer;
    for (std::size_t block = 0; block < review.blockCount(); ++block) {
        review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
            const RejectOrigin* const origin = origins.at(piece.firstLine);
            const bool decided = piece.decision != nullptr && !piece.decision->decidedBy.empty() &&
                                 piece.decision->way != Way::ByRecipe;
            if (piece.records() == 0 || decided || origin == nullptr || !origin->wasHeldBack ||
                origin->isEdited(piece.raw))
                return true;
            Decision held{.range = piece.range,
                          .firstLine = piece.firstLine,
                          .lastLine = piece.firstLine + piece.lines - 1,
                          .kind = Kind::SetAside,
                          .kinds = {Kind::SetAside},
                          .readings = {{.kind = Kind::SetAside, .recordCount = 1}}};
            if (piece.decision != nullptr)
                held = *piece.decision;
            else
                appendHealedRecord(held.readings.front().records, piece.fields, review.inspection().parser());
            held.state = State::ToReview;
            held.decidedBy.clear();
            change.added.push_back(std::move(held));
            return true;
        });
    }
    return change;
}

} // namespace

OpenedFile inspectFile(const std::filesystem::path& path, const ReadRequest& request,
                       const Workspace& workspace, const Control& control, const OnGrowth& onGrowth)
{
    auto [text, setup] = openWithSetup(path, request, workspace, control);
    const HealOptions options = healOptionsFor(request.options, setup);
    const auto inspection = inspectText(text, options, control, onGrowth);
    Change work = standingWork(loadDecisions(workspace, *inspection, control),
                               setup.isOwn ? options : request.options.heal);
    std::ranges::copy(standingRules(setup.recipe, inspection->dialect()),
                      std::back_inserter(work.rulesAdded));
    std::erase_if(work.rulesAdded, [&](const BulkRule& rule) { return options.repairsOff.has(rule.kind); });
    Review review(inspection);
    review.apply(work);
    if (setup.origins)
        review.apply(holdingAgain(review, *setup.origins));
    return {std::move(review), std::move(setup)};
}

FileStatus statusOf(const OpenedFile& file)
{
    const Ledger ledger = file.review.summary().ledger;
    if (ledger.heldBack() > 0 && file.setup.recipe.push.onError.value_or(ErrorPolicy()).refuses(ledger))
        return FileStatus::TooBroken;
    if (ledger.heldBack() > 0 || !file.review.inspection().questions().empty())
        return FileStatus::NeedsReview;
    const bool changed = ledger.healed > 0 || ledger.linesOf(Fate::Dropped) > 0 ||
                         file.review.dialect().headerDamage != HeaderDamage::None;
    return changed ? FileStatus::Healed : FileStatus::Clean;
}

bool isIncomplete(const Review& review)
{
    return review.inspection().text().origin().brokenOff || review.summary().trailerCount.has_value();
}

bool isOtherFormat(const std::filesystem::path& file)
{
    constexpr std::array extensions{".json", ".jsonl", ".xml", ".html", ".md",   ".pdf",     ".png", ".jpg",
                                    ".jpeg", ".gif",   ".svg", ".doc",  ".docx", ".sqlite",  ".db",  ".toml",
                                    ".ini",  ".yaml",  ".yml", ".py",   ".sh",   ".parquet", ".sql", ".exe"};
    return std::ranges::find(extensions, lowered(file.extension().string())) != extensions.end();
}

FolderContents dataFilesIn(const std::filesystem::path& folder, const Control& control)
{
    namespace fs = std::filesystem;
    // Only the system may read the last three, which stand at the top of many disks.
    const auto isHidden = [](const std::string& name) {
        return name.starts_with('.') || name.starts_with("~$") || name == "lost+found" ||
               name == "$RECYCLE.BIN" || name == "System Volume Information";
    };
    FolderContents contents;
    for (std::vector pending{folder}; !pending.empty();) {
        const fs::path next = pending.back();
        pending.pop_back();
        std::error_code failure;
        for (fs::directory_iterator entry(next, failure), end; !failure && entry != end;
             entry.increment(failure)) {
            control.throwIfStopped();
            if (isHidden(entry->path().filename()))
                continue;
            std::error_code unseen;
            const fs::file_type type = fs::status(entry->path(), unseen).type();
            if (unseen == std::errc::permission_denied)
                contents.failures.emplace_back(Problem::Unreadable, entry->path(), unseen.message());
            else if (type == fs::file_type::directory && !entry->is_symlink(unseen))
                pending.push_back(entry->path());
            else if (type == fs::file_type::regular && !isOtherFormat(entry->path()))
                contents.files.push_back(entry->path());
        }
        const bool isGone = failure == std::errc::no_such_file_or_directory;
        if (failure && next == folder)
            throw Error(isGone ? Problem::Missing : Problem::Unreadable, folder, failure.message());
        if (failure && !isGone)
            contents.failures.emplace_back(Problem::Unreadable, next, failure.message());
    }
    std::ranges::sort(contents.files);
    return contents;
}

} // namespace rowmend
