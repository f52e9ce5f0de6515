#include "app/commands/terminal.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/delivery_plan.h"
#include "engine/jobs/alerts/alert_job.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/question_messages.h"
#include "engine/jobs/messages/value_messages.h"
#include "engine/jobs/report.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <atomic>
#include <csignal>
#include <iostream>
#include <mutex>
#include <semaphore.h>
#include <thread>
#include <unistd.h>

namespace rowmend {
namespace {

std::atomic<bool> progressShown; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void clearProgress()
{
    if (progressShown.exchange(false))
        std::cerr << "\r\033[K";
}

// A waiting phase is printed as a line of its own, even if standard error is not a terminal.
void showProgress(Phase phase, double share)
{
    using Clock = std::chrono::steady_clock;
    constexpr auto interval = std::chrono::milliseconds(100);
    constexpr std::size_t width = 30;
    static const bool isTerminal = ::isatty(STDERR_FILENO) != 0;
    static std::mutex mutex;
    static Clock::time_point last = Clock::now();
    static std::map<Phase, Clock::time_point> toldAt;
    const std::scoped_lock lock(mutex);
    if (phase >= Phase::WaitingForLogin) {
        if (!toldAt.contains(phase) || Clock::now() - toldAt[phase] > std::chrono::minutes(1)) {
            toldAt[phase] = Clock::now();
            tell(phaseTitle(phase) + u'…');
        }
        return;
    }
    if (!isTerminal || Clock::now() - last < interval)
        return;
    last = Clock::now();
    const auto filled = std::min(width, static_cast<std::size_t>(share * width));
    progressShown = true;
    std::cerr << '\r' + phaseTitle(phase).toStdString() + " [" + std::string(filled, '#') +
                     std::string(width - filled, ' ') + "] " + std::to_string(static_cast<int>(share * 100)) +
                     "%\033[K";
}

sem_t& signalsCaught()
{
    static sem_t semaphore;
    return semaphore;
}

} // namespace

void print(std::string_view data)
{
    clearProgress();
    OutputFile("-").write(data);
}

void printLine(const QString& text)
{
    print(harmless(text).toStdString() + '\n');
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
    print(harmlessJson(QJsonDocument(array).toJson().toStdString()));
}

void printJson(const QJsonObject& object)
{
    print(harmlessJson(QJsonDocument(object).toJson().toStdString()));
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
        tell(Messages::tr("Nothing was changed. To go ahead, add --yes."));
        return false;
    }
    //: The word "yes" stays English.
    tell(Messages::tr("Type yes to go ahead."));
    std::string answer;
    return std::getline(std::cin, answer) && answer == "yes";
}

