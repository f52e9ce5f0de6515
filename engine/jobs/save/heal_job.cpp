#include "engine/jobs/save/heal_job.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/heal/model/healed_form.h"
#include "engine/heal/record_writer.h"
#include "engine/heal/write_healed.h"
#include "engine/jobs/errors.h"
#include "engine/jobs/report.h"
#include "engine/jobs/save/quarantine_file.h"
#include "engine/jobs/save/xlsx_writer.h"
#include "engine/text/gzip_writer.h"
#include "engine/text/lines.h"

#include <atomic>
#include <sys/stat.h>

namespace rowmend {
namespace {

namespace fs = std::filesystem;

void saveAlone(const Review& review, const fs::path& target,
               void (*write)(const Review&, OutputFile&, const Control&), const Control& control)
{
    const Text& text = review.inspection().text();
    requireSafeTargets(text.origin().path, {.quarantine = target});
    OutputFile output(target, text.origin().stamp);
    write(review, output, control);
    requireUnchanged(text, review.summary().fingerprint, Compare::Stamp, control);
    output.commit();
}

// Writes the records that pass their checks, and counts the others.
void writeConverted(const Review& review, CheckedValues& values, OutputFile& output, char delimiter,
                    bool compress, const Control& control)
{
    std::atomic<Count> rejected;
    std::atomic<Count> duplicates;
    const auto render = [&, checker = RecordChecker(review, values.plan)](const LoadedBlock& block,
                                                                          std::string& out) mutable {
        out.clear();
        review.forEachPiece(block, [&](const Piece& piece) {
            if (const auto outcome = checker.check(piece); outcome == RecordChecker::Outcome::Loads)
                checker.records().appendCsv(out, delimiter);
            else
                (outcome == RecordChecker::Outcome::IsRejected ? rejected : duplicates) += piece.records();
            return true;
        });
        return std::string_view(out);
    };
    writeHealed(review, output, delimiter, compress, control, render);
    values.rejects = {rejected, duplicates};
}

void writeQuarantine(const Review& review, OutputFile& output, const Control& control)
{
    QuarantineWriter writer(output);
    listHeldBack(review, std::bind_front(&QuarantineWriter::add, &writer, std::cref(review)), control);
    writer.flush();
}

// Others may read the output only if they may read every source.
FileStamp strictestStampOf(std::span<const OpenedFile> files)
{
    FileStamp strictest = files.front().review.inspection().text().origin().stamp;
    for (const OpenedFile& file : files) {
        const FileStamp& stamp = file.review.inspection().text().origin().stamp;
        strictest.regular &= stamp.regular;
        strictest.mode &= stamp.group == strictest.group ? stamp.mode : stamp.mode & ~unsigned{S_IRWXG};
    }
    return strictest;
}

class HealedOutput {
public:
    HealedOutput(std::span<const OpenedFile> files, const HealTargets& targets,
                 std::vector<CheckedValues>& values, const Control& control)
        : m_files(files), m_targets(targets), m_values(values), m_control(control), m_table(files),
          m_format(outputFormatOf(targets.output)),
          m_delimiter(targets.delimiter.value_or(defaultOutputDelimiter(files.front().review.dialect())))
    {
    }

    const CombinedTable& table() const { return m_table; }

    void writeRecords(OutputFile& output)
    {
        const Review& review = m_files.front().review;
        const ColumnPlan& plan = m_values.front().plan;
        const auto isChecked = [&](const LoadColumn& column) { return plan.checksValuesOf(column); };
        if (m_format == OutputFormat::Xlsx)
            writeWorkbook(output);
        else if (m_files.size() > 1)
            writeCombined(output);
        else if (plan.conversions || std::ranges::any_of(plan.columns, isChecked))
            writeConverted(review, m_values.front(), output, m_delimiter, m_format == OutputFormat::Gzip,
                           m_control);
        else
            writeHealed(review, output, m_delimiter, m_format == OutputFormat::Gzip, m_control);
    }

    // The rejected records are known once writeRecords() has run.
    Count heldRecords() const
    {
        Count held = 0;
        for (std::size_t file = 0; file < m_files.size(); ++file)
            held += m_files[file].review.summary().ledger.heldBack() + m_values[file].rejects.records;
        return held;
    }

    void writeHeldRecords(OutputFile& output)
    {
        QuarantineWriter writer(output);
        forEachHeldRecord([&](std::size_t file, QJsonObject about, std::string_view raw) {
            if (m_files.size() > 1)
                about[u"file"] = toQt(m_table.sourceName(file));
            writer.add(m_files[file].review, std::move(about), raw);
        });
        writer.flush();
    }

    // Several files give an array of reports.
    void writeReports(OutputFile& output) const
    {
        for (std::size_t file = 0; file < m_files.size(); ++file) {
            output.write(m_files.size() == 1 ? "" : (file == 0 ? "[\n" : ",\n"));
            writeReport(m_files[file], m_values[file], m_targets.allDecisions, output);
        }
        output.write(m_files.size() == 1 ? "" : "]\n");
    }

private:
    void forEachHeldRecord(const std::function<void(std::size_t file, QJsonObject, std::string_view)>& visit)
    {
        for (std::size_t file = 0; file < m_files.size(); ++file) {
            const HeldRecordSink sink = std::bind_front(visit, file);
            listHeldBack(m_files[file].review, sink, m_control);
            if (Rejects& rejects = m_values[file].rejects; rejects.records > 0)
                rejects.first = listRejected(m_files[file].review, m_values[file].plan, sink, m_control);
        }
    }

