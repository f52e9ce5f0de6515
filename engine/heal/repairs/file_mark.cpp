// A byte order mark or a DOS end-of-file byte remains where two files were joined, or a form feed stands
// before the first record of a page.
#include "engine/heal/repairs/repairs.h"

#include "engine/text/decoder.h"
#include "engine/text/utf8.h"

namespace rowmend {
namespace {

// ICU's Shift_JIS and IBM code pages decode Ctrl-Z as U+001C.
char endOfFileIn(const Text& text)
{
    return Decoder(text.origin().encoding.encoding).decode("\x1A") == "\x1C" ? '\x1C' : '\x1A';
}

} // namespace

void cleanFileMarks(LineInRepair& line, const Evidence& evidence)
{
    const char endOfFile =
        line.text.starts_with('\x1C') || line.text.ends_with('\x1C') ? endOfFileIn(evidence.text) : '\x1A';
    if (evidence.isOff(Kind::FileMark) ||
        contains(evidence.syntax().delimiter + evidence.syntax().terminator, endOfFile))
        return;
    std::string_view text = line.text;
    while (text.starts_with(endOfFile) || text.starts_with(byteOrderMark))
        text.remove_prefix(text.starts_with(endOfFile) ? 1 : byteOrderMark.size());
    if (line.valid && text.starts_with('\f') && evidence.syntax().delimiter != "\f")
        text.remove_prefix(1);
    while (text.ends_with(endOfFile))
        text.remove_suffix(1);
    if (text.size() == line.text.size())
        return;
    line.text = std::string(text);
    line.kinds.add(Kind::FileMark);
}

} // namespace rowmend
