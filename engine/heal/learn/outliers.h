#pragma once

#include <string>
#include <string_view>

namespace rowmend {

// A profile that is learnt from repairs would vouch for a wrong one among them. So this leaves out each
// record that has a value of a rare shape in a column of numbers, dates or codes. The records are in healed
// form.
std::string withoutOutliers(std::string_view records, std::size_t width);

} // namespace rowmend
