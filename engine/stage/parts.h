#pragma once

#include "engine/heal/review.h"
#include "engine/text/output_file.h"
#include "engine/warehouse/load.h"

#include <deque>

namespace rowmend {

// Before compression, so that every machine cuts a delivery into the same parts, and none reaches 250 MB.
inline constexpr std::uint64_t mostPartBytes = 240'000'000;

// Where a line of the text stood at first, if that was in another file.
using SourceLine = std::pair<std::string, LineNumber>;
using FindOrigin = std::function<SourceLine(LineNumber)>;

// A delivery's records as gzip parts in a folder stage: UTF-8, RFC 4180 with commas and one header line.
// The parts are written first and appear only on publish(), so their names can be stored in between.
class StagedParts {
public:
    StagedParts(const Review& review, const Load& load, const std::filesystem::path& stage,
                const Control& control, std::uint64_t partBytes = mostPartBytes,
                const FindOrigin& findOrigin = {});

    // Relative to the stage.
    const std::vector<std::string>& names() const { return m_names; }
    void publish(const std::string& name);

private:
    std::vector<std::string> m_names;
    std::deque<OutputFile> m_files;
};

// Relative to the stage. Parts are numbered from 1.
std::string partName(const Delivery& delivery, std::size_t number);
bool isPartName(const std::string& name);
// The same part among `staged`. A colleague's push of the same file, under whatever name, has the same id.
std::optional<std::string> twinOfPart(const std::string& part, const std::string& deliveryId,
                                      const std::vector<std::string>& staged);

// The folder of a table's parts, below the stage.
std::string stageFolderOf(std::string_view table);

} // namespace rowmend
