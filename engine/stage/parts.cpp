#include "engine/stage/parts.h"

#include "engine/base/ascii.h"
#include "engine/heal/errors.h"
#include "engine/heal/model/healed_form.h"
#include "engine/heal/record_writer.h"
#include "engine/table/record_converter.h"
#include "engine/text/gzip_writer.h"
#include "engine/warehouse/names.h"

#include <QRegularExpression>

namespace rowmend {
namespace {

// Makes a name safe as a path component and inside a stage's file pattern.
std::string safeName(std::string_view name)
{
    std::string safe = cutToBytes(name, 100);
    std::ranges::replace_if(
        safe, [](char c) { return !isLetter(c) && !isDigit(c) && c != '-' && c != '_'; }, '_');
    return safe.empty() ? "_" : safe;
}

std::string stemOf(std::filesystem::path name)
{
    if (lowered(name.extension().string()) == ".gz")
        name = name.stem();
    return safeName(name.stem().string());
}

// Renders and compresses one block at a time.
struct Renderer {
    RecordWriter writer;
    RecordConverter converter;
    TextBuffer source;
    std::string rows;
    DeflatedPiece deflated;
    Count records = 0;

    void render(const Review& review, std::size_t block, const Load& load, const FindOrigin& findOrigin)
    {
        const Delivery& delivery = load.delivery;
        const std::string after = ',' + delivery.id + ',' + delivery.stagedAt;
        SourceLine origin(delivery.sourceName, 0);
        std::string suffix;
        RangeFinder sent({load.copyRanges ? &*load.copyRanges : &delivery.ranges});
        rows.clear();
        review.forEachPiece(review.load(block, source), [&](const Piece& piece) {
            if (const auto& next = sent.firstAfter(piece.range.begin);
                !next || next->range.begin > piece.range.begin)
                return true;
            origin.second = piece.firstLine;
            if (findOrigin)
                origin = findOrigin(piece.firstLine);
            if (load.partsHaveProvenance) {
                appendCsvValue(suffix.assign(","), origin.first, ',');
                suffix.append(",")
                    .append(origin.second > 0 ? std::to_string(origin.second) : "")
                    .append(after);
            }
            if (load.conversions) {
                converter.convert(piece);
                converter.appendCsv(rows, ',', load.sources, load.emptyIsNull, suffix);
            } else {
                writer.appendPiece(rows, piece, suffix);
            }
            records += piece.records();
            return true;
        });
        deflated.assign(rows);
    }
};

} // namespace

std::string partName(const Delivery& delivery, std::size_t number)
{
    return stageFolderOf(delivery.table) + '/' + stemOf(delivery.sourceName) + '.' + delivery.id + '.' +
           std::to_string(10'000 + number).substr(1) + ".csv.gz";
}

bool isPartName(const std::string& name)
{
    static const QRegularExpression form(
        QStringLiteral(R"(\.[0-9a-f]{20}\.(\d{4}|[0-9a-f]{8}[_0-9]*)\.csv\.gz$)"));
    return form.match(QString::fromStdString(name)).hasMatch();
}

std::optional<std::string> twinOfPart(const std::string& part, const std::string& deliveryId,
                                      const std::vector<std::string>& staged)
{
    const std::string_view ending = std::string_view(part).substr(part.rfind(deliveryId));
    const auto twin =
        std::ranges::find_if(staged, [&](const std::string& other) { return other.ends_with(ending); });
    return twin == staged.end() ? std::nullopt : std::optional(*twin);
}

std::string stageFolderOf(std::string_view table)
{
    return safeName(table);
}

StagedParts::StagedParts(const Review& review, const Load& load, const std::filesystem::path& stage,
                         const Control& control, std::uint64_t partBytes, const FindOrigin& findOrigin,
                         const TextSink& onText)
{
    const Delivery& delivery = load.delivery;
    const std::filesystem::path folder = stageFolderOf(delivery.table);
    const FileStamp readers =
        load.partsUseSourceMode ? review.inspection().text().origin().stamp : FileStamp();
    if (load.partsUseSourceMode)
        createSharedFolders(stage / folder);
    if (std::error_code failure; !std::filesystem::create_directories(stage / folder, failure) && failure) {
        errno = failure.value();
        throwWriteError(stage / folder);
    }
    // The database is slower than the renderers, and may need a core of this machine.
    const unsigned threads = std::max(review.inspection().tuning().threads - (onText ? 1 : 0), 1U);
    std::vector<Renderer> renderers(threads, {.writer = {review, ',', load.sources, load.emptyIsNull},
                                              .converter = {review.inspection(), load.conversions}});
    std::string header;
    renderers.front().writer.appendNames(header, load.partColumns());

    std::optional<GzipWriter> gzip;
    std::uint64_t bytes = 0;
    const auto startPart = [&] {
        if (gzip)
            gzip->finish();
        m_names.push_back(partName(delivery, m_names.size() + 1));
        gzip.emplace(m_files.emplace_back(stage / m_names.back(), readers)).write(header);
        bytes = 0;
    };
    startPart();
    if (onText)
        onText(header);
    const std::size_t blocks = review.inspection().blocks().size();
    runInOrder(
        blocks, threads,
        [&](std::size_t block, unsigned worker) {
            renderers[worker].render(review, block, load, findOrigin);
        },
        [&](std::size_t block, unsigned worker) {
            control.report(onText ? Phase::Loading : Phase::Staging, block, blocks);
            const std::size_t size = renderers[worker].rows.size();
            if (bytes > 0 && size > 0 && bytes + size + header.size() + 64 > partBytes)
                startPart();
            gzip->write(renderers[worker].deflated);
            bytes += size;
            if (onText)
                onText(renderers[worker].rows);
        });
    gzip->finish(); // NOLINT(bugprone-unchecked-optional-access): startPart() has set it

    Count records = 0;
    for (const Renderer& renderer : renderers)
        records += renderer.records;
    if (records != delivery.records)
        throw Error(HealError::LedgerBroken, review.inspection().text().origin().path);
}

void StagedParts::publish(const std::string& name)
{
    OutputFile& file =
        m_files.at(static_cast<std::size_t>(std::ranges::find(m_names, name) - m_names.begin()));
    file.sync();
    file.commit();
}

} // namespace rowmend
