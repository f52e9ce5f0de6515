#include "widgets/files/file_view.h"

#include "widgets/files/file_list.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

int rowHeightFor(const QFontMetrics& metrics)
{
    return (2 * metrics.height()) + 18;
}

// Returns the area of the cross that cancels a pending file, or removes any other.
QRect crossIn(const QRect& row)
{
    constexpr int side = 22;
    return {row.right() - side - 2, row.top() + 4, side, side};
}

class FileDelegate : public QStyledItemDelegate {
public:
    FileDelegate(const FileList& files, QObject* parent) : QStyledItemDelegate(parent), m_files(files) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {1, rowHeightFor(option.fontMetrics)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const SourceFile& file = *m_files.at(index.row());
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected || hovered)
            paintRounded(*painter, option.rect.adjusted(0, 1, 0, -1), 6,
                         colours()[selected ? Tone::Accent : Tone::Neutral].wash);
        const bool hasCross = hovered || file.stage == SourceFile::Stage::Inspecting;
        const int line = option.fontMetrics.height();
        const QRect inner = option.rect.adjusted(8, 6, -8, -6);
        const QRect name(inner.left(), inner.top(), inner.width() - (hasCross ? 18 : 0), line);
        painter->setFont(option.font);
        painter->setPen(colours().text);
        painter->drawText(name, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(file.name, Qt::ElideMiddle, name.width()));
        painter->setPen(colours().muted);
        if (hasCross)
            painter->drawText(crossIn(option.rect), Qt::AlignCenter, u"×"_s);
        paintStatus(*painter, inner.adjusted(0, line + 3, 0, 0), file);
        painter->restore();
    }

private:
    static void paintStatus(QPainter& painter, QRect room, const SourceFile& file)
    {
        const QFont font = painter.font();
        if (file.bytes >= 0) {
            const QString size = QLocale().formattedDataSize(file.bytes, file.bytes < 10'000'000 ? 1 : 0,
                                                             QLocale::DataSizeSIFormat);
            painter.setFont(smallFont(font));
            painter.drawText(room, Qt::AlignVCenter, size);
            room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(size) + 8);
            painter.setFont(font);
        }
        if (file.stage != SourceFile::Stage::Inspecting) {
            paintPill(painter, room, FileList::badgeOf(file));
            return;
        }
        QRectF bar(room.left(), room.center().y() - 2, room.width(), 6);
        paintRounded(painter, bar, 3, colours()[Tone::Accent].pill);
        bar.setWidth(std::max(bar.height(), bar.width() * file.progress));
        paintRounded(painter, bar, 3, colours()[Tone::Accent].solid);
    }

    const FileList& m_files;
};

} // namespace

FileView::FileView(FileList& files) : m_files(files)
{
    named(this, "fileList")->setAccessibleName(tr("Files"));
    setModel(&files);
    setItemDelegate(new FileDelegate(files, this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    viewport()->setAttribute(Qt::WA_Hover);
    setSelectionMode(ExtendedSelection);
    setSelectionModel(&files.selection());
    connect(&files, &FileList::currentUpdated, this, &QWidget::updateGeometry);
    connect(&files, &FileList::rowsInserted, this, &QWidget::updateGeometry);
    connect(&files.selection(), &QItemSelectionModel::currentChanged, this, &FileView::revealCurrent,
            Qt::QueuedConnection);
}

void FileView::revealCurrent()
{
    scrollTo(currentIndex());
}

// The list shrinks when the findings appear below it.
void FileView::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    revealCurrent();
}

QSize FileView::sizeHint() const
{
    constexpr int mostRows = 12;
    return {1, std::min(m_files.rowCount(), mostRows) * rowHeightFor(fontMetrics())};
}

QSize FileView::minimumSizeHint() const
{
    return sizeHint().boundedTo({1, 3 * rowHeightFor(fontMetrics())});
}

void FileView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton ||
        !crossIn(visualRect(index)).contains(event->pos()))
        QListView::mousePressEvent(event);
    else if (const SharedFile& file = m_files.at(index.row()); file->isPending())
        m_files.cancel(file);
    else
        m_files.remove({file});
}

} // namespace rowmend
