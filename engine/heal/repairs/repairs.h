#pragma once

#include "engine/heal/proposal/proposal.h"

// Each repair is one file of this folder, with a function that is declared and listed here.
namespace rowmend {

// Returns whether a valid record holds nothing but text that could continue the record above.
bool isContinuationRow(std::string_view line, const Evidence& evidence);
// Returns whether a line inside a split value seems to be a program's, and not part of the value.
bool looksInserted(std::string_view line);
// Returns where a whole record starts, if the line holds a prefix of that same record before it.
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
void proposePrintedLine(Span& span, Proposals& proposals);
void proposeStrayText(Span& span, Proposals& proposals);

void cleanLineWidth(LineInRepair& line, const Evidence& evidence);
void cleanNulBytes(LineInRepair& line, const Evidence& evidence);
void cleanFileMarks(LineInRepair& line, const Evidence& evidence);
void cleanWrongEncoding(LineInRepair& line, const Evidence& evidence);
void cleanMojibake(LineInRepair& line, const Evidence& evidence);
void cleanDoubledQuotes(LineInRepair& line, const Evidence& evidence);
void cleanWrappedLine(LineInRepair& line, const Evidence& evidence);
void cleanGluedHeader(LineInRepair& line, const Evidence& evidence);

using Repair = void (*)(Span& span, Proposals& proposals);

inline constexpr auto cheapRepairs = std::to_array<Repair>(
    {proposeAsItStands, proposeSplitRecord, proposeRepeatedHeader, proposeBlankLine, proposeComment,
     proposeRuler, proposeTotal, proposeTrailer, proposeCutShort, proposeStrayText, proposeCutInLastValue,
     proposeLogMessage, proposeOtherRecordType, proposeTornWrite, proposeStampedRecord,
     proposeMisplacedValues, proposeSpoiltNumber});
// These are not tried against a proposal that fits well.
inline constexpr auto costlyRepairs = std::to_array<Repair>(
    {proposeMissingField, proposeTooManyFields, proposeExtraDelimiter, proposeSurplusField,
     proposeLostDelimiter, proposeGluedRecords, proposeOtherDelimiter, proposeStrayQuote});
// A text that is mostly unreadable gets only these of them, which quarantine a line and search for no record.
inline constexpr auto quarantiningRepairs =
    std::to_array<Repair>({proposeMissingField, proposeTooManyFields});
// In a text that was made from cells, no delimiter, quote or line break can be out of place.
inline constexpr auto cellRepairs = std::to_array<Repair>(
    {proposeAsItStands, proposeRepeatedHeader, proposeBlankLine, proposeComment, proposeRuler, proposeTotal,
     proposeTrailer, proposeStrayText, proposeLogMessage, proposeMisplacedValues, proposePrintedLine});
inline constexpr auto cellCleaners =
    std::to_array<Cleaner>({cleanFileMarks, cleanWrongEncoding, cleanMojibake});
// A record with continuation rows below it gets only these.
inline constexpr auto continuationRepairs = std::to_array<Repair>({proposeContinuationRows});
// Each cleaner may rely on those before it.
inline constexpr auto allCleaners =
    std::to_array<Cleaner>({cleanLineWidth, cleanNulBytes, cleanFileMarks, cleanWrongEncoding, cleanMojibake,
                            cleanDoubledQuotes, cleanWrappedLine, cleanGluedHeader});

} // namespace rowmend
