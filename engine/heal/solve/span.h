#pragma once

#include "engine/heal/solve/scorer.h"
#include "engine/heal/solve/window.h"

#include <span>

namespace rowmend {

// Consecutive units that might be one record, split into fields, with the sums that repairs need.
class Span {
public:
    Span(const Window& window, Scorer& scorer) : m_window(window), m_scorer(scorer) {}

    void moveTo(std::size_t first, std::size_t last);

    Scorer& scorer() const { return m_scorer; }
    const Evidence& evidence() const { return m_scorer.evidence(); }
    std::size_t width() const { return m_scorer.width(); }

    std::span<const Unit> units() const
    {
        return std::span(m_window.units()).subspan(m_first, m_last - m_first + 1);
    }
    // Returns null at the start of the window.
    const Unit* unitAbove() const { return m_first > 0 ? &m_window.units()[m_first - 1] : nullptr; }
    std::span<const Unit> unitsBelow() const { return std::span(m_window.units()).subspan(m_last + 1); }
    std::string_view textOf(const Unit& unit) const { return m_window.textOf(unit); }
    bool isOneUnit() const { return m_first == m_last; }
    // One valid record.
    bool isSound() const { return isOneUnit() && units().front().sound; }
    // One line, or one valid record over several.
    bool standsAlone() const { return isOneUnit() && (units().front().lines == 1 || isSound()); }
    bool isNearEnd() const { return m_window.isNearEnd(m_last); }
    bool onlyBlanksFollow() const;

    std::string_view text() const { return m_window.text(m_first, m_last); }
    const std::vector<Field>& fields() const { return m_fields; }
    const Faults& faults() const { return m_faults; }
    bool hasBareBreaks() const;

    // Of the first `count` fields in the first columns, and of the last `count` in the last columns. Both
    // give up, with `impossible`, once the fields plainly stand in the wrong columns.
    double left(std::size_t count);
    double right(std::size_t count);
    // Of the fields from `first` up to `end` as text from anywhere in the file.
    double generic(std::size_t first, std::size_t end);
    double generic() { return generic(0, m_fields.size()); }
    // How many of the fields that left() has scored do not fit.
    int misfits() const { return m_left.misfits; }
    // Added to readings that give the lines up: with no record to compare with, a count that adds up is all
    // the evidence there is.
    double blindCost() const { return m_scorer.profileAt(0).count() <= 1 && evidence().isThin ? 3 : 0; }
    // Of the quotes and the frame that the split had to overlook.
    double faultCost() const;

private:
    struct Sums {
        std::vector<double> costs;
        double strain = 0;
        int misfits = 0;
    };
    double extend(Sums& sums, std::size_t count, bool fromLeft);

    const Window& m_window;
    Scorer& m_scorer;
    std::size_t m_first = 0;
    std::size_t m_last = 0;
    std::vector<Field> m_fields;
    Faults m_faults;
    Sums m_left;
    Sums m_right;
    std::vector<double> m_generic;
};

} // namespace rowmend
