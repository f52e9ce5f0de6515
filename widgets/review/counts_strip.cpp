#include "widgets/review/counts_strip.h"

#include "engine/jobs/messages/file_messages.h"

namespace rowmend {
namespace {

QString ledgerText(const Ledger& ledger)
{
    const auto lines = [&](Fate fate) { return numberText(ledger.linesOf(fate)); };
    return CountsStrip::tr("Header: %1\nClean: %2\nHealed: %3\nTo review: %4\nQuarantined: %5\nDropped: "
                           "%6\nRaw lines in all: %7")
        .arg(lines(Fate::Header), lines(Fate::Clean), lines(Fate::Healed), lines(Fate::ToReview),
             lines(Fate::Quarantined), lines(Fate::Dropped), numberText(ledger.rawLines));
}

} // namespace

CountsStrip::CountsStrip(const ReviewSession& session)
    : m_session(session), m_rawLines(new Figure("rawLinesCount", "figure", tr("raw lines"))),
      m_records(new Figure("recordsCount", "figure", tr("records out"))),
      m_healed(new Figure("healedCount", "figure", tr("healed"))),
      m_toReview(new Figure("toReviewCount", "figure", tr("to review"))),
      m_quarantined(new Figure("quarantinedCount", "figure", tr("quarantined"))),
      m_ledger(named(plainLabel("pill"), "ledgerState")), m_dialect(named(paragraph("muted"), "dialect"))
{
    withRole(this, "card");
    QHBoxLayout* row = rowIn(this, {14, 7, 14, 7}, 24);
    addWidgets(*row, {m_rawLines, m_records, m_healed, m_toReview, m_quarantined});
    row->addWidget(m_ledger, 0, Qt::AlignVCenter);
    m_dialect->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(m_dialect, 1);
    connect(&session, &ReviewSession::summaryChanged, this, &CountsStrip::refresh);
}

void CountsStrip::refresh()
{
    const Review* review = m_session.review();
    if (review == nullptr)
        return;
    const Ledger& ledger = m_session.summary().ledger;
    m_rawLines->setCount(ledger.rawLines);
    m_records->setCount(ledger.records);
    m_healed->setCount(ledger.healed);
    m_toReview->setCount(ledger.toReview, Tone::Warning);
    m_quarantined->setCount(ledger.quarantined, Tone::Bad);
    if (m_session.showsAnswerPreview())
        showBadge(m_ledger, {m_session.summary().finished ? tr("Preview") : tr("Preview of the file’s start"),
                             Tone::Accent});
    else if (m_session.question() != nullptr)
        showBadge(m_ledger, FileList::badgeOf(*m_session.file()));
    else if (!m_session.summary().finished)
        showBadge(m_ledger, {tr("Still inspecting…"), Tone::Accent});
    else if (!ledger.balances())
        showBadge(m_ledger, {tr("The lines do not add up"), Tone::Bad});
    else if (isIncomplete(*review))
        showBadge(m_ledger, {tr("The file is incomplete"), Tone::Bad});
    else if (std::ranges::any_of(review->controlTotals(), [](const ControlTotal& total) {
                 return total.result < ControlTotal::Result::Differs;
             }))
        showBadge(m_ledger, {tr("✓ Every line accounted for, and the total agrees"), Tone::Good});
    else
        showBadge(m_ledger, {tr("✓ Every line accounted for"), Tone::Good});
    m_ledger->setToolTip(plainToolTip((QStringList(ledgerText(ledger)) + totalsText(*review)).join(u'\n')));
    m_dialect->setText(dialectText(review->inspection()));
}

} // namespace rowmend
