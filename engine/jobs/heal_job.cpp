#include "engine/jobs/heal_job.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/heal/record_writer.h"
#include "engine/heal/write_healed.h"
#include "engine/jobs/errors.h"
#include "engine/jobs/report.h"
#include "engine/text/open_text.h"

#include <atomic>

namespace rowmend {
namespace {

namespace fs = std::filesystem;

bool isStream(const fs::path& path)
{
    const auto stamp = stampOf(path);
    return path == "-" || path == "/dev/stdout" || path == "/dev/stderr" || (stamp && !stamp->regular);
}

// Follows links, so it also detects a file that the shell has redirected a standard stream to.
bool isSameFile(const fs::path& a, const fs::path& b)
{
    const auto first = stampOf(a);
    const auto second = stampOf(b);
    if (first && second)
        return first->regular && first->sameFileAs(*second);
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(a, ignored), ignored) ==
           fs::weakly_canonical(fs::absolute(b, ignored), ignored);
}

// An earlier quarantine file of the same content is obsolete. One of other content is renamed instead, since
// it may be the only copy of its records.
QString clearEarlierQuarantine(const fs::path& path, const Review& review, bool isReplaced)
{
    if (const auto stamp = stampOf(path);
        !stamp || !stamp->regular || fs::is_symlink(path) || fs::is_empty(path))
        return {};
    if (isQuarantineOf(path, review)) {
        if (std::error_code ignored; isReplaced || !fs::remove(path, ignored))
            return {};
        return Messages::tr("Nothing is held back any more, so %1 was removed.").arg(toQt(path.string()));
    }
    fs::path aside = path;
    for (int number = 1; stampOf(aside); ++number)
        aside = fs::path(path).replace_extension(std::to_string(number) + path.extension().string());
    if (std::rename(path.c_str(), aside.c_str()) != 0)
        throwWriteError(aside);
    return Messages::tr("The records that were held back earlier are now in %1.").arg(toQt(aside.string()));
}

void saveAlone(const Review& review, const fs::path& target,
               void (*write)(const Review&, OutputFile&, const Control&), const Control& control)
{
    const Text& text = review.inspection().text();
    requireSafeTargets(text.origin().path, {.quarantine = target});
    OutputFile output(target, text.origin().stamp);
    write(review, output, control);
    requireUnchanged(text, review.summary().fingerprint, Compare::Stamp, control);
    output.commit();
}

// Writes the records that pass their checks, and counts the others.
void writeConverted(const Review& review, CheckedValues& values, OutputFile& output, char delimiter,
                    bool compress, const Control& control)
{
    std::atomic<Count> rejected;
    std::atomic<Count> duplicates;
    const auto render = [&, checker = RecordChecker(review, values.plan)](const LoadedBlock& block,
                                                                          std::string& out) mutable {
        out.clear();
        review.forEachPiece(block, [&](const Piece& piece) {
            if (const auto outcome = checker.check(piece); outcome == RecordChecker::Outcome::Loads)
                checker.records().appendCsv(out, delimiter);
            else
                (outcome == RecordChecker::Outcome::IsRejected ? rejected : duplicates) += piece.records();
            return true;
        });
        return std::string_view(out);
    };
    writeHealed(review, output, delimiter, compress, control, render);
    values.rejects = {rejected, duplicates};
}

} // namespace

fs::path quarantinePath(const HealTargets& targets)
{
    if (!targets.quarantine.empty())
        return targets.quarantine;
    return isStream(targets.output) ? fs::path("/dev/stderr")
                                    : fs::path(targets.output.string() + ".quarantine.jsonl");
}

void requireSafeTargets(const fs::path& source, const HealTargets& targets)
{
    std::vector<fs::path> earlier;
    for (const fs::path& target : {targets.output, quarantinePath(targets), targets.report}) {
        if (target.empty() || target == "/dev/stderr")
            continue;
        const fs::path real = target == "-" ? "/dev/stdout" : target;
        if (isSameFile(source == "-" ? "/dev/stdin" : source, real) && stampOf(real))
            throw Error(JobError::OutputIsInput, target);
        if (std::ranges::any_of(earlier, [&](const fs::path& other) {
                return isSameFile(other, real) || (other == real && target == "-");
            }))
            throw Error(JobError::SameOutputTwice, target);
        earlier.push_back(real);
    }
}

void saveQuarantine(const Review& review, const fs::path& target, const Control& control)
{
    saveAlone(review, target, writeQuarantine, control);
}

void saveHtmlReport(const Review& review, const fs::path& target, const Control& control)
{
    saveAlone(review, target, writeHtmlReport, control);
}

SavedFile saveHealed(const OpenedFile& file, const HealTargets& targets, const PushOptions& options,
                     const Control& control)
{
    const Review& review = file.review;
    const Text& text = review.inspection().text();
    const Summary summary = review.summary();
    requireSafeTargets(text.origin().path, targets);
    requireUnchanged(text, summary.fingerprint, Compare::Stamp, control);

    CheckedValues values{planWithoutTable(file, options, control)};
    // All files are opened first and committed last, so that a failure leaves none of them.
    const FileStamp& source = text.origin().stamp;
    OutputFile output(targets.output, source);
    std::optional<OutputFile> held;
    std::optional<OutputFile> report;
    if (summary.ledger.heldBack() > 0 || !targets.quarantine.empty())
        held.emplace(quarantinePath(targets), source);
    if (!targets.report.empty())
        report.emplace(targets.report, source);

    const char delimiter = targets.delimiter.value_or(defaultOutputDelimiter(review.dialect()));
    const bool compress = lowered(targets.output.extension().string()) == ".gz";
    const auto isChecked = [&](const LoadColumn& column) { return values.plan.checksValuesOf(column); };
    if (values.plan.conversions || std::ranges::any_of(values.plan.columns, isChecked))
        writeConverted(review, values, output, delimiter, compress, control);
    else
        writeHealed(review, output, delimiter, compress, control);
    if (values.rejects.records > 0 && !held)
        held.emplace(quarantinePath(targets), source);
    if (held)
        writeQuarantine(review, *held, control);
    if (held && values.rejects.records > 0)
        values.rejects.first = writeRejected(review, values.plan, *held, control);
    if (report)
        writeReport(file, values, targets.allDecisions, *report);
    requireUnchanged(text, summary.fingerprint, Compare::Stamp, control);

    QString note = isStream(quarantinePath(targets))
                       ? QString()
                       : clearEarlierQuarantine(quarantinePath(targets), review, held.has_value());
    if (held)
        held->commit();
    output.commit();
    if (report)
        report->commit();
    return {std::move(values), std::move(note)};
}

} // namespace rowmend
