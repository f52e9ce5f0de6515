// Some values of a UTF-8 file were written in another encoding.
#include "engine/heal/repairs/repairs.h"

#include "engine/text/decoder.h"
#include "engine/text/encoding_guess.h"
#include "engine/text/utf8.h"

#include <map>

namespace rowmend {
namespace {

Decoder& decoderFor(const std::string& encoding)
{
    thread_local std::map<std::string, Decoder> decoders;
    return decoders.try_emplace(encoding, encoding).first->second;
}

// A value cut in the middle of a UTF-8 character would decode as well, into nonsense.
bool holdsRealUtf8(std::string_view value)
{
    for (std::size_t at = 0; at < value.size();) {
        const std::size_t begin = at;
        const int character = readCodePoint(value, at);
        if (character >= 0x800 || (character >= 0x80 && contains("\xC2\xC3\xD0\xD1", value[begin])))
            return true;
    }
    return value.ends_with("\xE2\x80") ||
           (value.size() > 1 && value.ends_with('\xC3') && isLower(value[value.size() - 2]));
}

// Decodes value by value, since one record can draw on several sources.
std::string decodeValues(std::string_view line, std::string_view delimiter, const std::string& encoding,
                         HoldReason& holdReason)
{
    Decoder& decoder = decoderFor(encoding);
    std::string text;
    while (true) {
        const std::size_t end = delimiter.empty() ? std::string_view::npos : line.find(delimiter);
        const std::string_view value = line.substr(0, end);
        if (isValidUtf8(value)) {
            text += value;
        } else {
            const bool mixed = holdsRealUtf8(value);
            const std::string decoded = mixed ? decodeStrayBytes(value, decoder) : decoder.decode(value);
            holdReason = mixed || hasC1Controls(decoded) ? HoldReason::CloseAlternative : holdReason;
            text += decoded;
        }
        if (end == std::string_view::npos)
            return text;
        text += delimiter;
        line.remove_prefix(end + delimiter.size());
    }
}

// If the sample had no line in a stray encoding, this line is judged by itself.
bool isCertainFor(std::string_view line, const EncodingGuess& guess)
{
    if (guess.isStrayEncodingCertain)
        return *guess.isStrayEncodingCertain;
    const std::vector<CodePage> pages = guessCodePages(line);
    return pages.size() == 1 && pages.front().encoding == guess.strayEncoding;
}

} // namespace

void cleanWrongEncoding(LineInRepair& line, const Evidence& evidence)
{
    if (isValidUtf8(line.text))
        return;
    line.kinds.add(Kind::WrongEncoding);
    const EncodingGuess& guess = evidence.text.origin().encoding;
    if (const std::string& encoding = guess.strayEncoding; !encoding.empty()) {
        if (!isCertainFor(line.text, guess))
            line.holdReason = HoldReason::CloseAlternative;
        Decoder& decoder = decoderFor(encoding);
        // The second byte of a two-byte character can look like a delimiter.
        line.text = decoder.isSingleByte()
                        ? decodeValues(line.text, evidence.syntax().delimiter, encoding, line.holdReason)
                        : decoder.decode(line.text);
    }
    if (!isValidUtf8(line.text))
        line.holdReason = HoldReason::BadBytes;
}

} // namespace rowmend
