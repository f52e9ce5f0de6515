#include "widgets/snowflake/snowflake_views.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/snowflake/cost.h"
#include "engine/snowflake/snowflake_messages.h"
#include "widgets/charts/bar_chart.h"
#include "widgets/common/day_span.h"

#include <ranges>

namespace rowmend {

struct PipeView::Report {
    std::optional<PipeOverview> overview; // It is empty while no pipe is named.
    std::vector<PipeDay> usage;
    QString usageFailure;
};

PipeView::PipeView(Workspace workspace)
    : SnowflakeView("pipeStatus", std::move(workspace)),
      m_pipe(lineEdit("pipeName", tr("The destination’s, or DB.SCHEMA.PIPE"))),
      m_state(named(plainLabel("pill"), "pipeState")),
      m_stateText(named(paragraph("muted"), "pipeStateText")), m_pause(pushButton("pausePipe")),
      m_refresh(pushButton("refreshPipe", tr("&Queue missed files…"))),
      m_filesCard(new ListCard(tr("Files of the last 14 days"), "pipeFilesSummary", "noPipeFiles")),
      m_review(withRole(m_filesCard->addButton("reviewPipeFile", tr("Review and re&stage")), "primary")),
      m_files(new TextTable("pipeFiles", tr("The pipe’s files"),
                            {tr("Status"), tr("File"), tr("When"), tr("Loaded"), tr("Why")}, {3})),
      m_usageCard(new ListCard(tr("Credits a day"), "usageSummary", "noUsage")),
      m_usage(new PlainChart("pipeUsage", tr("Credits a day")))
{
    m_filesCard->setContent(m_files);
    m_usageCard->setContent(m_usage);
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, {}, 8);
    column->addWidget(makeStateCard());
    QHBoxLayout* row = rowIn(nullptr, {}, 8);
    row->addWidget(m_filesCard, 5);
    row->addWidget(m_usageCard, 2);
    column->addLayout(row, 1);
    setContent(content);
    PipeView::forget();

    connect(m_pipe, &QLineEdit::returnPressed, this, [this] { read({}); });
    m_files->onRowChanged(this, &PipeView::showChosen);
    connect(m_files, &QTableView::activated, m_review, &QPushButton::click);
    connect(m_review, &QPushButton::clicked, this, &PipeView::review);
    connect(m_pause, &QPushButton::clicked, this, [this] {
        change(tr("Asking Snowflake…"),
               [pipe = toQt(m_overview.pipe.pipe.dotted()),
                pauses = m_overview.status.isRunning()](const auto& place, const auto&... rest) {
                   pausePipe({place, pipe}, pauses, rest...);
                   return Badge();
               });
    });
    connect(m_refresh, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Queue missed files"),
                tr("This refreshes the pipe: it queues the staged files whose names it has not seen. It "
                   "reaches back 7 days only, and never tries a skipped file again."),
                tr("&Queue them"), [this] {
                    change(tr("Asking Snowflake…"), [pipe = toQt(m_overview.pipe.pipe.dotted())](
                                                        const auto& place, const auto&... rest) {
                        return Badge{refreshPipe({place, pipe}, rest...), Tone::Good};
                    });
                });
    });
}

QWidget* PipeView::makeStateCard()
{
    m_pipe->setFixedWidth(19 * fontMetrics().height());
    QFrame* frame = card();
    QVBoxLayout* column = columnIn(frame, {12, 8, 12, 8}, 6);
    QHBoxLayout* row = rowIn(nullptr, {}, 8);
    addTitled(*row, tr("&Pipe"), m_pipe);
    row->addWidget(m_state, 0, Qt::AlignVCenter);
    row->addStretch();
    row->addWidget(m_pause);
    row->addWidget(m_refresh);
    column->addLayout(row);
    column->addWidget(m_stateText);
    return frame;
}

void PipeView::forget()
{
    m_pipe->clear();
    showReport({});
}

void PipeView::read(const Badge& remark)
{
    m_status->start(
        tr("Asking Snowflake…"),
        [place = PipeRef{m_place, m_pipe->text().trimmed()},
         workspace = m_workspace](const Control& control) {
            const Destination destination = loadDestination(workspace, place.place.destination);
            if (place.pipe.isEmpty() && (destination.pipe.empty() || destination.load == LoadMethod::Stream))
                return Report();
            Report report{pipeOverview(place, workspace, control)};
            try {
                report.usage = usageOfPipe(place, workspace, control);
            } catch (const OdbcError& error) {
                report.usageFailure = toQt(error.detail());
            }
            return report;
        },
        [this, remark](const Report& report) {
            showReport(report);
            m_status->say(remark);
        });
}

