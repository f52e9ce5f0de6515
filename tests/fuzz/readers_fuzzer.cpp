#include "tests/support/reader_checks.h"

#include <cstdint>
#include <iostream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (const std::string fault = rowmend::test::readerFault({reinterpret_cast<const char*>(data), size});
        !fault.empty()) {
        std::cerr << "Fault: " << fault << '\n';
        std::abort();
    }
    return 0;
}
