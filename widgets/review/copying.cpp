#include "widgets/review/copying.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rowmend {
namespace {

class Copying {
    Q_DECLARE_TR_FUNCTIONS(rowmend::Copying)

public:
    static QString outcomeText(const CopyRequest& request, const Copied& copied)
    {
        if (copied.tooLarge)
            return tr("Nothing copied: the limit is %1 rows and %2 MiB. Select less, or save the healed "
                      "file.")
                .arg(numberText(mostCopiedRows), numberText(mostCopiedBytes / mebibyte));
        if (copied.rows == 0)
            return tr("Nothing copied: no record comes of these lines. Copy the raw lines instead.");
        const CellRange& range = request.range;
        QString text = tr("Copied %Ln record(s)", nullptr, pluralOf(copied.rows));
        if (request.raw)
            text = tr("Copied %Ln raw line(s)", nullptr, pluralOf(copied.rows));
        else if (range.firstColumn >= 0)
            text = tr("Copied %Ln cell(s)", nullptr,
                      pluralOf(copied.rows * (range.lastColumn - range.firstColumn + 1)));
        return copied.guarded ? tr("%1, with an apostrophe before what would paste as a formula").arg(text)
                              : text;
    }
};

CopyRequest copyRequestOf(const ReviewSession& session, CopyWhat what)
{
    const ShownRow& row = *session.selection();
    const int column = session.selectedColumn();
    CopyRequest request{
        .range = session.range().value_or(CellRange{row.pieceFirstLine, row.pieceLastLine, column, column}),
        .raw = what == CopyWhat::RawLines || (what == CopyWhat::Selection && session.cursor().inRaw)};
    if (what == CopyWhat::Records)
        request.range.firstColumn = request.range.lastColumn = -1;
    if (!session.range())
        request.candidate = session.chosenCandidate();
    else if (session.showsOnlyMatching())
        request.only = session.filter();
    return request;
}

} // namespace

void copyToClipboard(ReviewSession& session, CopyWhat what)
{
    session.enqueue([&session, what](Turn turn) {
        if (!session.selection())
            return;
        const CopyRequest request = copyRequestOf(session, what);
        session.read(
            turn,
            [request](const Review& review, const Control& control) {
                return copyRange(review, request, control);
            },
            [&session, request](const Copied& copied) {
                if (copied.rows > 0)
                    QGuiApplication::clipboard()->setText(copied.text);
                emit session.reported(Copying::outcomeText(request, copied));
            });
    });
}

} // namespace rowmend
