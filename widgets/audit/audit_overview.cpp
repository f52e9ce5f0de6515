#include "widgets/audit/audit_overview.h"

#include "widgets/audit/audit_export.h"
#include "widgets/audit/damaged_columns_chart.h"
#include "widgets/audit/days_chart.h"
#include "widgets/audit/feed_quality_table.h"
#include "widgets/audit/files_chart.h"
#include "widgets/audit/kinds_chart.h"
#include "widgets/audit/run_table.h"
#include "widgets/audit/tabbed_card.h"

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

// The hint shrinks if the row is too narrow.
QLabel* auditHint(const QString& text)
{
    QLabel* hint = plainLabel("caption", text);
    hint->setMinimumWidth(1);
    return hint;
}

QWidgetList legendOf(const BarChart& chart)
{
    QWidgetList parts;
    for (const Badge& entry : chart.legend()) {
        auto* swatch = withRole(new QFrame, "swatch");
        swatch->setFixedSize(9, 9);
        setTone(swatch, entry.tone);
        parts << swatch << auditHint(entry.text + u"  "_s);
    }
    return parts << nullptr;
}

QStringList pickTexts(const AuditPicks& picks)
{
    const QStringList flags{
        {}, AuditOverview::tr("More damage than usual"), AuditOverview::tr("Counts do not add up")};
    return {picks.days.isValid() ? picks.days.text() : QString(),
            picks.kinds.empty() ? QString() : KindsChart::titleOf(picks.kinds),
            flags[static_cast<int>(picks.flag)], picks.column.simplified()};
}

} // namespace

AuditOverview::AuditOverview()
    : m_files(new Figure("auditFiles", "total", {})),
      m_rawLines(new Figure("auditRawLines", "total", tr("raw lines"))),
      m_records(new Figure("auditRecords", "total", tr("records out"))),
      m_healed(new Figure("auditHealed", "total", {})),
      m_heldBack(new Figure("auditHeldBack", "total", tr("held back"))),
      m_attention(new Figure("auditAttention", "total", {})), m_gaps(new CallOut("auditGaps", Tone::Bad)),
      m_jumps(new CallOut("auditJump", Tone::Warning)), m_days(named(new DaysChart, "daysChart")),
      m_fileVolumes(named(new FilesChart(FilesChart::Measure::Volume), "filesChart")),
      m_fileRates(named(new FilesChart(FilesChart::Measure::DamageRate), "ratesChart")),
      m_kinds(named(new KindsChart, "kindsChart")),
      m_columns(named(new DamagedColumnsChart, "damagedColumnsChart")), m_volumeCard(new TabbedCard),
      m_damageCard(new TabbedCard), m_daysChip(filterChip("daysChip")), m_kindsChip(filterChip("kindsChip")),
      m_flagChip(filterChip("flagChip")), m_columnChip(filterChip("columnChip")), m_runs(new RunTable),
      m_feeds(new FeedQualityTable)
{
    m_records->setToolTip(tr("Only of the files that were delivered"));
    QVBoxLayout* column = columnIn(this, {}, 8);
    column->addLayout(makeTotals());
    addCallOuts(*column);
    fillVolumeCard();
    fillDamageCard();
    QHBoxLayout* charts = rowIn(nullptr, {}, 8);
    charts->addWidget(m_volumeCard, 3);
    charts->addWidget(m_damageCard, 2);
    column->addLayout(charts, 1);
    column->addWidget(makeTables(), 1);
}

template <typename Value>
void AuditOverview::pick(Value AuditPicks::* what, Value value)
{
    AuditPicks picks = m_view->picks;
    picks.*what = std::move(value);
    emit picksWanted(picks);
}

QLayout* AuditOverview::makeTotals()
{
    m_attention->setToolTip(tr("Files whose latest run did not deliver, or held records back"));
    QHBoxLayout* row = rowIn(nullptr, {}, 8);
    for (Figure* figure : {m_files, m_rawLines, m_records, m_healed, m_heldBack, m_attention}) {
        figure->layout()->setContentsMargins(14, 7, 8, 8);
        row->addWidget(withRole(figure, "card"), 1);
    }
    return row;
}

