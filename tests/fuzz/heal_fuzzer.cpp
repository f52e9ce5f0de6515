// Any bytes go through the readers, the dialect detection, the healer and the writer.
#include "tests/support/healed.h"

#include <iostream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const std::string fault = rowmend::test::brokenPromise(bytes, {.acceptSuggestions = size % 2 == 1});
    if (!fault.empty()) {
        std::cerr << "Broken promise: " << fault << '\n';
        std::abort();
    }
    return 0;
}
