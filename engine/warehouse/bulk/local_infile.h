#pragma once

#include "engine/warehouse/bulk/bulk_text.h"

#include <functional>

// With LOAD DATA LOCAL, MariaDB's client library sends whichever file the server asks for. Rowmend gives the
// driver's connection a handler that opens no file, and sends only the rows that are being loaded.
namespace rowmend {

// Returns whether `connect` opens a connection on this thread, and it gets the handler. No other may run LOAD
// DATA LOCAL.
bool installsInfileHandler(const std::function<void()>& connect);

// Offers the text as the file of the LOAD DATA LOCAL that `execute` runs on this thread.
void offerAsLocalFile(BulkText& text, const std::function<void()>& execute);

} // namespace rowmend
