#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct XML_ParserStruct;

namespace rowmend {

// Names are compared without their namespace prefix.
class XmlAttributes {
public:
    explicit XmlAttributes(const char** pairs) : m_pairs(pairs) {}

    // Returns empty text if there is no such attribute.
    std::string_view text(std::string_view name) const;
    std::optional<std::uint32_t> number(std::string_view name) const;
    bool isTrue(std::string_view name) const { return text(name) == "1" || text(name) == "true"; }

private:
    const char** m_pairs;
};

// Streams a document through expat. It refuses a DOCTYPE, so no entity is ever expanded or fetched.
class XmlReader {
public:
    // Errors name `source`. Without an `encoding`, the document's own is used.
    explicit XmlReader(std::string source, const char* encoding = nullptr);
    XmlReader(const XmlReader&) = delete;
    XmlReader& operator=(const XmlReader&) = delete;
    virtual ~XmlReader() = default;

    void feed(std::string_view bytes);
    // Throws if the document is not complete.
    void finish();

protected:
    // `name` has no namespace prefix.
    virtual void start(std::string_view name, const XmlAttributes& attributes) = 0;
    virtual void end(std::string_view /*name*/) {}

    // Character data is appended to `text` from now on, or ignored if that is null.
    void collectInto(std::string* text) { m_text = text; }
    const std::string& source() const { return m_source; }
    [[noreturn]] void fail(const std::string& why) const;

private:
    template <typename Work>
    static void guarded(void* reader, Work work);
    void parse(std::string_view bytes, bool isLast);

    std::string m_source;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> m_parser;
    std::exception_ptr m_failure; // An exception must not pass through expat.
    std::string* m_text = nullptr;
    std::size_t m_depth = 0;
    std::size_t m_bytesSinceEvent = 0;
};

// Returns nothing unless all the text is digits.
std::optional<std::uint32_t> parseIndex(std::string_view text);

} // namespace rowmend
