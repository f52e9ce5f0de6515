#include "engine/text/sheets/xml_reader.h"

#include "engine/text/errors.h"
#include "engine/text/size_limits.h"

#include <charconv>
#include <expat.h>

namespace rowmend {
namespace {

// Names are so short that one loop is faster than two library calls.
std::string_view localName(const char* name)
{
    const char* end = name;
    for (; *end != '\0'; ++end)
        name = *end == ':' ? end + 1 : name;
    return {name, end};
}

} // namespace

std::optional<std::uint32_t> parseIndex(std::string_view text)
{
    std::uint32_t number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    return failure == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string_view XmlAttributes::text(std::string_view name) const
{
    for (const char** pair = m_pairs; *pair != nullptr; pair += 2) {
        if (localName(*pair) == name)
            return pair[1];
    }
    return {};
}

std::optional<std::uint32_t> XmlAttributes::number(std::string_view name) const
{
    return parseIndex(text(name));
}

template <typename Work>
void XmlReader::guarded(void* reader, Work work)
{
    auto& self = *static_cast<XmlReader*>(reader);
    self.m_bytesSinceEvent = 0;
    try {
        if (!self.m_failure)
            work(self);
    } catch (const std::exception&) {
        self.m_failure = std::current_exception();
        XML_StopParser(self.m_parser.get(), XML_FALSE);
    }
}

XmlReader::XmlReader(std::string source, const char* encoding)
    : m_source(std::move(source)), m_parser(XML_ParserCreate(encoding), XML_ParserFree)
{
    if (!m_parser)
        throw std::bad_alloc();
    XML_SetUserData(m_parser.get(), this);
    XML_SetStartElementHandler(m_parser.get(), [](void* reader, const char* name, const char** attributes) {
        guarded(reader, [&](XmlReader& self) {
            if (++self.m_depth > maxMarkupDepth)
                throw Error(TextError::MarkupTooDeep, self.m_source);
            self.start(localName(name), XmlAttributes(attributes));
        });
    });
    XML_SetEndElementHandler(m_parser.get(), [](void* reader, const char* name) {
        guarded(reader, [&](XmlReader& self) {
            --self.m_depth;
            self.end(localName(name));
        });
    });
    XML_SetCharacterDataHandler(m_parser.get(), [](void* reader, const char* text, int size) {
        guarded(reader, [&](XmlReader& self) {
            if (self.m_text != nullptr &&
                self.m_text->append(text, static_cast<std::size_t>(size)).size() > maxRecordBytes)
                throw Error(TextError::RecordTooLarge, self.m_source);
        });
    });
    XML_SetStartDoctypeDeclHandler(m_parser.get(),
                                   [](void* reader, const char*, const char*, const char*, int) {
                                       guarded(reader, [](XmlReader& self) { self.fail("DOCTYPE"); });
                                   });
}

void XmlReader::fail(const std::string& why) const
{
    throw Error(TextError::DamagedWorkbook, m_source, why);
}

void XmlReader::parse(std::string_view bytes, bool isLast)
{
    // expat holds an unfinished tag in memory, and parses it anew with each piece.
    constexpr std::size_t longestTag = 8 * mebibyte;
    m_bytesSinceEvent += bytes.size();
    if (m_bytesSinceEvent > longestTag)
        fail("a tag of more than 8 MiB");
    const XML_Status status =
        XML_Parse(m_parser.get(), bytes.data(), static_cast<int>(bytes.size()), isLast ? 1 : 0);
    if (m_failure)
        std::rethrow_exception(m_failure);
    if (status == XML_STATUS_OK)
        return;
    if (XML_GetErrorCode(m_parser.get()) == XML_ERROR_NO_MEMORY)
        throw std::bad_alloc();
    fail(XML_ErrorString(XML_GetErrorCode(m_parser.get())));
}

void XmlReader::feed(std::string_view bytes)
{
    parse(bytes, false);
}

void XmlReader::finish()
{
    parse({}, true);
}

} // namespace rowmend
