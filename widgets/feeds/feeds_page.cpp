#include "widgets/feeds/feeds_page.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/alerts/alert_job.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/messages/file_messages.h"
#include "widgets/common/day_span.h"
#include "widgets/common/marks.h"
#include "widgets/feeds/alerts_dialog.h"
#include "widgets/feeds/watch_dialog.h"
#include "widgets/forms/list_card.h"
#include "widgets/forms/text_table.h"

#include <QRegularExpression>

namespace rowmend {
namespace {

bool isUnsent(const Alert& alert)
{
    return std::ranges::any_of(
        alert.sendings, [](const AlertSending& sending) { return !sending.isSent && sending.attempts > 0; });
}

Badge waitingBadge(const WaitingFile& file, bool asks)
{
    if (asks)
        return {FeedsPage::tr("Waits for an answer"), Tone::Warning};
    if (file.isRetried)
        return {FeedsPage::tr("Failed, retrying"), Tone::Bad};
    if (file.hasDrifted)
        return {alertKindTitle(AlertKind::Drift), Tone::Warning};
    if (file.lacksRecipe)
        return {FeedsPage::tr("No recipe"), Tone::Warning};
    return badgeOf(file.run);
}

} // namespace

FeedsPage::FeedsPage(WatchService& service)
    : m_service(service), m_watchesCard(new ListCard(tr("Watched folders"), "watchesSummary", "noWatches")),
      m_look(m_watchesCard->addButton("lookNow", tr("&Look now"))),
      m_pause(m_watchesCard->addButton("pauseWatch", {})),
      m_edit(m_watchesCard->addButton("editWatch", tr("Chan&ge…"))),
      m_remove(m_watchesCard->addButton("removeWatch", tr("Rem&ove"))),
      m_add(withRole(m_watchesCard->addButton("addWatch", tr("&Watch a folder…")), "primary")),
      m_watches(new TextTable("watches", tr("Watched folders"),
                              {tr("Status"), tr("Folder"), tr("Goes to"), tr("When"), tr("Last look")})),
      m_waitingCard(new ListCard(tr("Waiting for you"), "waitingSummary", "noneWaiting")),
      m_dismiss(m_waitingCard->addButton("dismissWaiting", tr("Dism&iss"))),
      m_review(m_waitingCard->addButton("reviewWaiting", {})),
      m_waiting(new TextTable("waitingFiles", tr("Waiting for you"), {tr("Status"), tr("File"), tr("When")})),
      m_alertsCard(new ListCard(tr("Alerts"), "alertsSummary", "noAlerts")),
      m_resend(m_alertsCard->addButton("sendAlerts", tr("Send &again"))),
      m_settings(m_alertsCard->addButton("alertSettings", tr("Alert &settings…"))),
      m_alerts(new TextTable("alerts", tr("Alerts"), {tr("Alert"), tr("File"), tr("When")})),
      m_status(new JobStatus("feedsStatus"))
{
    m_dismiss->setToolTip(tr("Leave the file alone until it changes"));
    m_remove->setToolTip(tr("Stop watching it. Its files and what they delivered stay."));
    m_watchesCard->setContent(m_watches);
    m_waitingCard->setContent(m_waiting);
    m_alertsCard->setContent(m_alerts);
    QHBoxLayout* lower = rowIn(nullptr, {}, 8);
    lower->addWidget(m_waitingCard, 1);
    lower->addWidget(m_alertsCard, 1);
    QVBoxLayout* column = columnIn(this, {10, 10, 10, 10}, 8);
    m_watchesCard->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    column->addWidget(m_watchesCard);
    column->addLayout(lower, 3);
    column->addWidget(m_status);
    named(this, "feedsPage")->setFocusProxy(m_add);
    for (const TextTable* table : {m_watches, m_waiting, m_alerts})
        table->onRowChanged(this, &FeedsPage::refresh);
    connect(&service, &WatchService::feedsChanged, this, &FeedsPage::showFeeds);
    connectButtons();
    showFeeds({});
}

void FeedsPage::connectButtons()
{
    connect(m_add, &QPushButton::clicked, this, &FeedsPage::addWatch);
    connect(m_settings, &QPushButton::clicked, this, &FeedsPage::openAlertSettings);
    connect(m_look, &QPushButton::clicked, &m_service, &WatchService::lookNow);
    connect(m_edit, &QPushButton::clicked, this,
            [this] { editWatch(*m_watches->chosenIn(m_feeds.watches)); });
    connect(m_watches, &QTableView::activated, m_edit, &QPushButton::click);
    connect(m_waiting, &QTableView::activated, m_review, &QPushButton::click);
    connect(m_review, &QPushButton::clicked, this,
            [this] { emit filesWanted(pathTexts({m_waiting->chosenIn(m_feeds.waiting)->path})); });
    connect(m_pause, &QPushButton::clicked, this, [this] {
        Watch watch = *m_watches->chosenIn(m_feeds.watches);
        watch.isPaused = !watch.isPaused;
        change([watch](const Workspace& workspace, const Control&) {
            return saveWatch(workspace, watch), QString();
        });
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        const QString place = m_watches->chosenIn(m_feeds.watches)->place;
        confirm(this, tr("Stop watching"),
                tr("Stop watching %1? Its files and what they delivered stay.").arg(place),
                tr("&Stop watching"), [this, place] {
                    change([place](const Workspace& workspace, const Control&) {
                        return forgetWatch(workspace, place), QString();
                    });
                });
    });
    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        change(
            [path = m_waiting->chosenIn(m_feeds.waiting)->path](const Workspace& workspace, const Control&) {
                return dismissWatchedFile(workspace, path), QString();
            });
    });
    connect(m_resend, &QPushButton::clicked, this, [this] {
        change([](const Workspace& workspace, const Control& control) {
            return sendAlerts(true, workspace, control).join(u' ');
        });
    });
}