    void forEachRecord(const std::function<void(std::span<const OutputCell>)>& visit)
    {
        for (std::size_t file = 0; file < m_files.size(); ++file) {
            requireBalanced(m_files[file].review);
            m_table.forEachRecord(file, m_values[file], visit, m_control);
        }
    }

    void writeCombined(OutputFile& output)
    {
        std::optional<GzipWriter> gzip;
        if (m_format == OutputFormat::Gzip)
            gzip.emplace(output);
        std::string pending;
        const auto flush = [&] {
            gzip ? gzip->write(pending) : output.write(pending);
            pending.clear();
        };
        RecordWriter(m_files.front().review, m_delimiter).appendNames(pending, m_table.names());
        forEachRecord([&](std::span<const OutputCell> cells) {
            for (const OutputCell& cell : cells) {
                appendCsvValue(pending, cell.value.value_or(""), m_delimiter, cell.value == "");
                pending += m_delimiter;
            }
            pending.back() = '\n';
            if (pending.size() >= mebibyte)
                flush();
        });
        flush();
        if (gzip)
            gzip->finish();
    }

    void writeWorkbook(OutputFile& output)
    {
        // With checks, some records may yet be left out, and the writer then finds the limit itself.
        Count rows = m_table.hasHeader() ? 1 : 0;
        for (std::size_t file = 0; file < m_files.size(); ++file)
            rows += m_values[file].plan.hasKey() ? 0 : m_files[file].review.summary().ledger.records;
        if (rows > XlsxWriter::mostRows || m_table.names().size() > XlsxWriter::mostColumns)
            throw Error(JobError::TooLargeForSheet, m_targets.output);
        XlsxWriter book(m_targets.output);
        book.addSheet(Messages::tr("Records"),
                      m_table.hasHeader() ? std::span(m_table.names()) : std::span<const std::string>());
        forEachRecord(std::bind_front(&XlsxWriter::addRow, &book));
        if (heldRecords() > 0)
            addHeldSheet(book);
        book.finish(output);
    }

    void addHeldSheet(XlsxWriter& book)
    {
        // Escapes make a text longer. The quarantine file has the whole of it.
        constexpr qsizetype longestShown = XlsxWriter::longestText / 8;
        const ColumnType integer{.base = ColumnType::Base::Integer};
        book.addSheet(Messages::tr("Held back"),
                      std::array{Messages::tr("File").toStdString(), Messages::tr("First line").toStdString(),
                                 Messages::tr("Last line").toStdString(), Messages::tr("Why").toStdString(),
                                 Messages::tr("Raw text").toStdString()});
        forEachHeldRecord([&](std::size_t file, const QJsonObject& about, std::string_view raw) {
            const auto textOf = [&](QStringView key) {
                return about[key].toVariant().toString().left(longestShown).toStdString();
            };
            const QString text = toQt(withoutLineEnd(raw));
            book.addRow(std::to_array<OutputCell>(
                {{m_table.sourceName(file)},
                 {textOf(u"first_line"), &integer},
                 {textOf(u"last_line"), &integer},
                 {textOf(u"why")},
                 {(text.size() > longestShown ? text.left(longestShown) + u'…' : text).toStdString()}}));
        });
    }

    std::span<const OpenedFile> m_files;
    const HealTargets& m_targets;
    std::vector<CheckedValues>& m_values;
    const Control& m_control;
    CombinedTable m_table;
    OutputFormat m_format;
    char m_delimiter;
};

} // namespace

void saveQuarantine(const Review& review, const fs::path& target, const Control& control)
{
    saveAlone(review, target, writeQuarantine, control);
}

void saveHtmlReport(const Review& review, const fs::path& target, const Control& control)
{
    saveAlone(review, target, writeHtmlReport, control);
}

SavedFiles saveHealed(std::span<const OpenedFile> files, const HealTargets& targets,
                      const PushOptions& options, const Control& control)
{
    const auto requireAllUnchanged = [&] {
        for (const OpenedFile& file : files)
            requireUnchanged(file.review.inspection().text(), file.review.summary().fingerprint,
                             Compare::Stamp, control);
    };
    for (const OpenedFile& file : files)
        requireSafeTargets(file.review.inspection().text().origin().path, targets);
    requireAllUnchanged();
    SavedFiles saved;
    for (const OpenedFile& file : files)
        saved.values.push_back({planWithoutTable(file, options, control)});
    HealedOutput healed(files, targets, saved.values, control);

    // All files are opened first and committed last, so that a failure leaves none of them.
    const FileStamp source = strictestStampOf(files);
    OutputFile output(targets.output, source);
    std::optional<OutputFile> held;
    std::optional<OutputFile> report;
    if (healed.heldRecords() > 0 || !targets.quarantine.empty())
        held.emplace(quarantinePath(targets), source);
    if (!targets.report.empty())
        report.emplace(targets.report, source);

    healed.writeRecords(output);
    if (healed.heldRecords() > 0 && !held)
        held.emplace(quarantinePath(targets), source);
    if (held)
        healed.writeHeldRecords(*held);
    if (report)
        healed.writeReports(*report);
    requireAllUnchanged();

    saved.notes = healed.table().notes();
    if (!isStream(quarantinePath(targets)))
        saved.notes += clearEarlierQuarantine(quarantinePath(targets), files, held.has_value());
    saved.notes.removeAll(QString());
    if (held)
        held->commit();
    output.commit();
    if (report)
        report->commit();
    return saved;
}

} // namespace rowmend
