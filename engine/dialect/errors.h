#pragma once

#include "engine/base/error.h"

namespace rowmend {

struct DialectError {
    static constexpr ErrorInfo TooManyColumns{
        Retry::Never,
        Sentence::tr("%1 has more than 100,000 columns, the limit. Check its delimiter and line ends.")};
    static constexpr ErrorInfo NoSuchSection{
        Retry::Never,
        Sentence::tr("%1 has no section of that number, since it has only %2. Choose another{1}.")
            .withHints("--section")};
    static constexpr ErrorInfo NoSuchHeaderLine{
        Retry::Never,
        Sentence::tr("No header starts on line %1. Name a line at the top of the file, or none{1}.")
            .withHints("--header")};
};

} // namespace rowmend
