#pragma once

#include "engine/base/error.h"

namespace rowmend {

struct HealError {
    static constexpr ErrorInfo LedgerBroken{
        Retry::Never, Sentence::tr("The lines of %1 do not add up, so nothing was written. This is a fault "
                                   "in Rowmend; please report it.")};
    static constexpr ErrorInfo EditDoesNotFit{
        Retry::Later, Sentence::tr("Each record needs exactly one value for each column, %1 in all. Add or "
                                   "remove fields until it has.")};
};

} // namespace rowmend
