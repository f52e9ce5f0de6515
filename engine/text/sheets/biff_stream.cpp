#include "engine/text/sheets/biff_stream.h"

#include "engine/text/errors.h"
#include "engine/text/size_limits.h"

#include <gsf/gsf-infile-msole.h>
#include <gsf/gsf-infile.h>
#include <gsf/gsf-input-memory.h>
#include <gsf/gsf-input.h>
#include <mutex>

namespace rowmend {
namespace {

constexpr std::size_t recordHeaderBytes = 4;
constexpr std::string_view continueRecord{"\x3C\x00", 2};

template <typename Object>
using GObjectPointer = std::unique_ptr<Object, void (*)(void*)>;

// libgsf would print a warning for each fault of a damaged file.
void silenceLibgsf()
{
    for (const char* const domain : {"libgsf", "libgsf:msole"})
        g_log_set_handler(
            domain, G_LOG_LEVEL_MASK, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
}

} // namespace

std::string readWorkbookStream(const File& file, const std::string& name)
{
    static std::once_flag isSilenced;
    std::call_once(isSilenced, silenceLibgsf);
    const std::uint64_t size = file.stamp().size;
    if (2 * size > maxWorkbookBytesInMemory)
        throw Error(TextError::WorkbookTooLarge, name);
    const std::string bytes = file.readAt(0, size);
    const GObjectPointer<GsfInput> input(
        gsf_input_memory_new(reinterpret_cast<const guint8*>(bytes.data()), std::ssize(bytes), FALSE),
        g_object_unref);
    const GObjectPointer<GsfInfile> folder(gsf_infile_msole_new(input.get(), nullptr), g_object_unref);
    if (!folder)
        throw Error(TextError::DamagedWorkbook, name, "no directory");
    const auto streamNamed = [&](const char* stream) {
        return GObjectPointer<GsfInput>(gsf_infile_child_by_name(folder.get(), stream), g_object_unref);
    };
    if (streamNamed("EncryptionInfo") || streamNamed("EncryptedPackage"))
        throw Error(TextError::EncryptedWorkbook, name);
    for (const char* const each : {"Workbook", "WORKBOOK", "workbook", "Book", "BOOK"}) {
        if (const auto stream = streamNamed(each)) {
            std::string records(std::min(static_cast<std::uint64_t>(gsf_input_size(stream.get())), size),
                                '\0');
            if (gsf_input_read(stream.get(), records.size(), reinterpret_cast<guint8*>(records.data())) ==
                nullptr)
                throw Error(TextError::DamagedWorkbook, name, "cut short");
            return records;
        }
    }
    if (streamNamed("WordDocument") || streamNamed("PowerPoint Document") ||
        streamNamed("__properties_version1.0"))
        throw Error(TextError::OfficeDocument, name);
    throw Error(TextError::DamagedWorkbook, name, "no sheets");
}

void BiffStream::fail(const std::string& why) const
{
    throw Error(TextError::DamagedWorkbook, m_name, why);
}

unsigned BiffStream::seek(std::size_t position)
{
    if (position + recordHeaderBytes > m_bytes.size())
        fail("cut short");
    m_start = m_at = position;
    m_end = position + recordHeaderBytes;
    const auto type = static_cast<unsigned>(number(2));
    m_end += number(2);
    if (m_end > m_bytes.size())
        fail("cut short");
    return type;
}

bool BiffStream::hasMore() const
{
    return m_at < m_end || m_bytes.substr(m_end).starts_with(continueRecord);
}

void BiffStream::continueIfAtEnd()
{
    while (m_at == m_end) {
        if (!hasMore())
            fail("a record is too short");
        next();
    }
}

std::string_view BiffStream::take(std::size_t most)
{
    continueIfAtEnd();
    const std::string_view taken = m_bytes.substr(m_at, std::min(most, bytesLeft()));
    m_at += taken.size();
    return taken;
}

std::uint64_t BiffStream::number(std::size_t bytes)
{
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < bytes; ++index)
        value |= std::uint64_t{static_cast<unsigned char>(take(1).front())} << (8 * index);
    return value;
}

void BiffStream::skip(std::size_t bytes)
{
    while (bytes > 0)
        bytes -= take(bytes).size();
}

std::string BiffStream::text(std::size_t lengthBytes)
{
    constexpr unsigned isWide = 1;
    constexpr unsigned hasPhonetics = 4;
    constexpr unsigned hasFonts = 8;
    const std::size_t length = number(lengthBytes);
    std::string units;
    if (m_codePage) {
        while (units.size() < length)
            units += take(length - units.size());
        return m_codePage->decode(units);
    }
    std::uint64_t flags = length > 0 || hasMore() ? number(1) : 0;
    const std::size_t fontBytes = (flags & hasFonts) != 0 ? 4 * number(2) : 0;
    const std::size_t phoneticBytes = (flags & hasPhonetics) != 0 ? number(4) : 0;
    while (units.size() < 2 * length) {
        // A CONTINUE record inside a string says anew how wide its characters are.
        if (bytesLeft() == 0)
            flags = number(1);
        if ((flags & isWide) != 0) {
            units += take((2 * length) - units.size());
            continue;
        }
        for (const char c : take(length - (units.size() / 2)))
            units.append(1, c) += '\0';
    }
    skip(fontBytes + phoneticBytes);
    return m_utf16.decode(units);
}

} // namespace rowmend
