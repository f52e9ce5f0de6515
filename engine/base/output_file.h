#pragma once

#include "engine/base/file.h"

namespace rowmend {

// Sets the umask so that only the owner can access new files and folders, including those of libraries.
void keepNewFilesPrivate();
// Creates folders that others may enter, as far as the user's own umask allows.
void createSharedFolders(const std::filesystem::path& path);

// Writes a file that appears whole on commit(), or not at all. Unlike QSaveFile it has no name until then, so
// a killed process leaves nothing behind. "-", pipes and devices are written directly.
class OutputFile {
public:
    // Others may read the file only if they may read `source`. By default it is private.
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

    std::filesystem::path m_target; // It is empty for a stream.
    std::filesystem::path m_draft;  // It is set while a named temporary file exists.
    File m_file;
};

} // namespace rowmend
