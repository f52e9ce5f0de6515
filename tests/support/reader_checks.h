#pragma once

#include <string>

namespace rowmend::test {

// Gives any bytes to the reader that their first byte chooses, inside a sound container: x for a sheet of an
// xlsx, s for its styles, b for the records of an xls, m for an XML spreadsheet, h for HTML, and w for given
// widths. Returns what went wrong, or nothing. A refusal is a right answer.
std::string readerFault(std::string_view bytes);

} // namespace rowmend::test
