#pragma once

#include "engine/base/output_file.h"
#include "engine/jobs/save/combined_table.h"

struct lxw_workbook;
struct lxw_worksheet;
struct lxw_format;

namespace rowmend {

// Writes a workbook row by row, through temporary files. Only a converted value becomes a number, a date or a
// boolean, and only if a spreadsheet keeps it exactly. All else is a text cell, and never a formula.
class XlsxWriter {
public:
    static constexpr Count mostRows = 1'048'576;
    static constexpr std::size_t mostColumns = 16'384;
    static constexpr std::size_t longestText = 32'767;

    // Errors name `name`.
    explicit XlsxWriter(std::string name);

    // Further rows go to this sheet. `names` may be empty.
    void addSheet(const QString& title, std::span<const std::string> names);
    void addRow(std::span<const OutputCell> cells);
    void finish(OutputFile& output);

private:
    void check(int status) const;
    lxw_format* formatFor(const std::string& pattern);
    void addText(std::uint16_t column, std::string_view text, lxw_format* format);
    bool addTyped(std::uint16_t column, std::string_view text, const ColumnType& type);
    void fitColumns();

    std::string m_name;
    File m_draft = File::temporary();
    std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> m_book;
    lxw_worksheet* m_sheet = nullptr;
    std::uint32_t m_row = 0;
    std::vector<std::size_t> m_widths;
    std::map<std::string, lxw_format*> m_formats;
};

} // namespace rowmend
