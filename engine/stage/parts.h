#pragma once

#include "engine/heal/review.h"
#include "engine/text/output_file.h"
#include "engine/warehouse/warehouse.h"

#include <deque>

namespace rowmend {

inline constexpr std::uint64_t mostPartBytes = 250'000'000;

// A delivery's records as gzip parts in a folder stage: UTF-8, RFC 4180 with commas and one header line.
// The parts are written first and appear only on publish(), so their names can be stored in between.
class StagedParts {
public:
    StagedParts(const Review& review, const Load& load, const std::filesystem::path& stage,
                const Control& control, std::uint64_t partBytes = mostPartBytes);

    // Relative to the stage.
    const std::vector<std::string>& names() const { return m_names; }
    void publish();

private:
    std::vector<std::string> m_names;
    std::deque<OutputFile> m_files;
};

// The folder of a table's parts, below the stage.
std::string stageFolderOf(std::string_view table);

} // namespace rowmend
