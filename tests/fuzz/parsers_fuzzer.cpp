#include "tests/support/parser_checks.h"

#include <QTemporaryDir>

#include <iostream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const QTemporaryDir folder;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (const std::string fault = rowmend::test::parserFault(bytes, folder.path().toStdString());
        !fault.empty()) {
        std::cerr << "Fault: " << fault << '\n';
        std::abort();
    }
    return 0;
}
