#pragma once

#include "engine/base/position.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace rowmend {

// Holds a file's identity and metadata. Any write to the file changes its stamp.
struct FileStamp {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::uint64_t size = 0;
    std::int64_t modified = 0;
    std::int64_t changed = 0;
    bool regular = false;
    unsigned mode = 0;
    unsigned group = 0;

    bool sameFileAs(const FileStamp& other) const { return device == other.device && inode == other.inode; }
    bool operator==(const FileStamp&) const = default;
};

std::optional<FileStamp> stampOf(const std::filesystem::path& path);

// Throws the Error that matches errno after a failed write.
[[noreturn]] void throwWriteError(const std::string& name);

// Owns a file descriptor. readAt() is positional, so any number of threads may share one File.
class File {
public:
    File(int descriptor, std::string name);
    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File();

    // The path "-" means standard input.
    static File openForReading(const std::filesystem::path& path);
    // Creates an unlinked file, which nobody else can open and which a crash does not leave behind.
    static File temporary();

    File duplicate() const;

    int descriptor() const { return m_descriptor; }
    const std::string& name() const { return m_name; }
    FileStamp stamp() const;

    // Reads `size` bytes, or fewer at the end of the file.
    std::size_t readAt(ByteOffset offset, char* into, std::size_t size) const;
    std::string readAt(ByteOffset offset, std::size_t size) const;
    // Reads from a pipe. Returns 0 at its end, and std::nullopt if no byte arrives within 100 ms.
    std::optional<std::size_t> readSome(char* into, std::size_t size) const;
    void append(std::string_view bytes) const;

private:
    int m_descriptor = -1;
    std::string m_name;
};

} // namespace rowmend
