#include "engine/text/sheets/xlsx_parts.h"

#include "engine/base/ascii.h"
#include "engine/text/errors.h"
#include "engine/text/size_limits.h"
#include "engine/text/utf8.h"

#include <charconv>
#include <set>
#include <unicode/utf16.h>

namespace rowmend {
namespace {

using OnElement = std::function<void(std::string_view name, const XmlAttributes&)>;

class ElementReader final : public XmlReader {
public:
    ElementReader(const std::string& name, OnElement onElement)
        : XmlReader(name), m_onElement(std::move(onElement))
    {
    }

private:
    void start(std::string_view name, const XmlAttributes& attributes) override
    {
        m_onElement(name, attributes);
    }

    OnElement m_onElement;
};

class SharedStringReader final : public XmlReader {
public:
    SharedStringReader(const std::string& name, SharedStrings& strings) : XmlReader(name), m_strings(strings)
    {
    }

private:
    void start(std::string_view name, const XmlAttributes& /*attributes*/) override
    {
        m_isPhonetic |= name == "rPh";
        collectInto(name == "t" && !m_isPhonetic ? &m_text : nullptr);
    }

    void end(std::string_view name) override
    {
        collectInto(nullptr);
        m_isPhonetic &= name != "rPh";
        if (name != "si")
            return;
        decodeXlsxEscapes(m_text);
        m_strings.add(m_text, source());
        m_text.clear();
    }

    SharedStrings& m_strings;
    std::string m_text;
    bool m_isPhonetic = false;
};

struct Relationship {
    std::string type; // It is the last part of the type's URL.
    const Member* target = nullptr;
};

class Xlsx final : public Workbook {
public:
    Xlsx(std::shared_ptr<const Archive> archive, std::string name, const Control& control)
        : m_archive(std::move(archive)), m_name(std::move(name))
    {
        for (const Member& member : m_archive->members())
            m_parts.emplace(lowered(member.name), &member);
        const Member* const book = targetOf(relationshipsOf("", control), "officeDocument");
        if (book == nullptr || !book->name.ends_with(".xml"))
            throw Error(TextError::OfficeDocument, m_name);
        m_relationships = relationshipsOf(book->name, control);
        std::set<const Member*> seen;
        for (const auto& [sheet, id] : listSheets(*book, control)) {
            const Relationship& relationship = m_relationships[id];
            if (relationship.type != "worksheet" && !relationship.type.empty())
                continue; // It is a chart, a dialog or a macro.
            if (relationship.target == nullptr || !seen.insert(relationship.target).second)
                throw Error(TextError::DamagedWorkbook, m_name, "sheet " + sheet.name + " is missing");
            if (sheetHasData(*m_archive, *relationship.target, m_name, control)) {
                m_sheets.push_back(sheet);
                m_sheetParts.push_back(relationship.target);
            }
        }
    }

    const std::vector<Sheet>& sheets() const override { return m_sheets; }

    void read(std::size_t sheet, CellGrid& grid, const Control& control) override
    {
        if (const Member* const styles = targetOf(m_relationships, "styles"))
            readStyles(*styles, control);
        if (const Member* const strings = targetOf(m_relationships, "sharedStrings")) {
            // Tags take up to half of a real table of strings, so a larger one is refused without reading it.
            if (strings->size > 2 * maxWorkbookBytesInMemory)
                throw Error(TextError::WorkbookTooLarge, m_name);
            readPart(*strings, SharedStringReader(m_name, m_context.strings), control);
        }
        readXlsxSheet(*m_archive, *m_sheetParts.at(sheet), m_context, m_name, grid, control);
    }

private:
    using Relationships = std::map<std::string, Relationship>;

    void readPart(const Member& part, XmlReader&& reader, const Control& control) const
    {
        std::uint64_t done = 0;
        m_archive->extract(part, [&](std::string_view bytes) {
            control.report(Phase::Unpacking, done += bytes.size(), part.size);
            reader.feed(bytes);
        });
        reader.finish();
    }

    // What these parts list is held in memory.
    void readSmallPart(const Member& part, const OnElement& onElement, const Control& control) const
    {
        if (part.size > maxWorkbookBytesInMemory / 4)
            throw Error(TextError::WorkbookTooLarge, m_name);
        readPart(part, ElementReader(m_name, onElement), {control.stop});
    }

    const Member* partAt(const std::filesystem::path& path) const
    {
        const auto found = m_parts.find(lowered(path.lexically_normal().relative_path().native()));
        return found == m_parts.end() ? nullptr : found->second;
    }

