#pragma once

#include "engine/text/file.h"

namespace rowmend {

// Makes every file and folder that the process creates from now on its owner's alone, those of libraries too.
void keepNewFilesPrivate();
// Creates folders that others may enter, as far as the user's own umask allows.
void createSharedFolders(const std::filesystem::path& path);

// A file that appears whole, on commit(), or not at all. Unlike QSaveFile it has no name until then,
// so a killed process leaves nothing behind. "-", pipes and devices are written as they come.
class OutputFile {
public:
    // Others may read it only where they may read `source`, and so by default not at all.
    explicit OutputFile(const std::filesystem::path& path, const FileStamp& source = {});
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes) { m_file.append(bytes); }
    // Waits until the bytes would survive a power cut.
    void sync();
    void commit();

private:
    File open(const std::filesystem::path& path, const FileStamp& source);

    std::filesystem::path m_target; // Empty for a stream.
    std::filesystem::path m_draft;  // Set while a draft with a name exists.
    File m_file;
};

} // namespace rowmend
