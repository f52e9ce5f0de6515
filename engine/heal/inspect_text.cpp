// One pass scans the text for odd lines and solves them. It is repeated once if those lines show other
// quoting than the sample did, once if they show several tables, and once if the repairs turn out to share a
// cause.
#include "engine/heal/inspect_text.h"

#include "engine/base/fingerprint.h"
#include "engine/heal/choose_dialect.h"
#include "engine/heal/errors.h"
#include "engine/heal/learn/learn.h"
#include "engine/heal/solve/parallel_solver.h"
#include "engine/heal/solve/verdict.h"
#include "engine/text/lines.h"

#include <deque>

namespace rowmend {
namespace {

// Makes one pass over a text, a segment at a time: all threads scan its chunks, then all solve its regions.
class Pass {
public:
    Pass(Inspection& inspection, RepairPatterns patterns, const Control& control);

    void advance();
    bool done() const { return m_scanned >= m_evidence->bodyEnd(); }
    void finish();
    const std::string& oddLines() const { return m_oddLines; }
    bool mayHaveSections() const;
    RepairPatterns findPatterns() const { return m_patterns.find(m_summary.ledger.allRecords()); }

private:
    struct Worker {
        explicit Worker(const Evidence& evidence) : reader(evidence.bodyReader()) {}

        RecordReader reader;
        TextBuffer buffer;
        ChunkScan scan;
        std::string_view hashable; // These are the chunk's bytes, for the fingerprint.
    };

    void scanSegment(ByteRange segment);
    void scanChunkAt(Worker& worker, ByteRange chunk);
    void stitch(Worker& worker, ByteRange chunk);
    void enter(const Region& region, Solution& solution);
    void enter(const Decision& decision);
    std::string enterMargin(const MarginLine& line);
    void enterBottom();
    void cutUpTo(ByteOffset offset);

