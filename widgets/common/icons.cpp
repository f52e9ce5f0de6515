#include "widgets/common/icons.h"

#include "widgets/common/theme.h"

#include <QBuffer>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>
#include <QResource>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

class LineIconEngine : public QIconEngine {
public:
    LineIconEngine(const char* name, bool onPrimary)
        : m_path(u":/icons/%1.svg"_s.arg(QLatin1String(name))), m_onPrimary(onPrimary)
    {
    }

    QIconEngine* clone() const override { return new LineIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(size.width(), size.height());
        const QString ink = inkOf(mode, state).name();
        const QString key = m_path + ink + QString::number(side);
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn)) {
            QByteArray svg = QResource(m_path).uncompressedData().replace("currentColor", ink.toLatin1());
            QBuffer source(&svg);
            QImageReader reader(&source, "svg");
            reader.setScaledSize({side, side});
            drawn = QPixmap::fromImageReader(&reader);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QColor inkOf(QIcon::Mode mode, QIcon::State state) const
    {
        if (mode == QIcon::Disabled)
            return m_onPrimary ? colours().muted : colours()[Tone::Neutral].solid;
        if (m_onPrimary)
            return Qt::white;
        return colours()[state == QIcon::On ? Tone::Accent : Tone::Neutral].ink;
    }

    QString m_path;
    bool m_onPrimary;
};

} // namespace

QIcon iconNamed(const char* name)
{
    return QIcon(new LineIconEngine(name, false));
}

QIcon primaryIconNamed(const char* name)
{
    return QIcon(new LineIconEngine(name, true));
}

} // namespace rowmend
