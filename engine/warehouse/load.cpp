#include "engine/warehouse/load.h"

#include "engine/base/ascii.h"
#include "engine/heal/model/healed_form.h"
#include "engine/warehouse/errors.h"

#include <charconv>

namespace rowmend {
namespace {

std::vector<std::string> withProvenance(std::vector<std::string> columns, Provenance provenance)
{
    const auto added = columnsFor(provenance);
    columns.insert(columns.end(), added.begin(), added.end());
    return columns;
}

} // namespace

std::span<const std::string_view> columnsFor(Provenance provenance)
{
    if (provenance == Provenance::Columns)
        return provenanceColumns;
    return std::span(metadataColumns).first(provenance == Provenance::Metadata ? metadataColumns.size() : 0);
}

const TableColumn* WarehouseTable::column(std::string_view wanted) const
{
    auto found = std::ranges::find(columns, wanted, &TableColumn::name);
    if (found == columns.end())
        found = std::ranges::find_if(
            columns, [&](const TableColumn& each) { return equalIgnoringCase(each.name, wanted); });
    return found == columns.end() ? nullptr : &*found;
}

std::vector<std::string> Load::partColumns() const
{
    return withProvenance(columns, partsHaveProvenance ? Provenance::Columns : Provenance::None);
}

std::vector<std::string> Load::tableColumns() const
{
    return withProvenance(columns, provenance);
}

std::string columnAtFault(const Reject& reject, const Load& load, const WarehouseTable& table)
{
    if (!reject.column.empty())
        return reject.column;
    std::vector<Field> fields;
    healedParser().split(reject.record, fields);
    for (std::size_t index = 0; !reject.isRawLine && index < std::min(fields.size(), load.columns.size());
         ++index) {
        const TableColumn* const column = table.column(load.columns[index]);
        const std::string value = healedParser().value(fields[index]);
        if (column != nullptr && !value.empty() && column->type.check(value) != TypeViolation::None &&
            (contains(reject.error, value) || column->type.base == ColumnType::Base::Text))
            return column->name;
    }
    return {};
}

void addReject(Loaded& loaded, const Load& load, std::span<const SqlValue> row, Reject reject)
{
    const std::size_t width = load.columns.size();
    reject.file = load.delivery.sourceName;
    if (row.size() > width + 1) {
        reject.file = row[width].value_or("");
        const std::string_view line = row[width + 1].value_or("");
        std::from_chars(line.data(), line.data() + line.size(), reject.line);
    }
    if (load.onReject != OnReject::Continue)
        throw RejectError(WarehouseError::RowRejected,
                          reject.file + (reject.line > 0 ? ':' + std::to_string(reject.line) : ""), reject);
    if (loaded.rejects.size() >= mostRejects)
        throw RejectError(WarehouseError::TooManyRejects, load.delivery.table, loaded.rejects.front());
    for (const SqlValue& value : row.first(std::min(width, row.size()))) {
        appendCsvValue(reject.record, value.value_or(""), ',', value ? value->empty() : width == 1);
        reject.record += ',';
    }
    reject.record.pop_back();
    reject.settings = load.rejectSettings;
    loaded.rejects.push_back(std::move(reject));
}

void addReject(Loaded& loaded, const Load& load, std::span<const Field> fields, const FieldParser& parser,
               Reject reject)
{
    std::vector<std::string> texts(fields.size());
    std::vector<SqlValue> row(fields.size());
    for (std::size_t column = 0; column < fields.size(); ++column) {
        if (fields[column].quoted || !fields[column].raw.empty())
            row[column] = texts[column] = parser.value(fields[column]);
    }
    addReject(loaded, load, row, std::move(reject));
}

} // namespace rowmend
