#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/delivery_plan.h"
#include "engine/delivery/errors.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/push/push_steps.h"
#include "engine/warehouse/errors.h"

namespace rowmend {
namespace {

// Follows the columns of the tables that the previewed files would create.
class NewTables {
public:
    // Corrects the preview if an earlier file creates its table.
    void add(PushPreview& preview, const PushOptions& options)
    {
        std::vector<std::string> names;
        std::ranges::transform(preview.columns.columns, std::back_inserter(names), &LoadColumn::name);
        const auto [entry, isNew] =
            m_tables.try_emplace({options.destination, options.table.toLower()}, names, names);
        if (isNew)
            return;
        auto& [first, all] = entry->second;
        const Drift drift{driftBetween(names, all).added, driftBetween(names, first).missing};
        preview.createsTable = false;
        preview.canAddColumns = !drift.added.empty();
        if ((!drift.added.empty() && !options.addsColumns) ||
            (!drift.missing.empty() && !options.acceptDrift)) {
            preview.outcome = RunStatus::Failed;
            preview.stopsOnDrift = true;
            preview.columns.tableDrift = drift;
            preview.message = failureText(Error(DeliveryError::ColumnDrift, options.table.toStdString(),
                                                driftText(drift).toStdString()));
            return;
        }
        preview.addedColumns = drift.added;
        std::ranges::copy(drift.added, std::back_inserter(all));
    }

private:
    // Each table has the columns that it is created with, and those that it has after the files so far.
    std::map<std::pair<QString, QString>, std::pair<std::vector<std::string>, std::vector<std::string>>>
        m_tables;
};

PushPreview previewOrFailure(const std::function<PushPreview()>& preview)
{
    try {
        return preview();
    } catch (const Error& error) {
        // Trying a wrong password for every file could lock the account.
        if (error.errorCode() == WarehouseError::CannotConnect ||
            error.errorCode() == WarehouseError::LoginTimedOut)
            throw;
        return {.outcome = RunStatus::Failed, .message = failureText(error)};
    }
}

} // namespace

void previewFiles(const std::vector<FileToPush>& files, const PushOptions& options,
                  const std::function<void(std::size_t index, const PushPreview&)>& report,
                  const Workspace& workspace, const Control& control)
{
    struct Part {
        std::size_t index;
        OpenedFile file;
        PushPreview preview;
    };
    NewTables tables;
    std::map<std::pair<QString, QString>, std::vector<Part>> replacements;
    std::map<std::tuple<QString, QString, std::string>, std::string> firstWithContent;
    bool areAllRead = true;
    for (std::size_t index = 0; index < files.size(); ++index) {
        std::optional<OpenedFile> file;
        PushPreview preview = previewOrFailure([&] {
            file.emplace(openedFileOf(files[index], {}, workspace, control));
            return previewPush(*file, options, workspace, control);
        });
        areAllRead = areAllRead && file;
        const PushOptions complete = file ? optionsFor(*file, options, workspace) : PushOptions();
        if (preview.outcome == RunStatus::Loaded) {
            const auto [first, isNew] = firstWithContent.try_emplace(
                {complete.destination, complete.table.toLower(), file->review.summary().fingerprint},
                sourceNameOf(file->review));
            if (!isNew) {
                preview.outcome = RunStatus::AlreadyDelivered;
                preview.message = Messages::tr("It has the same content as %1.").arg(toQt(first->second));
            } else if (preview.createsTable) {
                tables.add(preview, complete);
            }
        }
        if (complete.mode == LoadMode::Replace)
            replacements[{complete.destination, complete.table.toLower()}].push_back(
                {index, std::move(*file), preview});
        else
            report(index, preview);
    }
    PushOptions again = options;
    again.again = true;
    for (auto& [place, parts] : replacements) {
        // The table is emptied first, so a file that it holds now is sent again.
        for (Part& part : parts) {
            if (parts.size() > 1 && part.preview.alreadyDelivered > 0)
                part.preview =
                    previewOrFailure([&] { return previewPush(part.file, again, workspace, control); });
        }
        const bool isBlocked = !areAllRead || std::ranges::any_of(parts, [](const Part& part) {
            return part.preview.outcome != RunStatus::Loaded &&
                   part.preview.outcome != RunStatus::AlreadyDelivered;
        });
        for (Part& part : parts) {
            if (isBlocked && part.preview.outcome == RunStatus::Loaded) {
                part.preview.outcome = RunStatus::Waiting;
                part.preview.message = Messages::tr(
                    "Another file cannot be loaded, and a table is replaced by all its files or by none.");
            }
            report(part.index, part.preview);
        }
    }
}

} // namespace rowmend
