#include "engine/jobs/save/combined_table.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/base/short_list.h"
#include "engine/delivery/delivery_plan.h"
#include "engine/dialect/value_shape.h"
#include "engine/heal/errors.h"

namespace rowmend {

CombinedTable::CombinedTable(std::span<const OpenedFile> files) : m_files(files)
{
    // A name that a file has twice is matched by its turn.
    std::map<std::pair<std::string, std::size_t>, std::size_t> known;
    const auto placeOf = [&](const std::string& name, std::size_t turn) {
        const auto [place, isNew] = known.try_emplace({foldName(name), turn}, m_names.size());
        if (isNew)
            m_names.push_back(name);
        return place->second;
    };
    std::multiset<std::string> fileNames;
    for (const OpenedFile& file : files) {
        std::map<std::string, std::size_t> turns;
        std::vector<std::size_t>& places = m_places.emplace_back();
        for (const std::string& name : file.review.dialect().columns)
            places.push_back(placeOf(name, turns[foldName(name)]++));
        fileNames.insert(sourceNameOf(file.review));
    }
    for (const OpenedFile& file : files) {
        const std::string name = sourceNameOf(file.review);
        const std::string path = file.review.inspection().text().origin().path;
        m_sourceNames.push_back(fileNames.count(name) > 1 ? toQt(path).toStdString() : name);
    }
    if (files.size() > 1)
        m_sourceColumn = placeOf(std::string(provenanceColumns.front()), 0);
}

QStringList CombinedTable::notes() const
{
    QStringList notes;
    std::map<std::string, std::size_t> firstWithContent;
    for (std::size_t file = 0; file < m_files.size(); ++file) {
        const std::set<std::size_t> own(m_places[file].begin(), m_places[file].end());
        std::vector<std::string> lacking;
        for (std::size_t column = 0; column < m_names.size(); ++column) {
            if (!own.contains(column) && column != m_sourceColumn)
                lacking.push_back(m_names[column]);
        }
        if (!lacking.empty())
            notes += Messages::tr("%1 lacks these columns, which stay empty in its records: %2.")
                         .arg(toQt(m_sourceNames[file]), toQt(shortListOf(lacking)));
        const auto [first, isNew] =
            firstWithContent.try_emplace(m_files[file].review.summary().fingerprint, file);
        if (!isNew)
            notes += Messages::tr("%1 has the same content as %2, so its records are there twice.")
                         .arg(toQt(m_sourceNames[file]), toQt(m_sourceNames[first->second]));
    }
    return notes;
}

void CombinedTable::forEachRecord(std::size_t file, CheckedValues& values,
                                  const std::function<void(std::span<const OutputCell>)>& visit,
                                  const Control& control) const
{
    const Review& review = m_files[file].review;
    const std::vector<std::size_t>& places = m_places[file];
    std::vector<OutputCell> cells(m_names.size());
    if (m_sourceColumn)
        cells[*m_sourceColumn].value = m_sourceNames[file];
    for (std::size_t column = 0; values.plan.conversions && column < places.size(); ++column) {
        const std::optional<Conversion>& conversion = values.plan.conversions->at(column);
        cells[places[column]].type = conversion ? &conversion->type : nullptr;
    }
    RecordChecker checker(review, values.plan);
    // The checker skips a plan that has nothing to convert or check.
    RecordConverter plain(review.inspection(), nullptr);
    const RecordConverter& records = values.plan.conversions ? checker.records() : plain;
    Count written = 0;
    TextBuffer buffer;
    for (std::size_t block = 0; block < review.blockCount(); ++block) {
        control.report(Phase::Writing, block, review.blockCount());
        review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
            const auto outcome = checker.check(piece);
            if (outcome != RecordChecker::Outcome::Loads) {
                (outcome == RecordChecker::Outcome::IsRejected ? values.rejects.records
                                                               : values.rejects.duplicates) +=
                    piece.records();
                return true;
            }
            if (!values.plan.conversions)
                plain.convert(piece);
            for (std::size_t record = 0; record < records.recordCount(); ++record) {
                for (std::size_t column = 0; column < places.size(); ++column)
                    cells[places[column]].value = records.at(record, column).value;
                visit(cells);
                ++written;
            }
            return true;
        });
    }
    if (written + values.rejects.records + values.rejects.duplicates != review.summary().ledger.records)
        throw Error(HealError::LedgerBroken, review.inspection().text().origin().path);
}

} // namespace rowmend
