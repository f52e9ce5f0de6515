#include "widgets/audit/audit_report.h"

#include "widgets/audit/audit_export.h"
#include "widgets/audit/days_chart.h"
#include "widgets/audit/kinds_chart.h"
#include "widgets/audit/run_table.h"
#include "widgets/common/icons.h"

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

// `extras` follow the title in its row. A null among them adds a stretch.
QFrame* auditCard(QLabel* title, const QWidgetList& extras, QWidget* content)
{
    auto* heading = withRole(new QFrame, "cardTitle");
    heading->setFixedHeight(heading->fontMetrics().height() + 18);
    QHBoxLayout* row = rowIn(heading, {10, 0, 8, 0}, 6);
    row->addWidget(title);
    row->addSpacing(4);
    for (QWidget* extra : extras) {
        if (extra == nullptr)
            row->addStretch();
        else
            row->addWidget(extra, 0, Qt::AlignVCenter);
    }
    QFrame* frame = card();
    QVBoxLayout* column = columnIn(frame, {0, 0, 0, 4}, 0);
    column->addWidget(heading);
    column->addWidget(content, 1);
    return frame;
}

// The hint shrinks if the row is too narrow.
QLabel* auditHint(const QString& text)
{
    QLabel* hint = plainLabel("caption", text);
    hint->setMinimumWidth(1);
    return hint;
}

QPushButton* filterChip(const char* name)
{
    auto* chip = withRole(named(new QPushButton(iconNamed("close"), {}), name), "chip");
    chip->setIconSize({12, 12});
    chip->setToolTip(AuditReport::tr("Remove this filter"));
    return chip;
}

void showFilterChip(QPushButton& chip, const QString& text)
{
    chip.setText(withoutMnemonics(text));
    chip.setAccessibleName(AuditReport::tr("Remove the filter %1").arg(text));
    chip.setVisible(!text.isEmpty());
}

QStringList pickTexts(const AuditPicks& picks)
{
    const QStringList flags{
        {}, AuditReport::tr("More heals than usual"), AuditReport::tr("Counts do not add up")};
    return {picks.days.isValid() ? picks.days.text() : QString(),
            picks.kinds.empty() ? QString() : KindsChart::titleOf(picks.kinds),
            flags[static_cast<int>(picks.flag)]};
}

} // namespace

AuditReport::AuditReport()
    : m_files(new Figure("auditFiles", "total", {})),
      m_rawLines(new Figure("auditRawLines", "total", tr("raw lines"))),
      m_records(new Figure("auditRecords", "total", tr("records out"))),
      m_healed(new Figure("auditHealed", "total", {})),
      m_heldBack(new Figure("auditHeldBack", "total", tr("held back"))),
      m_attention(new Figure("auditAttention", "total", {})), m_gaps(new CallOut("auditGaps", Tone::Bad)),
      m_jumps(new CallOut("auditJump", Tone::Warning)), m_days(named(new DaysChart, "daysChart")),
      m_kinds(named(new KindsChart, "kindsChart")), m_runCount(named(plainLabel("strong"), "auditRunCount")),
      m_daysChip(filterChip("daysChip")), m_kindsChip(filterChip("kindsChip")),
      m_flagChip(filterChip("flagChip")), m_runs(new RunTable)
{
    m_records->setToolTip(tr("Only of the files that were delivered"));
    QVBoxLayout* column = columnIn(this, {}, 8);
    column->addLayout(makeTotals());
    addCallOuts(*column);
    column->addLayout(makeCharts(), 1);
    column->addWidget(makeRuns(), 1);
}

template <typename Value>
void AuditReport::pick(Value AuditPicks::* what, Value value)
{
    AuditPicks picks = m_view->picks;
    picks.*what = value;
    emit picksWanted(picks);
}

QLayout* AuditReport::makeTotals()
{
    m_attention->setToolTip(tr("Files whose latest run did not deliver, or held records back"));
    QHBoxLayout* row = rowIn(nullptr, {}, 8);
    for (Figure* figure : {m_files, m_rawLines, m_records, m_healed, m_heldBack, m_attention}) {
        figure->layout()->setContentsMargins(14, 7, 8, 8);
        row->addWidget(withRole(figure, "card"), 1);
    }
    return row;
}

