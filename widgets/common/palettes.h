#pragma once

#include "widgets/common/theme.h"

namespace rowmend {

// Any two solid shades of a set stay apart without red, green or blue cones.
const Colours& lightColours();
const Colours& darkColours();

} // namespace rowmend
