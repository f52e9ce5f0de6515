#pragma once

#include <QColor>

#include <array>
#include <cstdint>

namespace rowmend {

// What a colour means. It never stands alone: a symbol or a word always says the same.
enum class Tone : std::uint8_t { Neutral, Accent, Good, Warning, Bad, Dropped };
inline constexpr std::size_t toneCount = 6;

struct Shades {
    QColor ink;   // Text on `wash` or `pill`.
    QColor solid; // Bars and ticks.
    QColor pill;
    QColor wash; // Behind a whole row.
};

struct Colours {
    QColor canvas;
    QColor card;
    QColor border;
    QColor text;
    QColor muted;
    QColor primary; // Takes white text.
    std::array<Shades, toneCount> tones;

    const Shades& operator[](Tone tone) const { return tones[static_cast<std::size_t>(tone)]; }
};

// Light or dark, as the application's palette is.
const Colours& colours();

enum class Theme : std::uint8_t { System, Light, Dark };

// Sets the application's style, font, palette and style sheet.
void applyTheme(Theme theme);

} // namespace rowmend
