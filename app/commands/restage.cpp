#include "app/commands/command.h"
#include "app/commands/terminal.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/loads/sql_heal_job.h"

namespace rowmend {
namespace {

ExitCode restageInWarehouse(const PushCommand& push, const Context& context)
{
    if (push.files.empty() || context.reading.recipe.isEmpty()) {
        tell(Messages::tr("--in-warehouse needs --recipe and at least one file."));
        return WrongUsage;
    }
    if (push.files.size() > 1 &&
        (!push.options.replaces.isEmpty() ||
         layered(push.options, loadRecipe(context.workspace, context.reading.recipe).push).mode ==
             LoadMode::Replace)) {
        tell(translated(
            Sentence::tr(
                "--in-warehouse replaces by one file only. Replace by the first, and add the others{1}.")
                .withHints("--mode append")));
        return WrongUsage;
    }
    const auto request = [&](const std::string& file) {
        return SqlHealRequest{context.reading.recipe, toQt(file), push.options};
    };
    if (!push.showsSql)
        return runEach(push, context, [&](const std::string& file) {
            return healInWarehouse(request(file), context.workspace, context.control);
        });
    for (const std::string& file : push.files)
        print(harmlessLines(sqlHealScript(request(file), context.workspace, context.control)));
    return Success;
}

} // namespace

ExitCode run(const RestageCommand& command, const Context& context)
{
    PushCommand push = command.push;
    if (command.inWarehouse)
        return restageInWarehouse(push, context);
    for (const std::string& file : push.files) {
        if (!loadRejectOrigins(file)) {
            tell(Messages::tr("%1 is not a file of rejected rows, or its .origins.json is no longer beside "
                              "it. Fetch them with rowmend rejects.")
                     .arg(toQt(file)));
            return Failure;
        }
    }
    if (push.files.empty() && push.options.table.isEmpty()) {
        tell(
            translated(Sentence::tr("Name files from rowmend rejects, or a table{1}.").withHints("--table")));
        return WrongUsage;
    }
    if (push.files.empty()) {
        const TableRef place{withDefaults({}, push.options, {}).destination, push.options.table};
        std::ranges::copy(saveRejects(place, std::nullopt, {}, context.workspace, context.control),
                          std::back_inserter(push.files));
        if (push.files.empty())
            tell(Messages::tr("Table %1 in destination %2 has no rejected rows waiting.")
                     .arg(place.table, place.destination));
    }
    return run(push, context);
}

} // namespace rowmend
