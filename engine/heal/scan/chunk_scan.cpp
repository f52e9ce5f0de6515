#include "engine/heal/scan/chunk_scan.h"

#include "engine/heal/scan/vector_scan.h"

namespace rowmend {
namespace {

void addOdd(ChunkScan& scan, const OddRun& run)
{
    if (!scan.runs.empty() && run.header == HeaderLikeness::None) {
        OddRun& last = scan.runs.back();
        if (last.header == HeaderLikeness::None && run.before.value_or(run.begin).offset <= last.end.offset) {
            last.end = run.end;
            return;
        }
    }
    scan.runs.push_back(run);
}

} // namespace

ChunkScan scanChunk(RecordReader& reader, ByteOffset stop, const RecordCheck& check,
                    const HeaderMatch& headers, bool vectorScan)
{
    const char quote = check.parser().syntax().quote;
    ChunkScan scan;
    scan.begin = reader.offset();
    LineNumber line = 0;
    while (reader.offset() < stop) {
        const Skipped skipped =
            vectorScan ? skipWholeRecords(reader.ahead(), stop - reader.offset(), check) : Skipped{};
        if (skipped.records > 0) {
            line += skipped.records;
            scan.lastWhole = LineStart{reader.offset() + skipped.lastRecord, line - 1};
            scan.wholeLines += skipped.records;
            scan.wholeRecords += skipped.records;
            scan.sawQuote |= skipped.sawQuote;
            reader.skip(skipped.bytes);
            if (reader.offset() >= stop)
                break;
        }
        const Item item = reader.next();
        const LineStart start{item.range.begin, line};
        line += item.lines;
        scan.sawQuote = scan.sawQuote || (quote != 0 && contains(item.content, quote));
        if (item.verdict == Verdict::Whole) {
            scan.lastWhole = start;
            scan.wholeLines += item.lines;
            ++scan.wholeRecords;
        } else {
            addOdd(scan, {start, {item.range.end, line}, scan.lastWhole, headers.likeness(item.content)});
            scan.lastWhole.reset();
        }
    }
    scan.end = {reader.offset(), line};
    return scan;
}

} // namespace rowmend
