#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace rowmend::test {

// Twelve invented monthly exports of a German ledger, in Windows-1252. Each has a title, a total, split
// comments and three vouchers of the month before. From September on there is a further column.
struct MonthlyClose {
    explicit MonthlyClose(unsigned seed, int vouchersPerMonth = 60);

    std::map<std::string, std::string> files;
    int vouchers = 0;
    int withoutAmount = 0;
    std::int64_t quantity = 0;
    std::map<std::string, std::int64_t> centsByMonth;
};

} // namespace rowmend::test
