#pragma once

#include "engine/base/file.h"

#include <limits>

namespace rowmend {

// Writes a temporary copy, and throws as soon as a line or the whole copy exceeds its limit.
class Spool {
public:
    // Errors name `source`.
    explicit Spool(std::string source, std::uint64_t limit = std::numeric_limits<std::uint64_t>::max())
        : m_source(std::move(source)), m_limit(limit)
    {
    }

    // Call this for bytes that need not have line ends.
    void allowLongLines() { m_limitsLines = false; }
    void append(std::string_view bytes);
    void truncate(std::uint64_t size);
    std::uint64_t size() const { return m_size; }
    const File& file() const { return m_file; }
    File finish() { return std::move(m_file); }

private:
    std::string m_source;
    std::uint64_t m_limit;
    File m_file = File::temporary();
    std::uint64_t m_size = 0;
    std::uint64_t m_lineBytes = 0;
    bool m_limitsLines = true;
};

} // namespace rowmend
