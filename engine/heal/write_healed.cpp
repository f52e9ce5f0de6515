#include "engine/heal/write_healed.h"

#include "engine/heal/errors.h"
#include "engine/heal/record_writer.h"
#include "engine/text/gzip_writer.h"

namespace rowmend {

void requireBalanced(const Review& review)
{
    if (const Summary summary = review.summary(); !summary.finished || !summary.ledger.balances())
        throw Error(HealError::LedgerBroken, review.inspection().text().origin().path);
}

void writeHealed(const Review& review, OutputFile& output, char delimiter, bool compress,
                 const Control& control, RenderBlock render)
{
    requireBalanced(review);
    RecordWriter writer(review, delimiter);
    if (!render)
        render = [writer](const LoadedBlock& block, std::string& out) mutable {
            return writer.render(block, out);
        };
    struct Worker {
        RenderBlock render;
        TextBuffer source;
        std::string buffer;
        std::string_view rendered;
        DeflatedPiece deflated;
    };
    const Inspection& inspection = review.inspection();
    std::vector<Worker> workers(inspection.tuning().threads, {render});
    std::optional<GzipWriter> gzip;
    if (compress)
        gzip.emplace(output);

    if (review.dialect().headerLine != 0) {
        std::string header;
        writer.appendNames(header, review.dialect().columns);
        gzip ? gzip->write(header) : output.write(header);
    }
    const std::size_t blocks = inspection.blocks().size();
    runInOrder(
        blocks, inspection.tuning().threads,
        [&](std::size_t block, unsigned index) {
            Worker& worker = workers[index];
            worker.rendered = worker.render(review.load(block, worker.source), worker.buffer);
            if (gzip)
                worker.deflated.assign(worker.rendered);
        },
        [&](std::size_t block, unsigned index) {
            control.report(Phase::Writing, block, blocks);
            gzip ? gzip->write(workers[index].deflated) : output.write(workers[index].rendered);
        });
    if (gzip)
        gzip->finish();
}

} // namespace rowmend
