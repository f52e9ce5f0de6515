#include "widgets/common/theme.h"

#include "widgets/common/palettes.h"
#include "widgets/common/system_scheme.h"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QResource>

#include <utility>

// Resources in a static library must be initialised explicitly, and from outside any namespace.
static void loadResources() // NOLINT(misc-use-anonymous-namespace)
{
    Q_INIT_RESOURCE(rowmend);
}

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

struct ThemePreferences {
    Theme user = Theme::System;
    Theme desktop = Theme::System;
};

ThemePreferences& themePreferences()
{
    static ThemePreferences preferences;
    return preferences;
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

// Fills in the placeholders of style.qss, such as {border}, {warning.ink} and {size.small}.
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
    QApplication::setPalette(QPalette()); // This restores the system's palette.
    themePreferences().user = theme;
    const Theme wanted = theme == Theme::System ? themePreferences().desktop : theme;
    const bool dark = wanted == Theme::System ? paletteIsDark() : wanted == Theme::Dark;
    const Colours& set = dark ? darkColours() : lightColours();
    QApplication::setPalette(paletteOf(set));
    qApp->setStyleSheet(styleSheetOf(set));
}

void setSystemPreference(Theme preferred)
{
    if (std::exchange(themePreferences().desktop, preferred) != preferred &&
        themePreferences().user == Theme::System)
        applyTheme(Theme::System);
}

} // namespace rowmend
