#pragma once

#include "engine/heal/proposal/scorer.h"
#include "engine/heal/proposal/window.h"

#include <span>

namespace rowmend {

// Holds consecutive line groups that might be one record, split into fields, and the sums that repairs need.
class Span {
public:
    Span(const Window& window, Scorer& scorer) : m_window(window), m_scorer(scorer) {}

    void moveTo(std::size_t first, std::size_t last);

    Scorer& scorer() const { return m_scorer; }
    const Evidence& evidence() const { return m_scorer.evidence(); }
    const Syntax& syntax() const { return evidence().syntax(); }
    const FieldParser& parser() const { return evidence().parser(); }
    const ColumnProfile& profileAt(std::size_t position) const { return m_scorer.profileAt(position); }
    std::size_t width() const { return m_scorer.width(); }

    std::span<const LineGroup> groups() const
    {
        return std::span(m_window.groups()).subspan(m_first, m_last - m_first + 1);
    }
    // Returns null at the start of the window.
    const LineGroup* groupAbove() const { return m_first > 0 ? &m_window.groups()[m_first - 1] : nullptr; }
    std::span<const LineGroup> groupsBelow() const
    {
        return std::span(m_window.groups()).subspan(m_last + 1);
    }
    std::string_view textOf(const LineGroup& group) const { return m_window.textOf(group); }
    bool isOneGroup() const { return m_first == m_last; }
    // Returns whether the span is one valid record.
    bool isSound() const { return isOneGroup() && groups().front().sound; }
    // Returns whether the span is one line, or one valid record over several.
    bool standsAlone() const { return isOneGroup() && (groups().front().lines == 1 || isSound()); }
    bool isNearEnd() const { return m_window.isNearEnd(m_last); }
    bool onlyBlanksFollow() const;

    std::string_view text() const { return m_window.text(m_first, m_last); }
    const std::vector<Field>& fields() const { return m_fields; }
    const Faults& faults() const { return m_faults; }
    bool hasBareBreaks() const;

    // left() returns the cost of the first `count` fields in the first columns, and right() that of the last
    // `count` in the last columns. Both return `impossible` once the fields are plainly in the wrong columns.
    double left(std::size_t count) { return extend(m_left, count, true); }
    double right(std::size_t count) { return extend(m_right, count, false); }
    // Returns the cost of the fields from `first` up to `end` as text from anywhere in the file.
    double generic(std::size_t first, std::size_t end);
    double generic() { return generic(0, m_fields.size()); }
    // Returns how many of the fields that left() has scored do not fit.
    int misfits() const { return m_left.misfits; }
    // Returns a penalty for giving the lines up, where a field count that adds up is the only evidence.
    double noSampleCost() const { return m_scorer.profileAt(0).count() <= 1 && evidence().isThin ? 3 : 0; }
    // Returns the cost of the quotes and the framing that the split had to overlook.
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