    // A target outside the archive is never found.
    Relationships relationshipsOf(const std::filesystem::path& part, const Control& control) const
    {
        Relationships all;
        const auto add = [&](std::string_view name, const XmlAttributes& attributes) {
            if (name == "Relationship")
                all[std::string(attributes.text("Id"))] = {
                    std::string(afterLast(attributes.text("Type"), "/")),
                    partAt(part.parent_path() / attributes.text("Target"))};
        };
        if (const Member* const list =
                partAt(part.parent_path() / "_rels" / (part.filename().string() + ".rels")))
            readSmallPart(*list, add, control);
        return all;
    }

    static const Member* targetOf(const Relationships& all, std::string_view type)
    {
        const auto found =
            std::ranges::find_if(all, [&](const auto& each) { return each.second.type == type; });
        return found == all.end() ? nullptr : found->second.target;
    }

    // Returns each sheet with the id of its relationship.
    std::vector<std::pair<Sheet, std::string>> listSheets(const Member& book, const Control& control)
    {
        std::vector<std::pair<Sheet, std::string>> listed;
        const auto note = [&](std::string_view name, const XmlAttributes& attributes) {
            if (name == "workbookPr" && attributes.isTrue("date1904"))
                m_context.dates = DateSystem::From1904;
            m_context.recalculatesOnLoad |= name == "calcPr" && attributes.isTrue("fullCalcOnLoad");
            if (name != "sheet")
                return;
            if (listed.size() == maxSheets)
                throw Error(TextError::TooManySheets, m_name);
            std::string title(attributes.text("name"));
            decodeXlsxEscapes(title);
            listed.emplace_back(Sheet{legalSheetName(title), contains(attributes.text("state"), "idden")},
                                attributes.text("id"));
        };
        readSmallPart(book, note, control);
        if (listed.empty())
            throw Error(TextError::OfficeDocument, m_name);
        return listed;
    }

    void readStyles(const Member& part, const Control& control)
    {
        constexpr std::size_t mostStyles = 1'000'000;
        std::map<unsigned, NumberStyle> formats;
        std::string list; // Other lists have elements of the same names.
        const auto note = [&](std::string_view name, const XmlAttributes& attributes) {
            const unsigned id = attributes.number("numFmtId").value_or(0);
            if (name == "numFmts" || name == "cellXfs" || name == "cellStyleXfs" || name == "dxfs")
                list = name;
            else if (name == "numFmt" && list == "numFmts")
                formats[id] = NumberStyle(attributes.text("formatCode"));
            else if (name == "xf" && list == "cellXfs")
                m_context.styles.push_back(formats.contains(id) ? formats[id] : NumberStyle::builtIn(id));
            if (m_context.styles.size() + formats.size() > mostStyles)
                throw Error(TextError::WorkbookTooLarge, m_name);
        };
        readSmallPart(part, note, control);
    }

    std::shared_ptr<const Archive> m_archive;
    std::string m_name;
    std::map<std::string, const Member*> m_parts; // The names of parts are case-insensitive.
    Relationships m_relationships;
    std::vector<Sheet> m_sheets;
    std::vector<const Member*> m_sheetParts;
    XlsxContext m_context;
};

} // namespace

void decodeXlsxEscapes(std::string& text)
{
    constexpr std::size_t escapeSize = 7;
    if (!contains(text, "_x"))
        return;
    const auto unitAt = [&](std::size_t at) -> std::optional<unsigned> {
        unsigned unit = 0;
        if (at + escapeSize > text.size() || text.compare(at, 2, "_x") != 0 ||
            text[at + escapeSize - 1] != '_')
            return std::nullopt;
        const char* const end = &text[at + escapeSize - 1];
        return std::from_chars(&text[at + 2], end, unit, 16).ptr == end ? std::optional(unit) : std::nullopt;
    };
    std::string decoded;
    for (std::size_t at = 0; at < text.size();) {
        const auto unit = unitAt(at);
        const unsigned next = unit && U16_IS_LEAD(*unit) ? unitAt(at + escapeSize).value_or(0) : 0;
        if (U16_IS_TRAIL(next)) {
            appendCodePoint(decoded, static_cast<char32_t>(U16_GET_SUPPLEMENTARY(*unit, next)));
            at += 2 * escapeSize;
        } else if (unit && !U16_IS_SURROGATE(*unit)) {
            appendCodePoint(decoded, *unit);
            at += escapeSize;
        } else {
            decoded += text[at++];
        }
    }
    text = std::move(decoded);
}

bool isOfficeDocument(const Archive& archive)
{
    return archive.find("[Content_Types].xml") != nullptr ||
           (archive.find("mimetype") != nullptr && archive.find("content.xml") != nullptr);
}

std::unique_ptr<Workbook> openXlsx(std::shared_ptr<const Archive> archive, const std::string& name,
                                   const Control& control)
{
    return std::make_unique<Xlsx>(std::move(archive), name, control);
}

} // namespace rowmend
