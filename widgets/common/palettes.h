#pragma once

#include "widgets/common/theme.h"

namespace rowmend {

// The solid shades of each set stay distinct under red, green and blue colour blindness.
const Colours& lightColours();
const Colours& darkColours();

} // namespace rowmend
