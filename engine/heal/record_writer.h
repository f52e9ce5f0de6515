#pragma once

#include "engine/heal/review.h"

namespace rowmend {

// Writes the pieces of a review as RFC 4180 with LF. Each thread needs its own.
class RecordWriter {
public:
    // appendPiece() writes `columns`, or all columns if that is empty. If `emptyIsNull` is set for one of
    // them, an empty value loses its quotes.
    RecordWriter(const Review& review, char delimiter, std::vector<std::size_t> columns = {},
                 std::vector<bool> emptyIsNull = {});

    void appendNames(std::string& out, std::span<const std::string> names) const;
    // Appends the records that the piece delivers, each followed by `suffix` and LF.
    void appendPiece(std::string& out, const Piece& piece, std::string_view suffix = {});
    // Returns all that the block delivers: its own text if no byte needs changing, and otherwise `out`.
    std::string_view render(const LoadedBlock& loaded, std::string& out);

private:
    void appendRecord(std::string& out, std::span<const Field> fields, const FieldParser& parser,
                      std::string_view suffix);
    void appendDecided(std::string& out, const Decision& decision, std::string_view suffix);
    bool canCopy(const LoadedBlock& loaded) const;
    void appendCleanRun(std::string& out, std::string_view run) const;

    const Review& m_review;
    char m_delimiter;
    std::vector<std::size_t> m_columns;
    std::vector<bool> m_emptyIsNull;
    std::vector<Field> m_chosen;
    std::vector<Field> m_fields;
    std::string m_unescaped;
    std::string m_breaksReplaced;
};

// Returns the source's delimiter if that is one printable ASCII character or a tab, and otherwise a comma.
char defaultOutputDelimiter(const Dialect& dialect);

} // namespace rowmend
