#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace rowmend {

struct HealTargets {
    std::filesystem::path output; // "-" means standard output.
    std::filesystem::path report; // No report is written if this is empty.
    std::filesystem::path quarantine;
    std::optional<char> delimiter;
    bool allDecisions = false; // The report lists only the first 1,000 decisions otherwise.
};

enum class OutputFormat : std::uint8_t { Delimited, Gzip, Xlsx };
// Throws if the name promises a format that Rowmend cannot write.
OutputFormat outputFormatOf(const std::filesystem::path& output);

bool isStream(const std::filesystem::path& path);

// Returns `targets.quarantine` if it is set, or else OUT.quarantine.jsonl, or standard error for a stream.
std::filesystem::path quarantinePath(const HealTargets& targets);

// Throws if a target is the source, if two targets are the same file, or if the output cannot be written.
void requireSafeTargets(const std::filesystem::path& source, const HealTargets& targets);

} // namespace rowmend
