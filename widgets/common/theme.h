#pragma once

#include <QColor>

#include <array>
#include <cstdint>

namespace rowmend {

// Names what a colour means. A symbol or a word must always convey the same meaning.
enum class Tone : std::uint8_t { Neutral, Accent, Good, Warning, Bad, Dropped };
inline constexpr std::size_t toneCount = 6;

struct Shades {
    QColor ink;   // It colours text on `wash` or `pill`.
    QColor solid; // It fills bars and ticks.
    QColor pill;
    QColor wash; // It fills the background of a whole row.
};

struct Colours {
    QColor canvas;
    QColor card;
    QColor border;
    QColor text;
    QColor muted;
    QColor primary; // Text on it is white.
    std::array<Shades, toneCount> tones;

    const Shades& operator[](Tone tone) const { return tones[static_cast<std::size_t>(tone)]; }
};

// Returns the light or the dark set, whichever matches the application's palette.
const Colours& colours();

enum class Theme : std::uint8_t { System, Light, Dark };

// Sets the application's style, font, palette and style sheet.
void applyTheme(Theme theme);

} // namespace rowmend
