#include "engine/jobs/save/xlsx_writer.h"

#include "engine/base/errors.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/errors.h"
#include "engine/text/sheets/cell_format.h"

#include <QDateTime>
#include <QRegularExpression>

#include <clocale>
#include <xlsxwriter.h>

namespace rowmend {
namespace {

using Base = ColumnType::Base;

// libxlsxwriter prints numbers in the thread's locale, and Qt has set the user's.
class WithDecimalPoint {
public:
    WithDecimalPoint() : m_before(::uselocale(plainLocale())) {}
    WithDecimalPoint(const WithDecimalPoint&) = delete;
    WithDecimalPoint& operator=(const WithDecimalPoint&) = delete;
    ~WithDecimalPoint() { ::uselocale(m_before); }

private:
    static locale_t plainLocale()
    {
        static auto* const plain = ::newlocale(LC_ALL_MASK, "C", nullptr);
        return plain;
    }

    locale_t m_before;
};

// A workbook writes what XML cannot hold as _xHHHH_, and so must also escape text that looks like that.
std::string withXlsxEscapes(std::string_view text)
{
    const auto mayNeedEscape = [](char c) { return (c < ' ' && c >= 0) || c == '_' || c == '\xEF'; };
    if (std::ranges::none_of(text, mayNeedEscape))
        return std::string(text);
    static const QRegularExpression special(
        QStringLiteral(R"([\x00-\x08\x0B-\x1F\x{FFFE}\x{FFFF}]|_(?=x[0-9a-fA-F]{4}_))"));
    const QString plain = toQt(' ' + std::string(text));
    QString escaped;
    qsizetype copied = 1;
    for (const QRegularExpressionMatch& match : special.globalMatch(plain)) {
        escaped += plain.sliced(copied, match.capturedStart() - copied) +
                   QString::asprintf("_x%04X_", match.captured().front().unicode());
        copied = match.capturedEnd();
    }
    return (escaped + plain.sliced(copied)).toStdString();
}

// A spreadsheet keeps 15 significant digits.
std::optional<double> exactNumber(std::string_view text)
{
    const std::string_view mantissa = text.substr(0, text.find_first_of("eE"));
    const std::size_t first = std::min(mantissa.find_first_of("123456789"), mantissa.size());
    const std::size_t end = contains(mantissa, '.') ? mantissa.find_last_not_of('0') + 1 : mantissa.size();
    const bool fits = std::ranges::count_if(mantissa.substr(first, end - std::min(end, first)), isDigit) <=
                      std::ptrdiff_t{spreadsheetDigits};
    return fits ? parseStoredNumber(text) : std::nullopt;
}

// A spreadsheet has no offsets, nothing finer than a millisecond, and no right day before March 1900.
std::optional<double> serialNumber(std::string_view text, Base base)
{
    constexpr std::size_t dateSize = std::string_view("2026-03-01T").size();
    constexpr std::size_t longestTime = std::string_view("09:15:00.250").size();
    const std::string_view clock = base == Base::Time ? text : text.substr(std::min(text.size(), dateSize));
    const QTime time = clock.empty() ? QTime(0, 0) : QTime::fromString(toQt(clock), Qt::ISODateWithMs);
    const QDate date = QDate::fromString(toQt(text.substr(0, dateSize - 1)), Qt::ISODate);
    if (!time.isValid() || clock.size() > longestTime ||
        clock.find_first_of("Z+-") != std::string_view::npos ||
        (base != Base::Time && (!date.isValid() || date < QDate(1900, 3, 1))))
        return std::nullopt;
    return static_cast<double>(base == Base::Time ? 0 : QDate(1899, 12, 30).daysTo(date)) +
           (time.msecsSinceStartOfDay() / double{millisecondsPerDay});
}

} // namespace

XlsxWriter::XlsxWriter(std::string name) : m_name(std::move(name)), m_book(nullptr, lxw_workbook_free)
{
    std::string folder = m_draft.name();
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder.data()};
    m_book.reset(
        workbook_new_opt(("/proc/self/fd/" + std::to_string(m_draft.descriptor())).c_str(), &options));
    if (!m_book)
        throw std::bad_alloc();
}

