#include "widgets/snowflake/cost_dialog.h"

#include "engine/snowflake/cost.h"
#include "widgets/charts/bar_chart.h"

namespace rowmend {
namespace {

constexpr Volume exampleVolume{10, 288};

} // namespace

CostDialog::CostDialog(const Workspace& workspace, QWidget* parent)
    : FormDialog("costDialog", tr("Snowpipe or COPY"), parent), m_form(formIn(nullptr)),
      m_gigabytes(addAmount("costGigabytes", tr("&GB a day, uncompressed"), exampleVolume.gigabytesPerDay)),
      m_runs(addAmount("costRuns", tr("COPY &runs a day"), exampleVolume.runsPerDay)),
      m_runSeconds(addAmount("costRunSeconds", tr("&Seconds a run"), CostRates().runSeconds)),
      m_suspendSeconds(addAmount("costSuspend", tr("Seconds to &auto-suspend"), CostRates().suspendSeconds)),
      m_hourly(addAmount("costHourly", tr("&Warehouse credits an hour"), CostRates().creditsPerHour)),
      m_perGigabyte(
          addAmount("costPerGigabyte", tr("Snow&pipe credits a GB"), CostRates().creditsPerGigabyte)),
      m_source(
          named(paragraph("caption",
                          tr("The volume is an example: the audit has no delivery in the last 30 days.")),
                "costSource")),
      m_chart(new PlainChart("costChart", tr("Credits a day")))
{
    m_form->addRow(m_source);
    QFrame* frame = card();
    QVBoxLayout* column = columnIn(frame, {10, 8, 10, 6}, 2);
    column->addWidget(plainLabel("strong", tr("Credits a day")));
    column->addWidget(m_chart, 1);
    QHBoxLayout* body = rowIn(nullptr, {}, 20);
    body->addLayout(m_form);
    body->addWidget(frame, 1);
    QPushButton* close = rejectButton("closeCost", tr("Close"));
    layOut(tr("What loading costs"), body, {close}, 0, {46, 28});
    refresh();
    m_reader.start([workspace](const Control&) { return volumeInAudit(workspace, {}); },
                   [this](const std::optional<Volume>& volume) {
                       if (!volume || m_gigabytes->isModified() || m_runs->isModified())
                           return;
                       m_gigabytes->setText(amountText(volume->gigabytesPerDay));
                       m_runs->setText(amountText(volume->runsPerDay));
                       m_source->setText(tr("The volume is that of the audit’s last 30 days."));
                   });
}

QLineEdit* CostDialog::addAmount(const char* name, const QString& title, double amount)
{
    auto* edit = named(new QLineEdit(amountText(amount)), name);
    edit->setAlignment(Qt::AlignRight);
    edit->setFixedWidth(6 * fontMetrics().height());
    addField(*m_form, title, edit);
    connect(edit, &QLineEdit::textChanged, this, &CostDialog::refresh);
    return edit;
}

void CostDialog::refresh()
{
    bool areValid = true;
    const auto amountIn = [&](const QLineEdit* edit) {
        bool isNumber = false;
        const double amount = QLocale().toDouble(edit->text(), &isNumber);
        areValid = areValid && isNumber && amount >= 0 && amount < 1e9;
        return amount;
    };
    const Volume volume{amountIn(m_gigabytes), amountIn(m_runs)};
    const CostRates rates{amountIn(m_runSeconds), amountIn(m_suspendSeconds), amountIn(m_hourly),
                          amountIn(m_perGigabyte)};
    if (!areValid || rates.creditsPerGigabyte == 0) {
        m_chart->setBars({});
        showBadge(m_message, {tr("Give a number in each field, none below zero, and a price for Snowpipe."),
                              Tone::Warning});
        return;
    }
    const Cost cost = costOf(volume, rates);
    const double highest = std::max(cost.byPipe, cost.byCopy);
    Bars bars{.unit = std::max(Bars::smallAmounts, std::pow(10, std::floor(std::log10(highest)) - 6))};
    for (const auto& [method, credits] :
         {std::pair(QStringLiteral("Snowpipe"), cost.byPipe), {QStringLiteral("COPY"), cost.byCopy}}) {
        const QString text = tr("%1: %2").arg(method, creditsText(credits));
        // The smaller bar stays visible.
        const double shown = credits > 0 ? std::max(credits, highest / 100) : 0;
        bars.bars.push_back(
            {method + u'\n' + creditsText(credits),
             text,
             {{{std::llround(shown / bars.unit), credits < highest ? Tone::Good : Tone::Neutral}}}});
    }
    m_chart->setBars(bars);
    showBadge(m_message, {costText(cost), Tone::Accent});
}

} // namespace rowmend