QString harmless(QString text)
{
    std::ranges::replace_if(text, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    return text;
}

std::string harmlessLines(const QString& text)
{
    // Terminals ignore the control characters that serve as delimiters, and SQL for such a file needs them.
    static const QRegularExpression active(QStringLiteral(R"([^\P{Cc}\n\t\x01\x1C-\x1F])"));
    return QString(text).replace(active, QStringLiteral(" ")).toStdString();
}

std::string harmlessJson(std::string json)
{
    // QJsonDocument escapes only the ASCII control characters.
    for (auto at = json.find('\xC2'); at != std::string::npos; at = json.find('\xC2', at + 1)) {
        if (const auto code = static_cast<unsigned char>(json[at + 1]); code < 0xA0)
            json.replace(at, 2, "\\u00" + QByteArray::number(code, 16).toStdString());
    }
    return json;
}

void tell(const QString& message)
{
    clearProgress();
    std::cerr << harmless(message).toStdString() + '\n';
}

Control terminalControl()
{
    const std::stop_source source;
    // request_stop() is not async-signal-safe, so the handler only wakes a thread that calls it. A second
    // signal kills the process.
    ::sem_init(&signalsCaught(), 0, 0);
    std::thread([stopper = source]() mutable {
        sigset_t all;
        ::sigfillset(&all);
        ::pthread_sigmask(SIG_BLOCK, &all, nullptr);
        while (::sem_wait(&signalsCaught()) != 0) {
        }
        stopper.request_stop();
    }).detach();
    struct sigaction action{};
    action.sa_handler = [](int) { ::sem_post(&signalsCaught()); };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
    return {source.get_token(), showProgress};
}

QString countsText(const Review& review, const Rejects& rejects)
{
    const Ledger ledger = review.summary().ledger;
    return Messages::tr(
               "%1: raw lines %2, records out %3 (healed %4), to review %5, quarantined %6, dropped lines %7")
        .arg(toQt(sourceNameOf(review)), numberText(ledger.rawLines),
             numberText(ledger.records - rejects.records - rejects.duplicates), numberText(ledger.healed),
             numberText(ledger.toReview), numberText(ledger.quarantined),
             numberText(ledger.linesOf(Fate::Dropped)));
}

void tellSettings(const OpenedFile& file)
{
    if (const QString text = settingsText(file.settings); !text.isEmpty())
        tell(text);
    if (const QString text = unreadContentsText(file.review); !text.isEmpty())
        tell(text);
    if (const Drift drift = recipeDrift(file.review.dialect(), file.settings.recipe); drift.any())
        tell(Messages::tr("The file's columns have drifted from its recipe's (%1).").arg(driftText(drift)));
}

void tellQuestions(const Review& review)
{
    for (const Question& question : review.inspection().questions()) {
        tell(questionTitle(question) + u' ' + questionText(question));
        for (const Answer& answer : question.answers)
            tell(
                QStringLiteral("  %1  %2").arg(answerFlags(answer), answerTitle(question, answer)) +
                (answerExample(answer).isEmpty() ? QString() : QStringLiteral(": ") + answerExample(answer)));
    }
}

void tellFormatQuestion(const FormatQuestion& question, const Dialect& dialect)
{
    tell(formatQuestionText(question, dialect));
    for (const std::string& locale : question.locales)
        tell(QStringLiteral("  --locale %1  %2").arg(toQt(locale), formatAnswerText(question, locale)));
}

ExitCode conclude(const Review& review, const CheckedValues& values)
{
    const bool hasQuestion = !review.inspection().questions().empty() || values.plan.question;
    if (values.rejects.duplicates > 0)
        tell(duplicatesText(values.rejects.duplicates));
    if (values.rejects.first)
        tell(rejectedText(values.rejects.records, *values.rejects.first, values.plan));
    tellQuestions(review);
    if (values.plan.question)
        tellFormatQuestion(*values.plan.question, review.dialect());
    if (hasQuestion)
        tell(Messages::tr("The first answer is used here, but a push waits until you give one."));
    if (isIncomplete(review))
        tell(incompleteText(review));
    return hasQuestion || isIncomplete(review) ||
                   review.summary().ledger.heldBack() + values.rejects.records > 0
               ? HeldBack
               : Success;
}

std::vector<ColumnLayout> layoutFor(const std::vector<QStringList>& rows,
                                    const std::function<bool(std::size_t column)>& isNumber)
{
    constexpr qsizetype widest = 80;
    std::vector<ColumnLayout> layout(static_cast<std::size_t>(rows.front().size()));
    for (std::size_t column = 0; column < layout.size(); ++column) {
        layout[column].isNumber = isNumber(column);
        for (const QStringList& cells : rows)
            layout[column].width =
                std::clamp(cells[static_cast<qsizetype>(column)].size(), layout[column].width, widest);
    }
    return layout;
}

QString alignedLine(const QStringList& cells, const std::vector<ColumnLayout>& layout)
{
    QStringList padded;
    for (const auto& [width, isNumber] : layout) {
        const QString& cell = cells[padded.size()];
        const bool isLast = padded.size() + 1 == cells.size();
        padded += isNumber ? cell.rightJustified(width) : cell.leftJustified(isLast ? 0 : width);
    }
    return padded.join(u"  ");
}

} // namespace rowmend