void XlsxWriter::check(int status) const
{
    if (status == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
        throw Error(JobError::TextTooLongForSheet, m_name, std::to_string(m_row + 1));
    if (status == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE)
        throw Error(JobError::TooLargeForSheet, m_name);
    if (status != LXW_NO_ERROR)
        throw Error(SystemError::Unwritable, m_name, lxw_strerror(static_cast<lxw_error>(status)));
}

lxw_format* XlsxWriter::formatFor(const std::string& pattern)
{
    lxw_format*& format = m_formats[pattern];
    if (format == nullptr) {
        format = workbook_add_format(m_book.get());
        format_set_num_format(format, pattern.c_str());
    }
    return format;
}

void XlsxWriter::addSheet(const QString& title, std::span<const std::string> names)
{
    fitColumns();
    m_sheet = workbook_add_worksheet(m_book.get(), title.toUtf8().constData());
    if (m_sheet == nullptr)
        throwWriteError(m_draft.name());
    m_row = 0;
    if (names.empty())
        return;
    lxw_format* const bold = workbook_add_format(m_book.get());
    format_set_bold(bold);
    for (std::size_t column = 0; column < names.size(); ++column) {
        addText(static_cast<std::uint16_t>(column), names[column], bold);
        m_widths.push_back(names[column].size());
    }
    worksheet_freeze_panes(m_sheet, ++m_row, 0);
}

void XlsxWriter::addText(std::uint16_t column, std::string_view text, lxw_format* format)
{
    check(worksheet_write_string(m_sheet, m_row, column, withXlsxEscapes(text).c_str(), format));
}

bool XlsxWriter::addTyped(std::uint16_t column, std::string_view text, const ColumnType& type)
{
    if (type.base == Base::Text)
        return false;
    if (type.base == Base::Boolean) {
        check(worksheet_write_boolean(m_sheet, m_row, column, booleanNamed(text).value_or(false) ? 1 : 0,
                                      nullptr));
        return true;
    }
    const auto number = type.isNumber() ? exactNumber(text) : serialNumber(text, type.base);
    if (!number)
        return false;
    std::string pattern = type.base == Base::Date
                              ? "yyyy-mm-dd"
                              : (type.base == Base::Time ? "hh:mm:ss" : "yyyy-mm-dd hh:mm:ss");
    if (type.isNumber())
        pattern =
            type.base == Base::Float
                ? "General"
                : (type.scale == 0 ? "0" : "0." + std::string(static_cast<std::size_t>(type.scale), '0'));
    check(worksheet_write_number(m_sheet, m_row, column, *number, formatFor(pattern)));
    return true;
}

void XlsxWriter::addRow(std::span<const OutputCell> cells)
{
    const WithDecimalPoint numbers;
    m_widths.resize(std::max(m_widths.size(), cells.size()));
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const auto column = static_cast<std::uint16_t>(index);
        const std::string_view text = cells[index].value.value_or("");
        m_widths[index] = std::max(m_widths[index], text.size());
        if (!text.empty() && (cells[index].type == nullptr || !addTyped(column, text, *cells[index].type)))
            addText(column, text, formatFor("@"));
    }
    ++m_row;
}

void XlsxWriter::fitColumns()
{
    constexpr std::size_t widest = 60;
    constexpr std::size_t narrowest = 8;
    for (std::uint16_t column = 0; const std::size_t width : std::exchange(m_widths, {})) {
        check(worksheet_set_column(m_sheet, column, column,
                                   static_cast<double>(std::clamp(width + 2, narrowest, widest)), nullptr));
        ++column;
    }
}

void XlsxWriter::finish(OutputFile& output)
{
    const WithDecimalPoint numbers;
    fitColumns();
    // The library does not notice when a write to its temporary files fails.
    for (const auto* sheet = STAILQ_FIRST(m_book->worksheets); sheet != nullptr;
         sheet = STAILQ_NEXT(sheet, list_pointers)) {
        if (std::fflush(sheet->optimize_tmpfile) != 0 || std::ferror(sheet->optimize_tmpfile) != 0)
            throw Error(SystemError::DiskFull, m_draft.name(), m_name);
    }
    check(workbook_close(m_book.release()));
    for (ByteOffset at = 0, size = m_draft.stamp().size; at < size; at += mebibyte)
        output.write(m_draft.readAt(at, mebibyte));
}

} // namespace rowmend
