#pragma once

#include "engine/heal/scan/record_reader.h"

namespace rowmend {

// Returns the text of each row that adds up the rows above it, from the reader's offset up to `end`.
SumRows findSumRows(RecordReader& reader, ByteOffset end, const FieldParser& parser, std::size_t width);

} // namespace rowmend
