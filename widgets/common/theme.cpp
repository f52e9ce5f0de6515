#include "widgets/common/theme.h"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QResource>

// Resources in a static library must be asked for, and from outside any namespace.
static void loadResources() // NOLINT(misc-use-anonymous-namespace)
{
    Q_INIT_RESOURCE(rowmend);
}

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

const Colours& lightColours()
{
    static const Colours light{.canvas = 0xF4F5F7U,
                               .card = 0xFFFFFFU,
                               .border = 0xDCE0E6U,
                               .text = 0x1C2230U,
                               .muted = 0x646D7EU,
                               .primary = 0x2257D6U,
                               .tones = {{{0x4B5565U, 0xA9B1C1U, 0xE6E9EEU, 0xF1F3F6U},
                                          {0x1B47B0U, 0x2F66E0U, 0xD6E2FCU, 0xE8EFFDU},
                                          {0x14663FU, 0x2BB08AU, 0xCDEFDCU, 0xE7F7EEU},
                                          {0x805400U, 0xE69F00U, 0xFDE7B0U, 0xFFF4D6U},
                                          {0xAE2318U, 0xD5402BU, 0xFBD8D5U, 0xFDE8E6U},
                                          {0x6631B8U, 0xB07CD8U, 0xE5D8F9U, 0xF2EBFCU}}}};
    return light;
}

const Colours& darkColours()
{
    static const Colours dark{.canvas = 0x15181EU,
                              .card = 0x1E222AU,
                              .border = 0x363C49U,
                              .text = 0xE4E8EFU,
                              .muted = 0x9AA3B4U,
                              .primary = 0x3569E0U,
                              .tones = {{{0xBAC2D0U, 0x6B7486U, 0x353B48U, 0x282D37U},
                                         {0x9FBEFFU, 0x4F86F7U, 0x294073U, 0x222F4BU},
                                         {0x86DDB0U, 0x45CFA5U, 0x1F4B38U, 0x1D332BU},
                                         {0xF5CB6BU, 0xE6A817U, 0x54421AU, 0x3A321EU},
                                         {0xFFA39AU, 0xEE5F4AU, 0x5E2A28U, 0x3F2528U},
                                         {0xCFB0FAU, 0xB98AE6U, 0x45336AU, 0x302945U}}}};
    return dark;
}

bool paletteIsDark()
{
    const QPalette palette = QApplication::palette();
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QPalette paletteOf(const Colours& set)
{
    QPalette palette(set.card, set.canvas);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, set.text);
        palette.setColor(QPalette::Disabled, role, set[Tone::Neutral].solid);
    }
    palette.setColor(QPalette::Base, set.card);
    palette.setColor(QPalette::PlaceholderText, set.muted);
    palette.setColor(QPalette::Highlight, set.primary);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

// style.qss names its colours and sizes, such as {border}, {warning.ink} and {size.small}.
QString styleSheetOf(const Colours& set)
{
    QString sheet = QString::fromUtf8(QResource(u":/style.qss"_s).uncompressedData());
    const auto put = [&](const QString& name, const QColor& colour) {
        sheet.replace(u'{' + name + u'}', colour.name());
    };
    put(u"canvas"_s, set.canvas);
    put(u"card"_s, set.card);
    put(u"border"_s, set.border);
    put(u"text"_s, set.text);
    put(u"muted"_s, set.muted);
    put(u"primary"_s, set.primary);
    const std::array names{u"neutral"_s, u"accent"_s, u"good"_s, u"warning"_s, u"bad"_s, u"dropped"_s};
    for (std::size_t tone = 0; tone < toneCount; ++tone) {
        const Shades& shades = set.tones[tone];
        put(names[tone] + u".ink"_s, shades.ink);
        put(names[tone] + u".solid"_s, shades.solid);
        put(names[tone] + u".pill"_s, shades.pill);
        put(names[tone] + u".wash"_s, shades.wash);
        sheet.replace(u"tone="_s + names[tone], u"tone=\"%1\""_s.arg(tone));
    }
    for (const auto& [name, scale] :
         {std::pair(u"small"_s, 0.85), {u"lead"_s, 1.1}, {u"figure"_s, 1.3}, {u"heading"_s, 1.7}})
        sheet.replace(u"{size.%1}"_s.arg(name), u"%1pt"_s.arg(QApplication::font().pointSizeF() * scale));
    return sheet;
}

void applyStyleAndFont()
{
    constexpr double smallestSize = 10;
    QApplication::setStyle(u"Fusion"_s);
    QFont font = QApplication::font();
    font.setFamilies({u"Inter"_s, font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), smallestSize));
    QApplication::setFont(font);
}

} // namespace

const Colours& colours()
{
    return paletteIsDark() ? darkColours() : lightColours();
}

void applyTheme(Theme theme)
{
    if (qApp->styleSheet().isEmpty()) {
        loadResources();
        applyStyleAndFont();
    }
    QApplication::setPalette(QPalette()); // Brings back the system's own.
    const bool dark = theme == Theme::System ? paletteIsDark() : theme == Theme::Dark;
    const Colours& set = dark ? darkColours() : lightColours();
    QApplication::setPalette(paletteOf(set));
    qApp->setStyleSheet(styleSheetOf(set));
}

} // namespace rowmend
