#include "engine/warehouse/bulk_insert.h"

#include "engine/text/size_limits.h"

#include <future>

namespace rowmend {

Count insertInBulk(const RowSource& rows, const InsertBatch& insert, const RowSink& fallback)
{
    constexpr std::size_t batchBytes = 4 * mebibyte;
    Count inserted = 0;
    bool isRefused = false;
    auto filling = std::make_shared<RowBatch>();
    std::shared_ptr<const RowBatch> sent;
    std::future<std::optional<Count>> sending;

    const auto passOn = [&](const RowBatch& batch) {
        for (std::size_t row = 0; row < batch.rows(); ++row)
            fallback(batch.values(row, 1, batch.width()));
    };
    const auto finishSending = [&] {
        const std::optional<Count> count = sending.valid() ? sending.get() : 0;
        inserted += count.value_or(0);
        if (count)
            return;
        isRefused = true;
        passOn(*sent);
        passOn(*filling);
    };
    // The next batch is filled while the database works on this one.
    const auto send = [&] {
        finishSending();
        if (isRefused || filling->rows() == 0)
            return;
        sent = std::exchange(filling, std::make_shared<RowBatch>());
        sending = std::async(insert, sent);
    };
    rows([&](std::span<const SqlValue> row) {
        if (isRefused) {
            fallback(row);
            return;
        }
        filling->add(row);
        if (filling->bytes() >= batchBytes)
            send();
    });
    send();
    finishSending();
    return inserted;
}

} // namespace rowmend
