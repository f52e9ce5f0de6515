#include "widgets/review/decider.h"

#include "engine/jobs/messages/file_messages.h"
#include "widgets/review/field_editor.h"
#include "widgets/review/split_dialog.h"

#include <QMessageBox>

namespace rowmend {
namespace {

void openUntilRestart(QDialog* dialog, const ReviewSession& session)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // After a restart, the dialog's answer would refer to lines that are no longer shown.
    QObject::connect(&session, &ReviewSession::restarted, dialog,
                     [dialog] { dialog->done(QDialog::Rejected); });
    dialog->open();
}

QString alikeText(const Decision& suggestion, const Dialect& dialect)
{
    const QString kind = kindTitle(suggestion.kind);
    const auto column = static_cast<std::size_t>(suggestion.ruleColumn());
    const QString what =
        column < dialect.width()
            ? Decider::tr("%1, in the column %2").arg(kind, showValue(dialect.columns[column]).text)
            : kind;
    return what + QStringLiteral("\n\n") +
           Decider::tr("Each of them will load as its likeliest reading. One Undo takes them all back.");
}

} // namespace

void answerWithDialogs(Decider& decider, ReviewSession& session, QWidget& page)
{
    QObject::connect(&decider, &Decider::draftReady, &page, [&](const RecordDraft& draft) {
        auto* editor = new FieldEditor(draft, session.review()->dialect(), &page);
        QObject::connect(editor, &QDialog::accepted, &decider, [&decider, editor, line = draft.line] {
            decider.saveEdit(line, editor->records());
        });
        openUntilRestart(editor, session);
    });
    QObject::connect(&decider, &Decider::splitPlaceWanted, &page, [&](const SharedRow& row) {
        auto* picker = new SplitDialog(*session.review(), row, &page);
        QObject::connect(picker, &QDialog::accepted, &decider,
                         [&decider, picker] { decider.editSplitAt(picker->bytes()); });
        openUntilRestart(picker, session);
    });
    QObject::connect(&decider, &Decider::alikeCounted, &page, [&](const Decision& suggestion, Count count) {
        auto* box = named(new QMessageBox(&page), "alikeQuestion");
        box->setWindowTitle(Decider::tr("Accept all like this"));
        box->setTextFormat(Qt::PlainText);
        box->setText(Decider::tr("Accept %Ln suggestion(s)?", nullptr, pluralOf(count)) +
                     QStringLiteral("\n\n") + alikeText(suggestion, session.review()->dialect()));
        auto* confirm = withRole(pushButton("confirmAlike", Decider::tr("Accept all")), "primary");
        box->addButton(confirm, QMessageBox::AcceptRole);
        box->setDefaultButton(confirm);
        box->setEscapeButton(box->addButton(Decider::tr("Cancel"), QMessageBox::RejectRole));
        QObject::connect(confirm, &QPushButton::clicked, &decider,
                         [&decider, suggestion] { decider.acceptAlike(suggestion); });
        openUntilRestart(box, session);
    });
}

} // namespace rowmend
