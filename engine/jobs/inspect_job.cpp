#include "engine/jobs/inspect_job.h"

#include "engine/base/ascii.h"
#include "engine/base/errors.h"
#include "engine/heal/model/healed_form.h"
#include "engine/jobs/recipe_job.h"
#include "engine/table/control_totals.h"
#include "engine/text/open/file_kind.h"
#include "engine/workspace/decision_store.h"

namespace rowmend {
namespace {

// Returns the saved decisions that still apply. The options `asked` for this job or file override them.
Change savedDecisionsInForce(SavedWork saved, const HealOptions& asked, const Dialect& dialect)
{
    const DialectChoices& choices = asked.dialect;
    const bool syntaxIsAsked = choices.delimiter || choices.quote || choices.escape || choices.columns;
    Change work{.rulesAdded = std::move(saved.rules)};
    const auto isInOtherSection = [&](ByteRange range) {
        const FileSection& section = dialect.sections.at(dialect.section - 1);
        return range.begin < section.begin.offset || range.end > section.end.offset;
    };
    for (auto& [decision, sameSyntax] : saved.decisions) {
        if (dialect.section != 0 && isInOtherSection(decision.range))
            continue;
        if ((!sameSyntax && syntaxIsAsked) || (!decision.heldBack() && asked.repairsOff.has(decision.kind)))
            continue;
        if (!sameSyntax && decision.state != State::Quarantined) {
            decision.state = State::Quarantined;
            decision.holdReason = HoldReason::Outdated;
        }
        if (!sameSyntax)
            decision.candidates.clear();
        work.added.push_back(std::move(decision));
    }
    return work;
}

// Returns the recipe's accepted repairs as bulk rules for this file's columns.
std::vector<BulkRule> standingRules(const Recipe& recipe, const Dialect& dialect)
{
    const std::vector<std::string> keys = columnKeys(dialect);
    std::vector<BulkRule> rules;
    for (const StandingChoice& choice : recipe.accepts) {
        const auto column = std::ranges::find(keys, lowered(choice.column), lowered);
        if (choice.column.empty() || column != keys.end())
            rules.push_back({.kind = choice.kind,
                             .column = choice.column.empty() ? -1 : static_cast<int>(column - keys.begin()),
                             .source = DecisionSource::ByRecipe,
                             .decidedBy = recipe.name.toStdString()});
    }
    return rules;
}

// Outside its file, a held-back record may look valid, such as one that a user quarantined. It is therefore
// held back again, unless someone has edited it or decided on it here.
Change holdBackAgain(const Review& review, const RejectOrigins& origins)
{
    Change change;
    TextBuffer buffer;
    for (std::size_t block = 0; block < review.blockCount(); ++block) {
        review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
            const RejectOrigin* const origin = origins.at(piece.firstLine);
            const bool decided = piece.decision != nullptr && !piece.decision->decidedBy.empty() &&
                                 piece.decision->source != DecisionSource::ByRecipe;
            if (piece.records() == 0 || decided || origin == nullptr || !origin->wasHeldBack ||
                origin->isEdited(piece.raw))
                return true;
            Decision held{.range = piece.range,
                          .firstLine = piece.firstLine,
                          .lastLine = piece.firstLine + piece.lines - 1,
                          .kind = Kind::SetAside,
                          .kinds = {Kind::SetAside},
                          .candidates = {{.kind = Kind::SetAside, .recordCount = 1}}};
            if (piece.decision != nullptr)
                held = *piece.decision;
            else
                appendHealedRecord(held.candidates.front().records, piece.fields,
                                   review.inspection().parser());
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
    auto [text, settings] = openWithSettings(path, request, workspace, control);
    const HealOptions options = healOptionsFor(request.options, settings);
    const auto inspection = inspectText(text, options, control, onGrowth);
    Change work =
        savedDecisionsInForce(loadDecisions(workspace, *inspection, control),
                              settings.isOwn ? options : request.options.heal, inspection->dialect());
    std::ranges::copy(standingRules(settings.recipe, inspection->dialect()),
                      std::back_inserter(work.rulesAdded));
    std::erase_if(work.rulesAdded, [&](const BulkRule& rule) { return options.repairsOff.has(rule.kind); });
    Review review(inspection);
    review.setControlTotals(checkControlTotals(inspection, control));
    review.apply(work);
    if (settings.origins)
        review.apply(holdBackAgain(review, *settings.origins));
    return {std::move(review), std::move(settings)};
}

FolderContents dataFilesIn(const std::filesystem::path& folder, const Control& control)
{
    namespace fs = std::filesystem;
    // The last three are at the root of many disks, and only the system may read them.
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
                contents.failures.emplace_back(SystemError::Unreadable, entry->path(), unseen.message());
            else if (type == fs::file_type::directory && !entry->is_symlink(unseen))
                pending.push_back(entry->path());
            else if (type == fs::file_type::regular && !isOtherFormat(entry->path()))
                contents.files.push_back(entry->path());
        }
        const bool isGone = failure == std::errc::no_such_file_or_directory;
        if (failure && next == folder)
            throw Error(isGone ? SystemError::Missing : SystemError::Unreadable, folder, failure.message());
        if (failure && !isGone)
            contents.failures.emplace_back(SystemError::Unreadable, next, failure.message());
    }
    std::ranges::sort(contents.files);
    return contents;
}

} // namespace rowmend