void AuditOverview::addCallOuts(QVBoxLayout& column)
{
    connect(m_gaps->addLink("showGaps", tr("Show only these")), &QPushButton::clicked, this,
            [this] { pick(&AuditPicks::flag, AuditFilter::Flag::Unreconciled); });
    connect(m_jumps->addLink("openJump", tr("Open that run")), &QPushButton::clicked, this,
            [this] { emit runWanted(*m_view->jumps.back()->run); });
    m_allJumps = m_jumps->addLink("showJumps", {});
    connect(m_allJumps, &QPushButton::clicked, this,
            [this] { pick(&AuditPicks::flag, AuditFilter::Flag::DamageJump); });
    column.addWidget(m_gaps);
    column.addWidget(m_jumps);
}

void AuditOverview::fillVolumeCard()
{
    QLabel* zoomHint = auditHint(tr("Drag or scroll to zoom"));
    auto* resetZoom = withRole(pushButton("resetZoom", tr("Reset zoom")), "link");
    m_days->setAccessibleName(DaysChart::title());
    m_fileVolumes->setAccessibleName(tr("Raw versus healed, by file"));
    m_fileRates->setAccessibleName(tr("Damage rate of each file"));
    m_volumeCard->addView("showByDay", DaysChart::title(), m_days,
                          legendOf(*m_days) << zoomHint << resetZoom);
    m_volumeCard->addView("showByFile", tr("By file"), m_fileVolumes, legendOf(*m_fileVolumes));
    m_volumeCard->addView("showRates", tr("Damage rate"), m_fileRates, legendOf(*m_fileRates));
    for (const FilesChart* chart : {m_fileVolumes, m_fileRates})
        connect(chart, &FilesChart::runWanted, this, &AuditOverview::runWanted);
    connect(m_days, &DaysChart::zoomed, this, [this, zoomHint, resetZoom](bool zoomedIn) {
        if (resetZoom->hasFocus())
            m_days->setFocus();
        zoomHint->setVisible(!zoomedIn);
        resetZoom->setVisible(zoomedIn);
    });
    connect(resetZoom, &QPushButton::clicked, m_days, &DaysChart::resetZoom);
    connect(m_days, &DaysChart::picked, this, [this](DaySpan days) { pick(&AuditPicks::days, days); });
}

void AuditOverview::fillDamageCard()
{
    m_kinds->setAccessibleName(KindsChart::title());
    m_columns->setAccessibleName(tr("Damage by column"));
    m_damageCard->addView("showByKind", KindsChart::title(), m_kinds);
    m_damageCard->addView("showByColumn", tr("By column"), m_columns);
    connect(m_kinds, &KindsChart::picked, this, [this](KindSet kinds) { pick(&AuditPicks::kinds, kinds); });
    connect(m_columns, &DamagedColumnsChart::picked, this,
            [this](const QString& column) { pick(&AuditPicks::column, column); });
}

QWidget* AuditOverview::makeTables()
{
    auto* tables = new TabbedCard;
    m_runsTab = tables->addView(
        "auditRunCount", {}, m_runs,
        {nullptr, auditHint(tr("Click a bar to filter; double-click a run for its decisions"))});
    m_feedsTab = tables->addView("showFeedQuality", {}, m_feeds,
                                 {nullptr, auditHint(tr("Double-click a feed to see only its files"))});
    const auto removes = [this, tables]<typename Value>(QPushButton* chip, Value AuditPicks::* what) {
        tables->addChip(chip);
        connect(chip, &QPushButton::clicked, this, [this, tables, what] {
            tables->shownView()->setFocus();
            pick(what, Value{});
        });
    };
    removes(m_daysChip, &AuditPicks::days);
    removes(m_kindsChip, &AuditPicks::kinds);
    removes(m_flagChip, &AuditPicks::flag);
    connect(m_runs, &RunTable::runWanted, this, &AuditOverview::runWanted);
    removes(m_columnChip, &AuditPicks::column);
    connect(m_runs, &RunTable::orderWanted, this, [this](RunColumn column, Qt::SortOrder order) {
        AuditPicks picks = m_view->picks;
        picks.sortedBy = column;
        picks.order = order;
        emit picksWanted(picks);
    });
    connect(m_feeds, &FeedQualityTable::feedWanted, this, &AuditOverview::feedWanted);
    return tables;
}

