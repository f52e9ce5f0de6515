#pragma once

#include "engine/text/file.h"

namespace rowmend {

// A file that appears whole, on commit(), or not at all. Unlike QSaveFile it has no name until then,
// so a killed process leaves nothing behind. "-", pipes and devices are written as they come.
class OutputFile {
public:
    explicit OutputFile(const std::filesystem::path& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes) { m_file.append(bytes); }
    // Waits until the bytes would survive a power cut.
    void sync();
    void commit();

private:
    File open(const std::filesystem::path& path);

    std::filesystem::path m_target; // Empty for a stream.
    std::filesystem::path m_draft;  // Set while a draft with a name exists.
    File m_file;
};

} // namespace rowmend
