#include "app/commands/automation_commands.h"
#include "app/commands/terminal.h"
#include "engine/base/qt/messages.h"

namespace rowmend {

ExitCode run(const CostCommand& command, const Context& context)
{
    using namespace Qt::StringLiterals;
    const auto audited = command.gigabytesPerDay && command.runsPerDay
                             ? Volume()
                             : volumeInAudit(context.workspace, command.destination);
    if (!audited) {
        tell(Messages::tr(
            "The audit has no delivery in the last 30 days to go by. Give --gb-per-day and --runs-per-day."));
        return WrongUsage;
    }
    const Volume volume{command.gigabytesPerDay.value_or(audited->gigabytesPerDay),
                        command.runsPerDay.value_or(audited->runsPerDay)};
    const Cost cost = costOf(volume, command.rates);
    if (command.json) {
        // Rounding keeps 0.037 from printing as 0.037000000000000005.
        const auto rounded = [](double number) { return QString::number(number, 'g', 12).toDouble(); };
        printJson(QJsonObject{{u"snowpipe_credits_per_day"_s, rounded(cost.byPipe)},
                              {u"copy_credits_per_day"_s, rounded(cost.byCopy)},
                              {u"break_even_gb_per_day"_s, rounded(cost.breakEvenGigabytes)},
                              {u"gb_per_day"_s, rounded(volume.gigabytesPerDay)},
                              {u"runs_per_day"_s, rounded(volume.runsPerDay)}});
        return Success;
    }
    constexpr double longestBar = 40;
    const auto bar = [&](double credits) {
        return credits > 0
                   ? QString(std::max(1, qRound(longestBar * credits / std::max(cost.byPipe, cost.byCopy))),
                             u'#')
                   : QString();
    };
    const auto line = [&](const QString& method, double credits) {
        return method.leftJustified(10) + creditsText(credits).rightJustified(10) + u"  "_s + bar(credits);
    };
    print(QStringList{Messages::tr("Credits a day (GB: %1, runs: %2):")
                          .arg(amountText(volume.gigabytesPerDay), amountText(volume.runsPerDay)),
                      line(u"Snowpipe"_s, cost.byPipe), line(u"COPY"_s, cost.byCopy), costText(cost),
                      QString()}
              .join(u'\n')
              .toStdString());
    return Success;
}

} // namespace rowmend
