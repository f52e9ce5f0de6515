#include "widgets/feeds/feeds_page.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/alerts/alert_job.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "widgets/common/day_span.h"
#include "widgets/feeds/alerts_dialog.h"
#include "widgets/feeds/feeds_card.h"
#include "widgets/feeds/watch_dialog.h"
#include "widgets/forms/list_card.h"
#include "widgets/forms/schedule_picker.h"
#include "widgets/forms/text_table.h"

#include <QRegularExpression>

namespace rowmend {
namespace {

bool isUnsent(const Alert& alert)
{
    return std::ranges::any_of(
        alert.sendings, [](const AlertSending& sending) { return !sending.isSent && sending.attempts > 0; });
}

} // namespace

FeedsPage::FeedsPage(WatchService& service)
    : m_service(service), m_feedsCard(new FeedsCard(service.workspace())),
      m_watchesCard(new ListCard(tr("Watched folders"), "watchesSummary", "noWatches")),
      m_look(m_watchesCard->addButton("lookNow", tr("&Look now"))),
      m_pause(m_watchesCard->addButton("pauseWatch", {})),
      m_edit(m_watchesCard->addButton("editWatch", tr("Chan&ge…"))),
      m_remove(m_watchesCard->addButton("removeWatch", tr("Rem&ove"))),
      m_add(withRole(m_watchesCard->addButton("addWatch", tr("&Watch a folder…")), "primary")),
      m_watches(new TextTable("watches", tr("Watched folders"),
                              {tr("Status"), tr("Folder"), tr("Goes to"), tr("When"), tr("Last look")})),
      m_alertsCard(new ListCard(tr("Alerts"), "alertsSummary", "noAlerts")),
      m_resend(m_alertsCard->addButton("sendAlerts", tr("Send &again"))),
      m_settings(m_alertsCard->addButton("alertSettings", tr("Alert &settings…"))),
      m_alerts(new TextTable("alerts", tr("Alerts"), {tr("Status"), tr("Alert"), tr("When")})),
      m_alertDetails(named(new QPlainTextEdit, "alertDetails")), m_status(new JobStatus("feedsStatus"))
{
    m_remove->setToolTip(tr("Stop watching it. Its files and what they delivered stay."));
    m_watchesCard->setContent(m_watches);
    m_alertDetails->setReadOnly(true);
    m_alertDetails->setAccessibleName(tr("Details of the alert"));
    m_alertsCard->setContent(halvesOf(m_alerts, m_alertDetails));
    QVBoxLayout* column = columnIn(this, {10, 10, 10, 10}, 8);
    for (const auto& [card, share] :
         {std::pair<QWidget*, int>(m_feedsCard, 5), {m_watchesCard, 3}, {m_alertsCard, 5}}) {
        card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        column->addWidget(card, share);
    }
    column->addWidget(m_status);
    named(this, "feedsPage")->setFocusProxy(m_add);
    for (const TextTable* table : {m_watches, m_alerts})
        table->onRowChanged(this, &FeedsPage::refresh);
    connect(&service, &WatchService::feedsChanged, this, &FeedsPage::showFeeds);
    connectButtons();
    connect(m_feedsCard, &FeedsCard::recipeChanged, &service, &WatchService::reread);
    showFeeds({}, {});
}

void FeedsPage::connectButtons()
{
    connect(m_add, &QPushButton::clicked, this, &FeedsPage::addWatch);
    connect(m_settings, &QPushButton::clicked, this, &FeedsPage::openAlertSettings);
    connect(m_look, &QPushButton::clicked, &m_service, &WatchService::lookNow);
    connect(m_edit, &QPushButton::clicked, this,
            [this] { editWatch(*m_watches->chosenIn(m_feeds.watches)); });
    connect(m_watches, &QTableView::activated, m_edit, &QPushButton::click);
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

void FeedsPage::showFeeds(const Feeds& feeds, const Status& status)
{
    m_feeds = feeds;
    m_alertStates = status.alertStates;
    m_feedsCard->setFeeds(feeds.feeds);
    showWatches();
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
                     watch.schedule ? SchedulePicker::textOf(watch.schedule->words()) : tr("All the time"),
                     watch.lookedAt.isValid() ? momentText(watch.lookedAt) : QString()});
        tones += state.tone;
    }
    m_watches->updateRows(rows, tones, 1);
    if (rows.isEmpty())
        m_watchesCard->showEmpty(
            tr("Once a feed has a recipe, its next file needs no one. Watch the folder or S3 prefix where it "
               "arrives, and each new file is healed and pushed while this window is open."));
    else
        m_watchesCard->showContent({numberText(rows.size())});
}

void FeedsPage::showAlerts()
{
    QList<QStringList> rows;
    QList<Tone> tones;
    for (const Alert& alert : m_feeds.alerts) {
        const bool isMild = alert.kind == AlertKind::HeldBack || alert.kind >= AlertKind::Late;
        const AlertState state = m_alertStates.at(alert.id);
        rows.append({alertStateTitle(state), alertTitle(alert), momentText(alert.time)});
        if (state == AlertState::Open)
            tones += isMild ? Tone::Warning : Tone::Bad;
        else
            tones += state == AlertState::Resolved ? Tone::Good : Tone::Neutral;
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
    const Alert* const alert = m_alerts->chosenIn(m_feeds.alerts);
    for (QPushButton* button : {m_look, m_pause, m_edit, m_remove})
        button->setVisible(watch != nullptr);
    m_pause->setText(watch != nullptr && watch->isPaused ? tr("Res&ume") : tr("Pa&use"));
    m_watchesCard->setFootnote(watch != nullptr ? watch->problem : QString());
    m_alertDetails->setPlainText(alert != nullptr ? withoutFlagHints(alertBody(*alert)).section(u'\n', 1) +
                                                        u'\n' + sendingsText(*alert)
                                                  : QString());
}

} // namespace rowmend
