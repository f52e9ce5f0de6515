#pragma once

#include "engine/text/size_limits.h"
#include "engine/text/text.h"

namespace rowmend {

// Calls `visit` with runs of whole lines. It returns how many bytes it has used, which must be some.
template <typename Visit>
void forEachRun(const Text& text, ByteRange range, Visit visit)
{
    constexpr std::size_t step = 256 * kibibyte;
    for (ByteOffset at = range.begin; at < range.end;) {
        std::string run;
        for (std::size_t size = step; run.empty(); size *= 2) {
            run = text.read({at, std::min<ByteOffset>(at + size, range.end)});
            if (at + size < range.end)
                run.resize(run.find_last_of("\r\n", run.size() - (run.ends_with('\r') ? 2 : 1)) + 1);
        }
        at += visit(run, at);
    }
}

} // namespace rowmend
