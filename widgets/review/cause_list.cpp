#include "widgets/review/cause_list.h"

#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/review/cause_job.h"

namespace rowmend {
namespace {

Badge tallyBadge(const CauseTally& tally)
{
    if (tally.toReview > 0)
        return {CauseList::tr("%1 to review").arg(numberText(tally.toReview)), Tone::Warning};
    if (tally.quarantined > 0)
        return {CauseList::tr("%1 quarantined").arg(numberText(tally.quarantined)), Tone::Bad};
    return {CauseList::tr("%1 healed").arg(numberText(tally.delivered)), Tone::Accent};
}

class CauseRow : public QFrame {
public:
    CauseRow(ReviewSession& session, Cause cause)
        : m_session(session), m_cause(std::move(cause)), m_state(named(plainLabel("pill"), "causeState")),
          m_text(named(paragraph("strong"), "causeText"))
    {
        named(withRole(this, "card"), "causeRow");
        setAccessibleName(kindTitle(m_cause.kind));
        QHBoxLayout* row = rowIn(this, {14, 5, 14, 5}, 8);
        row->addWidget(m_state, 0, Qt::AlignVCenter);
        row->addWidget(m_text, 1);
        QPushButton* show = addButton("showCause", CauseList::tr("Go to these records, one after another"));
        show->setText(CauseList::tr("Show"));
        show->show();
        connect(show, &QPushButton::clicked, this,
                [this] { m_session.setFilter({.kinds = {m_cause.kind}}); });
        m_accept =
            addStep("acceptCause", acceptCause,
                    CauseList::tr("Load each as its likeliest reading. One Undo takes them all back."));
        m_quarantine = addStep("quarantineCause", quarantineCause,
                               CauseList::tr("Keep them out of the load. One Undo takes them all back."));
        m_reset = addStep("resetCause", resetCause,
                          CauseList::tr("Take back your decisions on them, and let Rowmend’s stand"));
        m_reset->setText(CauseList::tr("Reset all"));
        connect(&session, &ReviewSession::summaryChanged, this, &CauseRow::count);
        m_state->hide();
        count();
    }

private:
    QPushButton* addButton(const char* name, const QString& tip)
    {
        auto* button = named(new QPushButton(this), name);
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(tip);
        button->hide();
        layout()->addWidget(button);
        return button;
    }

    QPushButton* addStep(const char* name, Change (*step)(const Review&, Kind), const QString& tip)
    {
        QPushButton* button = addButton(name, tip);
        connect(button, &QPushButton::clicked, this, [this, step] {
            m_session.decide(
                [step, kind = m_cause.kind](const Review& review, LineNumber) { return step(review, kind); });
        });
        return button;
    }

    void count()
    {
        if (!m_session.canDecide())
            return;
        const Review& review = *m_session.review();
        // The sentence describes what was found, whatever has been decided since.
        m_text->setText(
            causeText(m_cause, review.inspection().summary().ledger.findings[indexOf(m_cause.kind)]));
        m_counter.start([review, kind = m_cause.kind](
                            const Control& control) { return tallyCause(review, kind, control); },
                        [this](const CauseTally& tally) { showTally(tally); });
    }

    void showTally(const CauseTally& tally)
    {
        showBadge(m_state, tallyBadge(tally));
        setAccessibleDescription(m_text->text() + u' ' + m_state->text());
        m_accept->setText(CauseList::tr("Accept all %1").arg(numberText(tally.acceptable)));
        m_accept->setVisible(tally.acceptable > 0);
        m_quarantine->setText(CauseList::tr("Quarantine all %1").arg(numberText(tally.quarantinable)));
        m_quarantine->setVisible(tally.quarantinable > 0);
        m_reset->setVisible(tally.decided > 0);
    }

    ReviewSession& m_session;
    Cause m_cause;
    QLabel* m_state;
    QLabel* m_text;
    QPushButton* m_accept = nullptr;
    QPushButton* m_quarantine = nullptr;
    QPushButton* m_reset = nullptr;
    JobRunner m_counter;
};

} // namespace

CauseList::CauseList(ReviewSession& session) : m_session(session)
{
    columnIn(this, {}, 4);
    hide();
    connect(&session, &ReviewSession::summaryChanged, this, &CauseList::follow);
}

void CauseList::follow()
{
    const std::vector<Cause> causes =
        m_session.canDecide() ? m_session.summary().causes : std::vector<Cause>();
    if (std::exchange(m_causes, causes) == causes)
        return;
    qDeleteAll(std::exchange(m_rows, {}));
    for (const Cause& cause : causes)
        layout()->addWidget(m_rows.emplace_back(new CauseRow(m_session, cause)));
    setVisible(!causes.empty());
}

} // namespace rowmend
