#include "app/commands/terminal.h"

#include "engine/jobs/alerts/alert_job.h"
#include "engine/jobs/report.h"
#include "engine/jobs/wording/question_wording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/workspace/qt_text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <atomic>
#include <csignal>
#include <iostream>
#include <unistd.h>

namespace rowmend {
namespace {

std::atomic<bool> progressShown; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void clearProgress()
{
    if (progressShown.exchange(false))
        std::cerr << "\r\033[K";
}

void showProgress(Phase phase, double share)
{
    using Clock = std::chrono::steady_clock;
    constexpr auto interval = std::chrono::milliseconds(100);
    constexpr std::size_t width = 30;
    static Clock::time_point last = Clock::now();
    if (Clock::now() - last < interval)
        return;
    last = Clock::now();
    const auto filled = std::min(width, static_cast<std::size_t>(share * width));
    progressShown = true;
    std::cerr << '\r' + phaseTitle(phase).toStdString() + " [" + std::string(filled, '#') +
                     std::string(width - filled, ' ') + "] " + std::to_string(static_cast<int>(share * 100)) +
                     "%\033[K";
}

std::stop_source& interruption()
{
    static std::stop_source source;
    return source;
}

} // namespace

void print(std::string_view data)
{
    clearProgress();
    OutputFile("-").write(data);
}

void printRunsAsJson(std::span<const Run> runs, const Workspace& workspace)
{
    std::map<QString, QJsonArray> alerts;
    for (const Alert& alert : runs.empty()
                                  ? std::vector<Alert>()
                                  : loadAlerts(workspace, std::ranges::min(runs, {}, &Run::time).time))
        alerts[alert.runId] += alertJson(alert);
    QJsonArray array;
    for (const Run& run : runs) {
        QJsonObject object = runJson(run);
        object[u"alerts"] = alerts[run.runId];
        array += object;
    }
    printJson(array);
}

void printJson(const QJsonArray& array)
{
    print(QJsonDocument(array).toJson().toStdString());
}

void printJson(const QJsonObject& object)
{
    print(QJsonDocument(object).toJson().toStdString());
}

void Listing::add(const QJsonObject& object, const QStringList& cells)
{
    if (m_json.isEmpty() && !m_headings.isEmpty())
        addLine(m_headings);
    m_json += object;
    addLine(cells);
}

void Listing::addLine(const QStringList& cells)
{
    QStringList safe;
    std::ranges::transform(cells, std::back_inserter(safe), harmless);
    std::string line = safe.join(u'\t').toStdString();
    m_text += line.erase(line.find_last_not_of(" \t") + 1) + '\n';
}

void Listing::print(bool asJson, const QString& ifEmpty) const
{
    if (asJson)
        printJson(m_json);
    else if (m_text.empty())
        tell(ifEmpty);
    else
        rowmend::print(m_text);
}

bool isConfirmed(const QString& question, bool given)
{
    if (given)
        return true;
    tell(question);
    if (::isatty(STDIN_FILENO) == 0) {
        tell(Words::tr("Nothing was changed. To go ahead, add --yes."));
        return false;
    }
    //: The word "yes" stays English.
    tell(Words::tr("Type yes to go ahead."));
    std::string answer;
    return std::getline(std::cin, answer) && answer == "yes";
}

QString harmless(QString text)
{
    std::ranges::replace_if(text, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    return text;
}

void tell(const QString& message)
{
    clearProgress();
    std::cerr << harmless(message).toStdString() + '\n';
}

Control terminalControl()
{
    Control control{.stop = interruption().get_token()};
    if (::isatty(STDERR_FILENO) != 0)
        control.progress = showProgress;
    // No stop callback is ever registered, so asking to stop only sets an atomic flag. A second signal kills.
    struct sigaction action{};
    action.sa_handler = [](int) { interruption().request_stop(); };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
    return control;
}

QString countsText(const Review& review)
{
    const Ledger ledger = review.summary().ledger;
    return Words::tr(
               "%1: raw lines %2, records out %3 (healed %4), to review %5, quarantined %6, dropped lines %7")
        .arg(toQt(review.inspection().text().origin().name), numberText(ledger.rawLines),
             numberText(ledger.records), numberText(ledger.healed), numberText(ledger.toReview),
             numberText(ledger.quarantined), numberText(ledger.linesOf(Fate::Dropped)));
}

void tellSetup(const OpenedFile& file)
{
    if (const QString text = setupText(file.setup); !text.isEmpty())
        tell(text);
    if (const QString text = unreadMembersText(file.review); !text.isEmpty())
        tell(text);
    if (const Drift drift = recipeDrift(file.review.dialect(), file.setup.recipe); drift.any())
        tell(Words::tr("The file's columns have drifted from its recipe's (%1).").arg(driftText(drift)));
}

void tellQuestions(const Review& review)
{
    for (const Question& question : review.inspection().questions()) {
        tell(questionTitle(question) + u' ' + questionText(question));
        for (const Answer& answer : question.answers)
            tell(QStringLiteral("  %1  %2: %3")
                     .arg(answerFlags(answer), answerTitle(question, answer), answerExample(answer)));
    }
}

ExitCode conclude(const Review& review)
{
    tellQuestions(review);
    if (!review.inspection().questions().empty())
        tell(Words::tr("The first answer is used here, but a push waits until you give one."));
    if (isIncomplete(review))
        tell(incompleteText(review));
    const bool needsPerson = isIncomplete(review) || review.summary().ledger.heldBack() > 0 ||
                             !review.inspection().questions().empty();
    return needsPerson ? HeldBack : Success;
}

} // namespace rowmend
