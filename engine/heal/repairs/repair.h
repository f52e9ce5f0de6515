#pragma once

#include "engine/heal/solve/span.h"

// A kind of damage is one file here: a function that is listed in repairs.cpp.
namespace rowmend {

enum class Outcome : std::uint8_t {
    Unchanged,
    Records,
    Dropped,
    Held, // Explains the lines, but gives no record that could be delivered.
};

// One explanation of a span. The solver weighs it against all others of the same lines and their neighbours.
struct Proposal {
    Kind kind = Kind::SplitRecord;
    Outcome outcome = Outcome::Records;
    double cost = 0;           // Of the damage and of all the span's text, so that any two can be compared.
    std::vector<Field> fields; // For one record or several, in the order of the text.
    int position = -1;         // Of the field that was mended.
    std::string_view focus;    // The text that was mended.
    bool needsPerson = false;  // Never applied unasked, however likely.
    bool fitsWell = false;     // So ordinary that no costly repair need be tried against it.
    Count statedCount = -1;
};

using Proposals = std::vector<Proposal>;

struct Repair {
    void (*propose)(Span& span, Proposals& proposals);
    bool costly;
};

std::span<const Repair> allRepairs();
// For a span of a record and the continuation rows below it.
std::span<const Repair> continuationRepairs();

// Damage to a line's bytes is mended before its fields are read, so it combines with any other.
struct LineInRepair {
    std::string text;
    bool valid = false; // As it came, it has the form of a record.
    KindSet kinds;
    Doubt doubt = Doubt::None;
};

using Cleaner = void (*)(LineInRepair& line, const Evidence& evidence);

std::span<const Cleaner> allCleaners();

inline constexpr std::array otherDelimiters{",", ";", "\t", "|"};

// Whether a valid record holds nothing but text that could go on from the record above.
bool isContinuationRow(std::string_view line, const Evidence& evidence);
// Where a whole record starts, if the line holds the start of that same record before it.
std::optional<std::size_t> findRetry(std::string_view line, const Evidence& evidence);

void proposeAsItStands(Span& span, Proposals& proposals);
void proposeSplitRecord(Span& span, Proposals& proposals);
void proposeContinuationRows(Span& span, Proposals& proposals);
void proposeExtraDelimiter(Span& span, Proposals& proposals);
void proposeSurplusField(Span& span, Proposals& proposals);
void proposeLostDelimiter(Span& span, Proposals& proposals);
void proposeGluedRecords(Span& span, Proposals& proposals);
void proposeOtherDelimiter(Span& span, Proposals& proposals);
void proposeStrayQuote(Span& span, Proposals& proposals);
void proposeRepeatedHeader(Span& span, Proposals& proposals);
void proposeBlankLine(Span& span, Proposals& proposals);
void proposeComment(Span& span, Proposals& proposals);
void proposeRuler(Span& span, Proposals& proposals);
void proposeTotal(Span& span, Proposals& proposals);
void proposeTrailer(Span& span, Proposals& proposals);
void proposeLogMessage(Span& span, Proposals& proposals);
void proposeOtherRecordType(Span& span, Proposals& proposals);
void proposeTornWrite(Span& span, Proposals& proposals);
void proposeStampedRecord(Span& span, Proposals& proposals);
void proposeSpoiltNumber(Span& span, Proposals& proposals);
void proposeMisplacedValues(Span& span, Proposals& proposals);
void proposeCutShort(Span& span, Proposals& proposals);
void proposeCutInLastValue(Span& span, Proposals& proposals);
void proposeMissingField(Span& span, Proposals& proposals);
void proposeTooManyFields(Span& span, Proposals& proposals);
void proposeStrayText(Span& span, Proposals& proposals);

void cleanLineWidth(LineInRepair& line, const Evidence& evidence);
void cleanNulBytes(LineInRepair& line, const Evidence& evidence);
void cleanFileMarks(LineInRepair& line, const Evidence& evidence);
void cleanWrongEncoding(LineInRepair& line, const Evidence& evidence);
void cleanMojibake(LineInRepair& line, const Evidence& evidence);
void cleanDoubledQuotes(LineInRepair& line, const Evidence& evidence);
void cleanWrappedLine(LineInRepair& line, const Evidence& evidence);
void cleanGluedHeader(LineInRepair& line, const Evidence& evidence);

} // namespace rowmend