void AuditReport::addCallOuts(QVBoxLayout& column)
{
    connect(m_gaps->addLink("showGaps", tr("Show only these")), &QPushButton::clicked, this,
            [this] { pick(&AuditPicks::flag, AuditFilter::Flag::Unreconciled); });
    connect(m_jumps->addLink("openJump", tr("Open that run")), &QPushButton::clicked, this,
            [this] { emit runWanted(*m_view->jumps.back()->run); });
    m_allJumps = m_jumps->addLink("showJumps", {});
    connect(m_allJumps, &QPushButton::clicked, this,
            [this] { pick(&AuditPicks::flag, AuditFilter::Flag::HealJump); });
    column.addWidget(m_gaps);
    column.addWidget(m_jumps);
}

QLayout* AuditReport::makeCharts()
{
    QWidgetList extras;
    for (const Badge& entry : DaysChart::legend()) {
        auto* swatch = withRole(new QFrame, "swatch");
        swatch->setFixedSize(9, 9);
        setTone(swatch, entry.tone);
        extras << swatch << auditHint(entry.text + u"  "_s);
    }
    QLabel* zoomHint = auditHint(tr("Drag or scroll to zoom"));
    auto* resetZoom = withRole(pushButton("resetZoom", tr("Reset zoom")), "link");
    extras << nullptr << zoomHint << resetZoom;
    m_days->setAccessibleName(DaysChart::title());
    m_kinds->setAccessibleName(KindsChart::title());
    connect(m_days, &DaysChart::zoomed, this, [this, zoomHint, resetZoom](bool zoomedIn) {
        if (resetZoom->hasFocus())
            m_days->setFocus();
        zoomHint->setVisible(!zoomedIn);
        resetZoom->setVisible(zoomedIn);
    });
    connect(resetZoom, &QPushButton::clicked, m_days, &DaysChart::resetZoom);
    connect(m_days, &DaysChart::picked, this, [this](DaySpan days) { pick(&AuditPicks::days, days); });
    connect(m_kinds, &KindsChart::picked, this, [this](KindSet kinds) { pick(&AuditPicks::kinds, kinds); });

    QHBoxLayout* row = rowIn(nullptr, {}, 8);
    row->addWidget(auditCard(plainLabel("strong", DaysChart::title()), extras, m_days), 3);
    row->addWidget(auditCard(plainLabel("strong", KindsChart::title()), {nullptr}, m_kinds), 2);
    return row;
}

QWidget* AuditReport::makeRuns()
{
    const auto removes = [this]<typename Value>(QPushButton* chip, Value AuditPicks::* what) {
        connect(chip, &QPushButton::clicked, this, [this, what] {
            m_runs->setFocus();
            pick(what, Value{});
        });
    };
    removes(m_daysChip, &AuditPicks::days);
    removes(m_kindsChip, &AuditPicks::kinds);
    removes(m_flagChip, &AuditPicks::flag);
    connect(m_runs, &RunTable::runWanted, this, &AuditReport::runWanted);
    return auditCard(m_runCount,
                     {m_daysChip, m_kindsChip, m_flagChip, nullptr,
                      auditHint(tr("Click a bar to filter; double-click a run for its decisions"))},
                     m_runs);
}

void AuditReport::setView(const SharedAuditView& view)
{
    m_view = view;
    showTotals();
    showCallOuts();
    showChips();
    m_days->setDays(view->days, view->range, view->picks.days);
    m_kinds->setFindings(view->kinds, view->picks.kinds);
    m_runs->setView(view);
}

void AuditReport::showTotals()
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

void AuditReport::showCallOuts()
{
    const Count gaps = m_view->unreconciled;
    m_gaps->setText(gaps == 0
                        ? QString()
                        : u"✕ "_s + tr("The counts of %Ln run(s) do not add up.", nullptr, pluralOf(gaps)));
    const auto jumps = static_cast<Count>(m_view->jumps.size());
    m_jumps->setText(jumps == 0 ? QString() : u"▲ "_s + healJumpText(*m_view->jumps.back()));
    m_allJumps->setText(tr("Show all %1").arg(numberText(jumps)));
    m_allJumps->setVisible(jumps > 1 && m_view->picks.flag != AuditFilter::Flag::HealJump);
}

void AuditReport::showChips()
{
    m_runCount->setText(tr("%Ln run(s)", nullptr, pluralOf(static_cast<Count>(m_view->runs.size()))));
    const QStringList texts = pickTexts(m_view->picks);
    showFilterChip(*m_daysChip, texts[0]);
    showFilterChip(*m_kindsChip, texts[1]);
    showFilterChip(*m_flagChip, texts[2]);
}

QPicture AuditReport::picture(const QStringList& filters) const
{
    QStringList subject = QStringList{m_days->shownDays().text()} + filters + pickTexts(m_view->picks);
    subject.removeAll(QString());
    return pictureOfCharts(*m_days, *m_kinds, subject.join(u"  ·  "_s));
}

} // namespace rowmend
