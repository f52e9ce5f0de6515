#pragma once

#include "engine/jobs/rejects_job.h"

#include <QStringList>

namespace rowmend {

struct OutputCell {
    Value value;
    const ColumnType* type = nullptr; // It is null if the value was not converted.
};

// Lines up the columns of one or more files by name. With several, a last column names each record's file.
class CombinedTable {
public:
    // The files must outlive it.
    explicit CombinedTable(std::span<const OpenedFile> files);

    const std::vector<std::string>& names() const { return m_names; }
    // It is false only for a single file without a header.
    bool hasHeader() const { return m_files.size() > 1 || m_files.front().review.dialect().headerLine != 0; }
    const std::string& sourceName(std::size_t file) const { return m_sourceNames[file]; }
    // Says which files lack columns, or repeat an earlier one.
    QStringList notes() const;

    // Visits the records of one file that pass their checks, and counts the others in `values`.
    void forEachRecord(std::size_t file, CheckedValues& values,
                       const std::function<void(std::span<const OutputCell>)>& visit,
                       const Control& control) const;

private:
    std::span<const OpenedFile> m_files;
    std::vector<std::string> m_names;
    std::vector<std::vector<std::size_t>> m_places; // They give each file's columns their index in the table.
    std::vector<std::string> m_sourceNames;
    std::optional<std::size_t> m_sourceColumn;
};

} // namespace rowmend