// `work` returns an error message, or an empty string.
void FeedsPage::change(const std::function<QString(const Workspace&, const Control&)>& work)
{
    m_status->start(
        {},
        [work, workspace = m_service.workspace()](const Control& control) {
            return work(workspace, control);
        },
        [this](const QString& failure) {
            m_status->say({failure, Tone::Bad});
            m_service.reread();
        });
}

void FeedsPage::editWatch(const Watch& watch)
{
    auto* dialog = new WatchDialog(watch, m_service.workspace(), window());
    connect(dialog, &QDialog::accepted, &m_service, &WatchService::reread);
    dialog->open();
}

void FeedsPage::openAlertSettings()
{
    (new AlertsDialog(m_service.workspace(), window()))->open();
}

void FeedsPage::setAsking(const std::set<std::filesystem::path>& paths)
{
    if (std::exchange(m_asking, paths) == paths)
        return;
    showWaiting();
    refresh();
}

void FeedsPage::showFeeds(const Feeds& feeds)
{
    m_feeds = feeds;
    showWatches();
    showWaiting();
    showAlerts();
    refresh();
}

void FeedsPage::showWatches()
{
    QList<QStringList> rows;
    QList<Tone> tones;
    for (const Watch& watch : m_feeds.watches) {
        const Badge running = watch.problem.isEmpty() ? Badge{tr("Watching"), Tone::Good}
                                                      : Badge{tr("Cannot be read"), Tone::Bad};
        const Badge state = watch.isPaused ? Badge{tr("Paused")} : running;
        const QString goal = QStringList{watch.push.destination, watch.push.table}
                                 .filter(QRegularExpression(QStringLiteral(".")))
                                 .join(u" · ");
        rows.append({state.text, watch.place, goal.isEmpty() ? tr("As each recipe says") : goal,
                     watch.schedule ? watch.schedule->words() : tr("All the time"),
                     watch.lookedAt.isValid() ? momentText(watch.lookedAt) : QString()});
        tones += state.tone;
    }
    m_watches->updateRows(rows, tones, 1);
    qobject_cast<QBoxLayout*>(layout())->setStretchFactor(m_watchesCard, rows.size() > 2 ? 2 : 1);
    if (rows.isEmpty())
        m_watchesCard->showEmpty(
            tr("Once a feed has a recipe, its next file needs no one. Watch the folder or S3 prefix where it "
               "arrives, and each new file is healed and pushed while this window is open."));
    else
        m_watchesCard->showContent({numberText(rows.size())});
}

void FeedsPage::showWaiting()
{
    QList<QStringList> rows;
    QList<Tone> tones;
    for (const WaitingFile& file : m_feeds.waiting) {
        const Badge state = waitingBadge(file, m_asking.contains(file.path));
        rows.append({state.text, oneLineOf(file.path.filename().native()), momentText(file.run.time)});
        tones += state.tone;
    }
    m_waiting->updateRows(rows, tones, 1);
    if (rows.isEmpty())
        m_waitingCard->showEmpty(tr("No watched file needs a person."));
    else
        m_waitingCard->showContent({numberText(rows.size()), Tone::Warning});
}

void FeedsPage::showAlerts()
{
    QList<QStringList> rows;
    QList<Tone> tones;
    for (const Alert& alert : m_feeds.alerts) {
        const bool isMild = alert.kind == AlertKind::HeldBack || alert.kind >= AlertKind::Late;
        rows.append({alertKindTitle(alert.kind), alert.fileName.simplified(), momentText(alert.time)});
        tones += isMild ? Tone::Warning : Tone::Bad;
    }
    m_alerts->updateRows(rows, tones, 1);
    const Count unsent = std::ranges::count_if(m_feeds.alerts, isUnsent);
    m_resend->setVisible(unsent > 0);
    if (rows.isEmpty())
        m_alertsCard->showEmpty(tr("There has been no alert in the last 30 days."));
    else
        m_alertsCard->showContent(unsent > 0 ? Badge{tr("%Ln not sent", nullptr, pluralOf(unsent)), Tone::Bad}
                                             : Badge{numberText(rows.size())});
}

void FeedsPage::refresh()
{
    const Watch* const watch = m_watches->chosenIn(m_feeds.watches);
    const WaitingFile* const file = m_waiting->chosenIn(m_feeds.waiting);
    const Alert* const alert = m_alerts->chosenIn(m_feeds.alerts);
    for (QPushButton* button : {m_look, m_pause, m_edit, m_remove})
        button->setVisible(watch != nullptr);
    m_pause->setText(watch != nullptr && watch->isPaused ? tr("Res&ume") : tr("Pa&use"));
    m_dismiss->setEnabled(file != nullptr);
    m_review->setEnabled(file != nullptr);
    m_review->setText(file != nullptr && m_asking.contains(file->path) ? tr("Answer i&t") : tr("Review i&t"));
    m_watchesCard->setFootnote(watch != nullptr ? watch->problem : QString());
    m_waitingCard->setFootnote(file != nullptr ? withoutFlagHints(runText(file->run)) : QString());
    m_alertsCard->setFootnote(alert != nullptr ? withoutFlagHints(alertBody(*alert)).section(u'\n', 1) +
                                                     u'\n' + sendingsText(*alert)
                                               : QString());
}

} // namespace rowmend