void AuditOverview::setView(const SharedAuditView& view)
{
    m_view = view;
    showTotals();
    showCallOuts();
    showChips();
    m_days->setDays(view->days, view->range, view->picks.days);
    m_kinds->setFindings(view->kinds, view->picks.kinds);
    m_columns->setColumns(view->columns, view->picks.column);
    m_fileVolumes->setView(view);
    m_fileRates->setView(view);
    m_runs->setView(view);
    m_feeds->setView(view);
}

void AuditOverview::showTotals()
{
    const AuditTotals& totals = m_view->totals;
    const AuditCounts& counts = totals.counts;
    m_files->setCaption(tr("file(s)", nullptr, pluralOf(counts.files)));
    m_files->setCount(counts.files);
    m_rawLines->setCount(counts.rawLines);
    m_records->setCount(counts.records);
    m_healed->setCaption(tr("healed (%1)").arg(percentText(counts.healedShare())));
    m_healed->setCount(counts.healed);
    m_heldBack->setCount(counts.toReview + counts.quarantined);
    m_attention->setCaption(tr("need(s) attention", nullptr, pluralOf(totals.needAttention)));
    m_attention->setCount(totals.needAttention, Tone::Bad);
}

void AuditOverview::showCallOuts()
{
    const Count gaps = m_view->unreconciled;
    m_gaps->setText(gaps == 0
                        ? QString()
                        : u"✕ "_s + tr("The counts of %Ln run(s) do not add up.", nullptr, pluralOf(gaps)));
    const auto jumps = static_cast<Count>(m_view->jumps.size());
    m_jumps->setText(jumps == 0 ? QString() : u"▲ "_s + damageJumpText(*m_view->jumps.back()));
    m_allJumps->setText(tr("Show all %1").arg(numberText(jumps)));
    m_allJumps->setVisible(jumps > 1 && m_view->picks.flag != AuditFilter::Flag::DamageJump);
}

void AuditOverview::showChips()
{
    m_runsTab->setText(tr("%Ln run(s)", nullptr, pluralOf(std::ssize(m_view->runs))));
    const QString feeds = tr("%Ln feed(s)", nullptr, pluralOf(std::ssize(m_view->feeds)));
    const Count worse =
        std::ranges::count_if(m_view->feeds, [](const FeedQuality& feed) { return feed.jump != nullptr; });
    m_feedsTab->setText(worse == 0 ? feeds
                                   : tr("%1, %Ln getting worse", nullptr, pluralOf(worse)).arg(feeds));
    const QStringList texts = pickTexts(m_view->picks);
    showFilterChip(*m_daysChip, texts[0]);
    showFilterChip(*m_kindsChip, texts[1]);
    showFilterChip(*m_flagChip, texts[2]);
    showFilterChip(*m_columnChip, texts[3]);
}

QStringList AuditOverview::pickedTexts() const
{
    QStringList texts = pickTexts(m_view->picks);
    texts.removeAll(QString());
    return texts;
}

QPicture AuditOverview::picture(const QStringList& filters) const
{
    const QStringList subject = QStringList{m_days->shownDays().text()} + filters + pickedTexts();
    return pictureOfCharts(*static_cast<BarChart*>(m_volumeCard->shownView()),
                           *static_cast<BarChart*>(m_damageCard->shownView()), subject.join(u"  ·  "_s));
}

} // namespace rowmend
