#pragma once

#include <cstddef>

// These priors and thresholds govern detection and repair. docs/repairs.md says how they combine.
namespace rowmend {

// A prior is the cost of assuming one kind of damage in a record, before the file has shown how often it has
// that kind. A cost is the negative natural logarithm of a probability: 4.6 is one record in 100, 6.9 one in
// 1,000 and 9.2 one in 10,000. The values reflect how often each fault is reported, and are not fitted.
namespace prior {

// A value with room for a line break has one with this probability, and the cost of that break is capped.
inline constexpr double breakInText = 0.03;
inline constexpr double maxBreakCost = 10;
// A break at either end of a value can strike any column.
inline constexpr double breakAtEdge = 7;
// Sentences hold commas far more often than numbers and codes do.
inline constexpr double delimiterInText = 5;
inline constexpr double delimiterInCode = 7;
// A closing delimiter on some rows is more common than a doubled one.
inline constexpr double closingEmptyField = 5;
inline constexpr double innerEmptyField = 7;
// An inch mark in a value without quotes is ordinary. One that breaks a quoted value is less so.
inline constexpr double quoteInBareValue = 4;
inline constexpr double quoteInQuotedValue = 6;
// Transfers break off at the end of a file, and seldom in its middle.
inline constexpr double cutShortAtEnd = 4;
inline constexpr double cutShort = 7;
// Writers hardly ever make these mistakes. Those that deliver nothing cost no more than those that would.
inline constexpr double missingField = 8.5;
inline constexpr double tooManyFields = 9;
inline constexpr double lostDelimiter = 9;
inline constexpr double gluedRecords = 9;
inline constexpr double otherDelimiter = 9;
// Any sentence splits at its spaces.
inline constexpr double spaceAsDelimiter = 13;
// Stray text explains any line, so it must cost more than the costliest repair that could be right.
inline constexpr double strayText = 15.5;
// A line that reads as a log message is far likelier one than its odd spelling suggests. Where values often
// have breaks, it is about as likely to be part of one.
inline constexpr double logMessageAmongBreaks = 5;
inline constexpr double logMessage = -3;
// A row that holds nothing but the rest of a text is rare, and so is a write that is torn and tried again.
inline constexpr double continuationRow = 5;
inline constexpr double tornWrite = 7;
// Cells are shifted or swapped about as seldom as a delimiter is lost.
inline constexpr double misplacedValues = 9;
// A plain sign of damage must beat a record that looks whole, which remains a candidate for the user.
inline constexpr double outweighsWholeRecord = 8;
// Where all records start with one code, a line that starts with another is most often of another type.
inline constexpr double otherRecordType = 2;
// A file's own rate of a fault outweighs the prior from this many records on.
inline constexpr double recordsToOutweigh = 50;

} // namespace prior

namespace threshold {

// Trigrams overstate which of two text columns a word belongs to, so only this share of their evidence
// counts. The calibration test measures it.
inline constexpr double trustInWording = 0.4;
// A repair is applied without review from this probability on.
inline constexpr double decisive = 0.99;
// Beside a loose line, a whole record with a number or code at each edge is kept from this probability on.
inline constexpr double leaveWholeRecord = 0.95;
// A value is a misfit where it costs this much more in its column than as text from anywhere in the file.
inline constexpr double misfitStrain = 5;

// If this many values of a column never show a trait, the next shows it about one time in twenty at most.
inline constexpr std::size_t valuesForRule = 20;
// Numbers and codes are so regular that fewer of them make a rule.
inline constexpr std::size_t numbersForRule = 6;
// A column's set of shapes or values is complete once each has occurred this often on average.
inline constexpr std::size_t valuesPerShape = 5;
// A column's set of values is closed once a new one costs this much: it comes in one record of 150.
inline constexpr double closedColumnCost = 5;
// A form of value is rare in its column below this share, which leaves room for the misplaced ones.
inline constexpr double rareFormShare = 0.06;
// A swap of two columns can be detected in up to this share of the records.
inline constexpr double swappedShare = 0.3;
// A join is held back if the value costs this much less without its space, or is about 400 times likelier.
inline constexpr double likelierUnspaced = 6;

// Two repairs can be alike by chance. Three are a pattern.
inline constexpr std::size_t repairsForPattern = 3;
// A faulty quote is damage, and no sign that quotes are text, if this many rows have sound ones.
inline constexpr std::size_t quotedRowsPerFault = 20;
// A text is mostly unreadable if this share of its sample is quarantined, and at least this many lines.
inline constexpr double unreadableShare = 0.8;
inline constexpr std::size_t linesForUnreadable = 200;
// A column's splits are routine once the sample has this many.
inline constexpr double repairsForRoutine = 10;
// Any other split is routine if this many numbers, dates or codes after its break fit their columns.
inline constexpr std::size_t anchorsForRoutine = 12;
// Independent errors share their words or their width far less often than half of the time.
inline constexpr double patternShare = 0.5;
// Lines that were wrapped between words fill the width exactly about this often.
inline constexpr double fullWidthShare = 0.1;
// Text belongs to a pattern as far as this share of its repairs have it, which allows for a few outliers.
inline constexpr double sharedTextShare = 0.8;
// Where this share of a kind of repair gives values that no column admits, the rest fit only by luck.
inline constexpr double misfitShare = 0.2;
// A run of damaged records has one cause if independent errors would make it in one file of this many.
inline constexpr double filesPerChanceRun = 10'000;
// This many repairs of one kind are enough to show any pattern.
inline constexpr std::size_t repairsCompared = 2000;
// Below this many records, it says nothing that only the last one needs a repair.
inline constexpr std::size_t recordsForLoneRepair = 5;

// No program wraps or cuts its lines at fewer characters.
inline constexpr std::size_t narrowestLineWidth = 20;
// Lines were cut where the longest are this many times more frequent than those a little shorter.
inline constexpr double cutWidthSpike = 5;

// A delimiter is steady where this share of the rows have one field count, which allows for a trailer.
inline constexpr double steadyShare = 0.95;
// The user is asked about a second steady delimiter from this share of the best one's score on.
inline constexpr double closeDelimiterScore = 0.9;
// One delimiter is punctuation inside a value where it reads so in this share of the rows.
inline constexpr double punctuationShare = 0.8;
// One row can look like a rare rule of quoting by chance.
inline constexpr std::ptrdiff_t rowsForSyntax = 2;
// The first row gives the width where this share of the rows have it under one reading or the other.
inline constexpr double firstRowWidthShare = 0.8;
// No spreadsheet's header has more rows, empty ones included.
inline constexpr std::size_t tallestHeader = 24;
// A column is free text, or can hold some text, above these shares of values with several words.
inline constexpr double freeTextShare = 0.3;
inline constexpr double someTextShare = 0.05;
// A sum must match to the cent, and counts as evidence from four digits on.
inline constexpr double sumTolerance = 0.011;
inline constexpr double minSignificantSum = 1000;
// A figure below this share of its column's sum is not taken for the total.
inline constexpr double leastShareOfSum = 0.8;
// A line of this many words is a sentence, and not the name of a record.
inline constexpr std::size_t wordsInSentence = 4;

} // namespace threshold

} // namespace rowmend
