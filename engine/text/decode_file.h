#pragma once

#include "engine/text/control.h"
#include "engine/text/file.h"

#include <functional>

namespace rowmend {

struct Decoding {
    std::string encoding;
    // A later writer may have appended UTF-8 lines to a Western file. They then stay as they are.
    bool keepsUtf8Lines = false;
};

// Calls `take` with the file's text in UTF-8, part by part, until it returns false.
void decodeFile(const File& file, const Decoding& decoding, const Control& control,
                const std::function<bool(std::string_view)>& take);

} // namespace rowmend