    Inspection& m_inspection;
    const Text& m_text;
    const Tuning& m_tuning;
    const Control& m_control;
    std::unique_ptr<Evidence> m_evidence;
    RegionPlanner m_planner;
    ParallelSolver m_solver;
    std::deque<Worker> m_workers;
    std::deque<LineStart> m_cuts; // These chunk ends wait for the decisions before them.
    Fingerprint m_fingerprint;
    Summary m_summary;
    std::string m_oddLines;
    PatternFinder m_patterns;
    ByteOffset m_scanned;
    Count m_statedInAll = 0;
    std::optional<Count> m_statedLast;
};

Pass::Pass(Inspection& inspection, RepairPatterns patterns, const Control& control)
    : m_inspection(inspection), m_text(inspection.text()), m_tuning(inspection.tuning()), m_control(control),
      m_evidence(learnEvidence(m_text, inspection.dialect(), inspection.options(), m_tuning, control)),
      m_planner(m_text, inspection.dialect(), m_evidence->check, m_evidence->headers,
                inspection.dialect().body),
      m_solver(
          *m_evidence, m_tuning.threads,
          [this](const Region& region, Solution& solution) { enter(region, solution); }, control),
      m_scanned(inspection.dialect().body.offset)
{
    m_evidence->patterns = std::move(patterns);
    for (unsigned worker = 0; worker < m_tuning.threads; ++worker)
        m_workers.emplace_back(*m_evidence);
    const Dialect& dialect = inspection.dialect();
    for (const MarginLine& line : dialect.top) {
        const std::string top = enterMargin(line);
        m_summary.usesQuotes |= dialect.syntax.quote != 0 && contains(top, dialect.syntax.quote);
        if (const auto decision = decideMarginLine(line, *m_evidence))
            enter(*decision);
        else
            m_summary.ledger.linesOf(Fate::Header) += line.lines;
    }
    m_inspection.blocks().cut(dialect.body);
}

// Returns the line's bytes.
std::string Pass::enterMargin(const MarginLine& line)
{
    std::string bytes = m_text.read(line.range);
    m_fingerprint.add(bytes);
    if (line.role == MarginRole::OtherSection)
        m_inspection.blocks().cut({line.range.begin, line.firstLine});
    return bytes;
}

void Pass::scanChunkAt(Worker& worker, ByteRange chunk)
{
    // A chunk cannot know whether it starts inside quotes. It assumes not, and stitch() checks.
    const std::size_t lead = chunk.begin > m_inspection.dialect().body.offset ? 1 : 0;
    constexpr std::size_t overlap = 8 * kibibyte;
    worker.reader.seek(chunk.begin - lead, chunk.size() + overlap);
    const std::string_view bytes = worker.reader.ahead();
    const std::size_t start = lead == 0 ? 0 : nextLineStart(bytes, 0);
    worker.reader.skip(start);
    worker.scan =
        scanChunk(worker.reader, chunk.end, m_evidence->check, m_evidence->headers, m_tuning.vectorScan);
    const std::string_view rest = worker.reader.ahead();
    const bool reloaded = worker.reader.offset() + rest.size() != chunk.begin - lead + bytes.size() ||
                          rest.data() + rest.size() != bytes.data() + bytes.size();
    worker.hashable = reloaded ? worker.buffer.load(m_text, chunk) : bytes.substr(lead, chunk.size());
}

void Pass::stitch(Worker& worker, ByteRange chunk)
{
    m_fingerprint.add(worker.hashable);
    const ByteOffset reached = m_planner.reached().offset;
    if (reached >= chunk.end)
        return;
    if (worker.scan.begin != reached) {
        worker.reader.seek(reached, chunk.end - reached + kibibyte);
        worker.scan =
            scanChunk(worker.reader, chunk.end, m_evidence->check, m_evidence->headers, m_tuning.vectorScan);
    }
    m_planner.add(worker.scan);
    m_summary.ledger.enterClean(worker.scan.wholeLines, worker.scan.wholeRecords);
    m_summary.usesQuotes |= worker.scan.sawQuote;
    m_cuts.push_back(m_planner.reached());
    m_control.report(Phase::Inspecting, m_planner.settled().offset, m_text.size());
}

void Pass::scanSegment(ByteRange segment)
{
    const std::size_t bytes = m_tuning.chunkBytes;
    const auto chunkAt = [&](std::size_t task) {
        return ByteRange{segment.begin + (task * bytes),
                         std::min(segment.end, segment.begin + ((task + 1) * bytes))};
    };
    runInOrder((segment.size() + bytes - 1) / bytes, m_tuning.threads,
               [&](std::size_t task, unsigned worker) { scanChunkAt(m_workers[worker], chunkAt(task)); },
               [&](std::size_t task, unsigned worker) { stitch(m_workers[worker], chunkAt(task)); });
}

void Pass::enter(const Region& region, Solution& solution)
{
    if (region.isHeading) {
        cutUpTo(region.begin.offset);
        m_inspection.blocks().enterSection(region.begin, region.section);
    }
    m_summary.ledger.enterClean(solution.cleanLines, solution.cleanRecords);
    for (const Decision& decision : solution.decisions)
        enter(decision);
    for (Signature& signature : solution.signatures)
        m_patterns.add(std::move(signature));
}

void Pass::enter(const Decision& decision)
{
    cutUpTo(decision.range.begin);
    m_inspection.blocks().add(decision);
    m_summary.enter(decision);
    if (decision.statedCount >= 0 && !decision.heldBack()) {
        m_statedInAll += decision.statedCount;
        m_statedLast = decision.statedCount;
    }
    constexpr std::size_t enough = 256 * kibibyte;
    if (!m_evidence->sampleIsWholeText && m_oddLines.size() < enough && decision.range.size() < enough &&
        decision.kinds.intersects({Kind::StrayQuote, Kind::ExtraDelimiter, Kind::TooManyFields}))
        m_oddLines += m_text.read(decision.range);
}

void Pass::enterBottom()
{
    LineStart end = m_planner.reached();
    const LineNumber firstLine = end.line;
    for (MarginLine line : m_inspection.dialect().bottom) {
        line.firstLine += firstLine;
        enterMargin(line);
        enter(*decideMarginLine(line, *m_evidence));
        end = {line.range.end, line.firstLine + line.lines};
    }
    m_inspection.blocks().cut(end);
    m_summary.ledger.rawLines = end.line - 1;
}

void Pass::cutUpTo(ByteOffset offset)
{
    for (; !m_cuts.empty() && m_cuts.front().offset <= offset; m_cuts.pop_front())
        m_inspection.blocks().cut(m_cuts.front());
}

void Pass::advance()
{
    // Segments start small, so that a view gets its first rows at once.
    const std::size_t bytes =
        std::clamp<std::size_t>(m_scanned, m_tuning.chunkBytes, 128 * m_tuning.chunkBytes);
    const ByteRange segment{m_scanned, std::min(m_scanned + bytes, m_evidence->bodyEnd())};
    scanSegment(segment);
    m_scanned = segment.end;
    if (done())
        m_planner.finish();

    std::vector<Region> regions = m_planner.takeClosed();
    m_solver.solve(regions);
    if (std::optional<Region>& open = m_planner.open())
        m_solver.solveOpen(*open);

    cutUpTo(m_planner.settled().offset);
    m_inspection.blocks().cut(m_planner.settled());
    m_summary.ledger.rawLines = m_planner.reached().line - 1;
    m_inspection.publish(m_summary);
}

// Looking for sections takes another pass, which large delimited text gets only if it has a second header.
bool Pass::mayHaveSections() const
{
    const Ledger& ledger = m_summary.ledger;
    const bool hasOtherLines =
        ledger.linesOf(Fate::Dropped) + ledger.heldBack() > 0 || !m_inspection.dialect().bottom.empty();
    const bool isSmall = m_evidence->sampleIsWholeText;
    return ledger.findings[indexOf(Kind::SchemaDrift)] > 0 ||
           (m_text.origin().cells ? isSmall || hasOtherLines : isSmall && hasOtherLines);
}

void Pass::finish()
{
    enterBottom();
    if (!m_summary.ledger.balances() || m_inspection.blocks().end().offset != m_text.size())
        throw Error(HealError::LedgerBroken, m_text.origin().path);
    // Joined files bring a trailer each.
    const Ledger& ledger = m_summary.ledger;
    const auto agrees = [&](Count stated) {
        return stated >= ledger.records && stated <= ledger.allRecords();
    };
    if (m_statedLast && !agrees(m_statedInAll) && !agrees(*m_statedLast))
        m_summary.trailerCount = m_statedInAll;
    const Dialect& dialect = m_inspection.dialect();
    m_summary.causes = m_evidence->patterns.causes;
    m_summary.causes.push_back({.kind = Kind::HardWrap, .width = dialect.wrappedAt.width});
    m_summary.causes.push_back({.kind = Kind::TruncatedLine, .width = dialect.cutAt.width});
    std::erase_if(m_summary.causes,
                  [&](const Cause& cause) { return ledger.findings[indexOf(cause.kind)] == 0; });
    m_summary.fingerprint = m_fingerprint.hex();
    m_summary.finished = true;
    m_inspection.publish(m_summary);
}

} // namespace

std::shared_ptr<const Inspection> inspectText(const std::shared_ptr<const Text>& text,
                                              const HealOptions& options, const Control& control,
                                              const OnGrowth& onGrowth, const Tuning& tuning)
{
    ChosenDialect chosen = chooseDialect(text, options, control);
    RepairPatterns patterns;
    bool maySplit = !options.dialect.section && options.dialect.detectsMargins;
    for (bool mayRevise = true;; mayRevise = false) {
        const auto inspection =
            std::make_shared<Inspection>(chosen.text, chosen.dialect, chosen.questions, options, tuning);
        Pass pass(*inspection, patterns, control);
        do {
            pass.advance();
            if (onGrowth)
                onGrowth(inspection);
        } while (!pass.done());

        // The sample may have missed the only lines that show how the file quotes and escapes.
        if (mayRevise && !chosen.text->origin().cells &&
            pass.oddLines().find_first_of("\"'\\") != std::string::npos) {
            ChosenDialect revised = reviseDialect(chosen, options, pass.oddLines(), control);
            if (revised.dialect.syntax != chosen.dialect.syntax && revised.dialect.syntax.quote != 0) {
                chosen = std::move(revised);
                continue;
            }
        }
        if (std::exchange(maySplit, false) && pass.mayHaveSections() &&
            offerSections(chosen, options, control))
            continue;
        if (patterns.empty()) {
            patterns = pass.findPatterns();
            if (!patterns.empty())
                continue;
        }
        pass.finish();
        return inspection;
    }
}

} // namespace rowmend
