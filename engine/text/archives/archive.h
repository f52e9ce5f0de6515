#pragma once

#include "engine/base/file.h"

#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace rowmend {

using ByteSink = std::function<void(std::string_view)>;
// A sink throws this to its own caller once it has enough bytes.
struct StopReading : std::exception {};

struct Member {
    std::string name; // It has no "..", and does not start with a slash. Nothing is ever written under it.
    std::uint64_t size = 0;
    std::uint64_t position = 0; // Only the archive's own reader knows what it counts.
};

// Lists and unpacks the regular files of a zip or tar archive. It is thread-safe.
class Archive {
public:
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    virtual ~Archive() = default;

    const std::string& name() const { return m_name; }
    const std::vector<Member>& members() const { return m_members; }
    // Returns null if there is no such member.
    const Member* find(std::string_view name) const;
    // Returns whether another folder of the archive has a file of the same name.
    bool sharesFileName(const Member& member) const;
    // Throws if the member is damaged, or longer than it was listed.
    virtual void extract(const Member& member, const ByteSink& sink) const = 0;

protected:
    // The members may take up to `mostBytes` in all.
    Archive(std::string name, std::uint64_t mostBytes) : m_name(std::move(name)), m_bytesLeft(mostBytes) {}

    // Throws past the limits. It leaves out the files that macOS adds.
    void add(std::string_view storedName, std::uint64_t size, std::uint64_t position);

private:
    std::string m_name;
    std::uint64_t m_bytesLeft;
    std::vector<Member> m_members;
    std::map<std::string, std::size_t, std::less<>> m_indexes;
    std::map<std::string, std::size_t, std::less<>> m_fileNameCounts;
};

// Errors name `name`, since the file may be a temporary copy.
std::shared_ptr<const Archive> openZip(const File& file, const std::string& name, std::uint64_t mostBytes);
std::shared_ptr<const Archive> openTar(const File& file, const std::string& name, std::uint64_t mostBytes);

// Unpacks a bzip2, xz or zstd file, and passes each piece to `sink` with the input offset reached.
void decompressFile(const File& file, const std::string& name,
                    const std::function<void(std::string_view, ByteOffset)>& sink);

} // namespace rowmend
