#include "engine/jobs/save/heal_targets.h"

#include "engine/base/ascii.h"
#include "engine/jobs/errors.h"
#include "engine/text/address.h"

#include <vector>

namespace rowmend {
namespace {

namespace fs = std::filesystem;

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

} // namespace

bool isStream(const fs::path& path)
{
    const auto stamp = stampOf(path);
    return path == "-" || path == "/dev/stdout" || path == "/dev/stderr" || (stamp && !stamp->regular);
}

OutputFormat outputFormatOf(const fs::path& output)
{
    constexpr std::array others{".parquet", ".avro", ".orc",  ".arrow",   ".feather", ".json",   ".jsonl",
                                ".ndjson",  ".xml",  ".html", ".htm",     ".pdf",     ".xls",    ".xlsx",
                                ".xlsm",    ".xlsb", ".ods",  ".numbers", ".sqlite",  ".db",     ".duckdb",
                                ".dbf",     ".sav",  ".dta",  ".zip",     ".tar",     ".tgz",    ".bz2",
                                ".xz",      ".zst",  ".7z",   ".rar",     ".lz4",     ".snappy", ".docx"};
    const fs::path name = lowered(output.filename().native());
    if (name.extension() == ".xlsx")
        return OutputFormat::Xlsx;
    const bool isGzip = name.extension() == ".gz";
    if (const std::string inner = (isGzip ? name.stem() : name).extension();
        std::ranges::count(others, inner) > 0)
        throw Error(JobError::UnwritableFormat, output, inner + (isGzip ? ".gz" : ""));
    return isGzip ? OutputFormat::Gzip : OutputFormat::Delimited;
}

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
        if (isSameFile(source == "-" ? "/dev/stdin" : splitAddress(source).file, real) && stampOf(real))
            throw Error(JobError::OutputIsInput, target);
        if (std::ranges::any_of(earlier, [&](const fs::path& other) {
                return isSameFile(other, real) || (other == real && target == "-");
            }))
            throw Error(JobError::SameOutputTwice, target);
        earlier.push_back(real);
    }
    outputFormatOf(targets.output);
}

} // namespace rowmend
