#pragma once

#include "engine/base/output_file.h"
#include "engine/heal/review.h"
#include "engine/warehouse/load.h"

#include <deque>

namespace rowmend {

// The limit applies before compression, so every machine cuts the same parts, and none reaches 250 MB.
inline constexpr std::uint64_t mostPartBytes = 240'000'000;

// Holds the file and the line number that a restaged line originally came from.
using SourceLine = std::pair<std::string, LineNumber>;
using FindOrigin = std::function<SourceLine(LineNumber)>;
using TextSink = std::function<void(std::string_view)>;

// Writes a delivery's records to a folder as gzip parts: UTF-8, RFC 4180 with commas, and one header line. A
// part appears only on publish(), so that its name can be stored first.
class StagedParts {
public:
    // For a load that runs meanwhile, `onText` receives the text of all parts, with one header.
    StagedParts(const Review& review, const Load& load, const std::filesystem::path& stage,
                const Control& control, std::uint64_t partBytes = mostPartBytes,
                const FindOrigin& findOrigin = {}, const TextSink& onText = {});

    // The names are relative to the stage.
    const std::vector<std::string>& names() const { return m_names; }
    void publish(const std::string& name);

private:
    std::vector<std::string> m_names;
    std::deque<OutputFile> m_files;
};

// Returns a name relative to the stage. Parts are numbered from 1.
std::string partName(const Delivery& delivery, std::size_t number);
bool isPartName(const std::string& name);
// Finds the same part in `staged`. Any push of the same content has the same id, whatever the file's name.
std::optional<std::string> twinOfPart(const std::string& part, const std::string& deliveryId,
                                      const std::vector<std::string>& staged);

// Returns the folder of a table's parts, relative to the stage.
std::string stageFolderOf(std::string_view table);

} // namespace rowmend
