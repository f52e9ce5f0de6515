#include "tests/support/workbooks.h"

#include <gsf/gsf-outfile-msole.h>
#include <gsf/gsf-outfile.h>
#include <gsf/gsf-output-memory.h>
#include <sstream>
#include <zip.h>

namespace rowmend::test {

std::string zipped(const std::map<std::string, std::string>& members)
{
    zip_source_t* const buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* const zip = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : members) {
        const zip_int64_t index =
            zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(zip, static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, 1);
    }
    zip_close(zip);
    zip_stat_t status{};
    zip_source_stat(buffer, &status);
    std::string bytes(status.size, '\0');
    zip_source_open(buffer);
    zip_source_read(buffer, bytes.data(), bytes.size());
    zip_source_close(buffer);
    zip_source_free(buffer);
    return bytes;
}

std::map<std::string, std::string> xlsxMembers(const WorkbookParts& parts)
{
    const auto relationship = [](const std::string& id, const std::string& type, const std::string& target) {
        return "<Relationship Id='" + id + "' Type='urn:test/" + type + "' Target='" + target + "'/>";
    };
    std::map<std::string, std::string> members{
        {"[Content_Types].xml", "<Types/>"},
        {"_rels/.rels",
         "<Relationships>" + relationship("w", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
        {"xl/strings.xml", "<sst>" + parts.strings + "</sst>"},
        {"xl/styles.xml", "<styleSheet>" + parts.styles + "</styleSheet>"}};
    std::string relationships =
        relationship("t", "sharedStrings", "strings.xml") + relationship("s", "styles", "/xl/styles.xml");
    std::ostringstream book;
    book << "<workbook>" << parts.properties << "<sheets>";
    for (const auto& [name, xml] : parts.sheets) {
        const std::string id = std::to_string(members.size());
        members["xl/" + id + ".xml"] = "<worksheet>" + xml + "</worksheet>";
        relationships += relationship(id, "worksheet", id + ".xml");
        book << "<sheet name='" << name << "' r:id='" << id << "'/>";
    }
    members["xl/workbook.xml"] = book.str() + "</sheets></workbook>";
    members["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relationships + "</Relationships>";
    return members;
}

std::string sheetOfCsv(const std::string& csv)
{
    std::string xml = "<sheetData>";
    std::istringstream lines(csv);
    for (std::string line; std::getline(lines, line);) {
        xml += "<row>";
        std::istringstream values(line);
        for (std::string value; std::getline(values, value, ',');)
            xml += "<c t='inlineStr'><is><t>" + value + "</t></is></c>";
        xml += "</row>";
    }
    return xml + "</sheetData>";
}

std::string compoundFile(const std::string& name, std::string_view stream)
{
    GsfOutput* const memory = gsf_output_memory_new();
    GsfOutfile* const folder = gsf_outfile_msole_new(memory);
    GsfOutput* const child = gsf_outfile_new_child(folder, name.c_str(), FALSE);
    gsf_output_write(child, stream.size(), reinterpret_cast<const guint8*>(stream.data()));
    gsf_output_close(child);
    g_object_unref(child);
    gsf_output_close(GSF_OUTPUT(folder));
    g_object_unref(folder);
    std::string bytes(reinterpret_cast<const char*>(gsf_output_memory_get_bytes(GSF_OUTPUT_MEMORY(memory))),
                      static_cast<std::size_t>(gsf_output_size(memory)));
    g_object_unref(memory);
    return bytes;
}

} // namespace rowmend::test
