#pragma once

#include "engine/dialect/field_parser.h"
#include "engine/heal/model/heal_options.h"

#include <span>

// A candidate holds its records as RFC 4180 with commas, each ended by LF. A quoted empty field is the empty
// string and a bare one is NULL. A line break that stood bare in the source follows the byte FF, which is
// invalid in UTF-8, so that each writer can keep it or make it a space. Workspaces store this form.
namespace rowmend {

inline constexpr char bareBreakMark = '\xFF';

const FieldParser& healedParser();

// Appends one record that `source` has parsed.
void appendHealedRecord(std::string& records, std::span<const Field> fields, const FieldParser& source);

// Appends a value, in quotes where RFC 4180 needs them or `forceQuotes` asks for them.
void appendCsvValue(std::string& out, std::string_view value, char delimiter, bool forceQuotes = false);

// Appends the first fields, each with a delimiter after it, as long as they need neither decoding nor quotes
// and lie side by side in their text. That takes one copy. Returns how many there were, which may be none.
std::size_t appendPlainValues(std::string& out, std::span<const Field> fields, char delimiter);

// Appends every field with a delimiter after it. Runs of plain ones are copied, and `appendValue` is given
// the index of each other one.
template <typename AppendValue>
void appendValues(std::string& out, std::span<const Field> fields, char delimiter, AppendValue appendValue)
{
    for (std::size_t index = 0; index < fields.size();) {
        const std::size_t plain = appendPlainValues(out, fields.subspan(index), delimiter);
        if (plain == 0) {
            appendValue(index);
            out += delimiter;
        }
        index += std::max<std::size_t>(plain, 1);
    }
}

// Returns the value with each marked break kept, removed, or replaced by one space.
std::string_view replaceBreaks(std::string_view value, LineBreaks breaks, std::string& scratch);

template <typename Visit>
void forEachHealedRecord(std::string_view records, std::vector<Field>& fields, Visit visit)
{
    while (!records.empty()) {
        const StrictRecord record = healedParser().parse(records, &fields);
        if (!record.valid())
            return;
        visit(std::span<const Field>(fields));
        records.remove_prefix(std::min(record.end + 1, records.size()));
    }
}

} // namespace rowmend
