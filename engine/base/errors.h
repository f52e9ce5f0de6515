#pragma once

#include "engine/base/error.h"

namespace rowmend {

struct SystemError {
    static constexpr ErrorInfo Missing{Retry::Later,
                                       Sentence::tr("%1 does not exist. Check its name and folder.")};
    static constexpr ErrorInfo Unreadable{
        Retry::Later,
        Sentence::tr("%1 cannot be read (%2). Check its permissions, or copy it to a local folder.")};
    static constexpr ErrorInfo IsFolder{
        Retry::Later,
        Sentence::tr("%1 is a folder, not a file. Name a file in it, or open the folder in the window.")};
    static constexpr ErrorInfo DiskFull{Retry::Later,
                                        Sentence::tr("There is no space left to write %1 (%2). Free some "
                                                     "disk space or choose another place, and try again.")};
    static constexpr ErrorInfo Unwritable{
        Retry::Later,
        Sentence::tr(
            "%1 cannot be written (%2). Check that its folder exists, has space and allows writing.")};
    static constexpr ErrorInfo OutOfMemory{
        Retry::Later, Sentence::tr("There is not enough memory for this file. Raise the memory limit or "
                                   "close other programs, and try again.")};
    static constexpr ErrorInfo Internal{
        Retry::Later, Sentence::tr("Something unexpected went wrong (%1). Please report it."),
        Detail::MayQuoteValues};
};

} // namespace rowmend