void PipeView::showReport(const Report& report)
{
    m_overview = report.overview.value_or(PipeOverview());
    const PipeStatus& status = m_overview.status;
    const Tone stopped = status.isPaused() ? Tone::Warning : Tone::Bad;
    showBadge(m_state, {toQt(status.state), status.isRunning() ? Tone::Good : stopped});
    m_stateText->setText(
        report.overview
            ? pipeStateText(m_overview.pipe.pipe, status) + u' ' + pipeRemedyText(status)
            : tr("To see a pipe that this destination does not name, type its name and press Enter."));
    m_pause->setText(status.isRunning() || !report.overview ? tr("P&ause") : tr("Resu&me"));
    m_pause->setEnabled(report.overview.has_value());
    m_refresh->setEnabled(report.overview.has_value());

    constexpr std::array tones{Tone::Bad,     Tone::Bad,     Tone::Warning, Tone::Warning,
                               Tone::Neutral, Tone::Neutral, Tone::Good};
    constexpr std::size_t mostListed = 2000;
    QList<QStringList> rows;
    QList<Tone> marks;
    for (const PipeFile& file : m_overview.files | std::views::take(mostListed)) {
        rows.append({pipeFileTitle(file.state), oneLineOf(file.load.file), momentText(file.load.time),
                     numberText(file.load.loaded), pipeFileText(file)});
        marks += tones.at(static_cast<std::size_t>(file.state));
    }
    m_files->setRows(rows, marks);
    const Count waiting = std::ranges::count_if(m_overview.files, &PipeFile::needsAttention);
    if (rows.isEmpty())
        m_filesCard->showEmpty(report.overview ? tr("The pipe has had no file in the last 14 days.")
                                               : QString());
    else
        m_filesCard->showContent(waiting > 0
                                     ? Badge{tr("%Ln not loaded", nullptr, pluralOf(waiting)), Tone::Bad}
                                     : Badge{numberText(std::ssize(m_overview.files))});
    showChosen();
    showUsage(report);
}

void PipeView::showUsage(const Report& report)
{
    Bars bars{.unit = Bars::smallAmounts};
    double total = 0;
    for (const PipeDay& day : report.usage) {
        total += day.credits;
        bars.bars.push_back(
            {.label = QLocale().toString(day.day, tr("d MMM")),
             .figures = tr("%1\n%2 credits\n%3 in %Ln file(s)", nullptr, pluralOf(day.files))
                            .arg(DaySpan{day.day, day.day}.text(), creditsText(day.credits),
                                 QLocale().formattedDataSize(day.bytes, 1, QLocale::DataSizeSIFormat)),
             .stacks = {{{std::llround(day.credits / bars.unit), Tone::Neutral}}}});
    }
    m_usage->setBars(bars);
    if (total > 0)
        m_usageCard->showContent({tr("%1 in 14 days").arg(creditsText(total))});
    else if (!report.usageFailure.isEmpty())
        m_usageCard->showEmpty(tr("Snowflake shows usage only to a role with MONITOR USAGE. It said: %1")
                                   .arg(report.usageFailure));
    else
        m_usageCard->showEmpty(report.overview ? tr("It has used no credits in the last 14 days.")
                                               : QString());
}

void PipeView::showChosen()
{
    const PipeFile* const file = m_files->chosenIn(m_overview.files);
    m_review->setEnabled(file != nullptr && file->needsAttention());
    m_filesCard->setFootnote(
        file == nullptr ? QString() : (oneLineOf(file->load.file) + u'\n' + pipeFileText(*file)).trimmed());
}

void PipeView::review()
{
    const PipeFile& file = *m_files->chosenIn(m_overview.files);
    const auto go = [this, name = file.load.file] { fetchForReview(name); };
    if (const QString warning = doublingWarning(file); !warning.isEmpty())
        confirm(this, tr("Restage a loaded file"), warning, tr("&Review it"), go);
    else if (!file.deliveryId.empty())
        confirm(this, tr("Load a skipped part"),
                tr("You have approved these records already. A COPY now loads those that the table takes, "
                   "and the others open in Review."),
                tr("&Load and review"), go);
    else
        go();
}

void PipeView::fetchForReview(const std::string& file)
{
    m_status->start(
        tr("Fetching the file…"),
        [place = PipeRef{m_place, toQt(m_overview.pipe.pipe.dotted())}, file, workspace = m_workspace](
            const Control& control) { return reviewPipeFile(place, file, workspace, control); },
        [this](const std::vector<std::filesystem::path>& paths) {
            if (paths.empty())
                read({tr("All its rows have now been loaded."), Tone::Good});
            else
                emit filesWanted(pathTexts(paths));
        });
}

} // namespace rowmend
