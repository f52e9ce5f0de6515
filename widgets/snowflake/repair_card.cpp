#include "widgets/snowflake/repair_card.h"

#include "engine/base/qt/qt_text.h"
#include "engine/snowflake/snowflake_messages.h"
#include "engine/text/utf8.h"
#include "widgets/forms/form_controls.h"

namespace rowmend {
namespace {

// Formats a valid payload like its repair. A byte that is not UTF-8 is shown in hex, such as ‹E9›.
QString sentText(const LoggedError& error)
{
    constexpr std::size_t mostShown = 100'000;
    const auto payload = error.payload.size() < mostShown ? readPayload(error.payload) : std::nullopt;
    const std::string bytes = payload ? payloadJson(*payload, false) : error.payload.substr(0, mostShown);
    std::string text;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t begin = at;
        text += readCodePoint(bytes, at) >= 0
                    ? bytes.substr(begin, at - begin)
                    : "‹" + QByteArray(1, bytes[begin]).toHex().toUpper().toStdString() + "›";
    }
    return toQt(text);
}

} // namespace

RepairCard::RepairCard()
    : ListCard(tr("Repair"), "repairVerdict", "noRepair"),
      m_dismiss(addButton("dismissRow", tr("Dism&iss…"))),
      m_reinsert(withRole(addButton("reinsertRow", tr("Rein&sert")), "primary")),
      m_sent(codeView("sentPayload", tr("As it was sent"))),
      m_repair(codeView("repairedPayload", tr("As it will be reinserted")))
{
    auto* sides = new QWidget;
    QHBoxLayout* row = rowIn(sides, {10, 6, 10, 4}, 10);
    for (QPlainTextEdit* side : {m_sent, m_repair}) {
        QVBoxLayout* column = columnIn(nullptr, {}, 3);
        column->addWidget(plainLabel("caption", side->accessibleName()));
        column->addWidget(side, 1);
        row->addLayout(column, 1);
    }
    setContent(sides);
    connect(m_repair, &QPlainTextEdit::textChanged, this, [this] {
        judge();
        emit edited(m_repair->toPlainText());
    });
    connect(m_reinsert, &QPushButton::clicked, this, &RepairCard::reinsertionWanted);
    connect(m_dismiss, &QPushButton::clicked, this, &RepairCard::dismissalWanted);
}

void RepairCard::showRow(const ErrorRow& row, const std::string& repair, const WarehouseTable& table)
{
    const QSignalBlocker quiet(m_repair);
    m_table = table;
    m_explanation = oneLineOf(row.error.message) + QStringLiteral(" · ") + payloadText(row);
    m_sent->setToolTip(plainToolTip(toQt(row.error.origin)));
    m_sent->setPlainText(sentText(row.error));
    m_repair->setPlainText(row.canBeReinserted() ? toQt(repair) : QString());
    m_repair->setReadOnly(!row.canBeReinserted());
    judge();
}

void RepairCard::judge()
{
    const RepairVerdict verdict = m_repair->isReadOnly()
                                      ? RepairVerdict()
                                      : judgeRepair(m_repair->toPlainText().toStdString(), m_table);
    m_reinsert->setEnabled(verdict.mayBeReinserted);
    if (!verdict.mayBeReinserted)
        showContent(
            {m_repair->isReadOnly() ? tr("Cannot be reinserted") : tr("Needs a correction"), Tone::Bad});
    else
        showContent(verdict.remark.isEmpty() ? Badge{tr("Fits the table"), Tone::Good}
                                             : Badge{tr("May be rejected again"), Tone::Warning});
    setFootnote((m_explanation + u'\n' + verdict.remark).trimmed());
}

} // namespace rowmend
