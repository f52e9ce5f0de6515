#pragma once

#include "engine/text/position.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace rowmend {

// What the file system knows of a file. Any write changes it.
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

// Throws the Error that fits errno after a failed write.
[[noreturn]] void throwWriteError(const std::string& name);

// An open file. Reads are positional, so any number of threads may share one.
class File {
public:
    File(int descriptor, std::string name);
    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File();

    // "-" is standard input.
    static File openForReading(const std::filesystem::path& path);
    // Has no name, so nobody else can open it and nothing is left behind after a crash.
    static File temporary();

    int descriptor() const { return m_descriptor; }
    const std::string& name() const { return m_name; }
    FileStamp stamp() const;

    // Reads up to `size` bytes; fewer only at the end of the file.
    std::size_t readAt(ByteOffset offset, char* into, std::size_t size) const;
    std::string readAt(ByteOffset offset, std::size_t size) const;
    // For pipes. Gives 0 at the end, and nothing where no byte came within a moment.
    std::optional<std::size_t> readSome(char* into, std::size_t size) const;
    void append(std::string_view bytes) const;

private:
    int m_descriptor = -1;
    std::string m_name;
};

} // namespace rowmend
