#include "engine/jobs/save/quarantine_file.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/value_messages.h"
#include "engine/jobs/report.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"
#include "engine/workspace/dialect_json.h"

#include <fstream>

namespace rowmend {
namespace {

namespace fs = std::filesystem;
using namespace Qt::StringLiterals;

// The id depends on the content, since tomorrow's file may have the same path.
std::string sourceIdOf(const Review& review)
{
    const std::string fingerprint = review.summary().fingerprint;
    const std::size_t section = review.dialect().section;
    return section > 1 ? digestOfAll({fingerprint, std::to_string(section)}, 16)
                       : digestOfAll({fingerprint}, 16);
}

bool isQuarantineOf(const fs::path& path, std::span<const OpenedFile> files)
{
    // The keys are sorted, so this one comes first.
    std::set<std::string> starts;
    for (const OpenedFile& file : files)
        starts.insert(R"({"_source":")" + sourceIdOf(file.review));
    std::ifstream lines(path);
    std::string start(starts.begin()->size(), '\0');
    bool hasAny = false;
    for (; lines.read(start.data(), std::ssize(start));
         lines.ignore(std::numeric_limits<std::streamsize>::max(), '\n')) {
        if (!starts.contains(start))
            return false;
        hasAny = true;
    }
    return hasAny;
}

} // namespace

void listHeldBack(const Review& review, const HeldRecordSink& sink, const Control& control)
{
    review.forEachDecision([&](const Decision& decision) {
        control.throwIfStopped();
        if (decision.heldBack())
            sink(decisionJson(decision, review.dialect()), review.inspection().text().read(decision.range));
        return true;
    });
}

std::optional<Rejection> listRejected(const Review& review, const ColumnPlan& plan,
                                      const HeldRecordSink& sink, const Control& control)
{
    RecordChecker checker(review, plan);
    std::optional<Rejection> first;
    TextBuffer buffer;
    for (std::size_t block = 0; block < review.blockCount(); ++block) {
        control.report(Phase::Writing, block, review.blockCount());
        review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
            if (checker.check(piece) != RecordChecker::Outcome::IsRejected)
                return true;
            const Rejection& rejection = checker.rejections().front();
            first = first.value_or(rejection);
            sink({{u"kind"_s, u"rejected"_s},
                  {u"state"_s, u"rejected"_s},
                  {u"first_line"_s, qint64{piece.firstLine}},
                  {u"last_line"_s, qint64{piece.firstLine + piece.lines - 1}},
                  {u"column"_s, toQt(review.dialect().columns.at(plan.columns[rejection.column].source))},
                  {u"value"_s, toQt(rejection.value)},
                  {u"why"_s, expectationText(rejection, plan)}},
                 piece.raw);
            return true;
        });
    }
    return first;
}

void QuarantineWriter::add(const Review& review, QJsonObject about, std::string_view raw)
{
    if (std::exchange(m_review, &review) != &review)
        m_sourceId = toQt(sourceIdOf(review));
    about[u"_source"_s] = m_sourceId;
    const std::string text(withoutLineEnd(raw));
    // Qt would drop a byte order mark at the start of the text.
    if (isValidUtf8(text))
        about[u"text"_s] = toQt(' ' + text).sliced(1);
    else
        about[u"base64"_s] = QString::fromLatin1(QByteArray::fromStdString(text).toBase64());
    m_pending.append(compactJson(about).toStdString()) += '\n';
    if (m_pending.size() >= 64 * kibibyte)
        flush();
}

QString clearEarlierQuarantine(const fs::path& path, std::span<const OpenedFile> files, bool isReplaced)
{
    if (const auto stamp = stampOf(path);
        !stamp || !stamp->regular || fs::is_symlink(path) || fs::is_empty(path))
        return {};
    if (isQuarantineOf(path, files)) {
        if (std::error_code ignored; isReplaced || !fs::remove(path, ignored))
            return {};
        return Messages::tr("Nothing is held back any more, so %1 was removed.").arg(toQt(path.string()));
    }
    fs::path aside = path;
    for (int number = 1; stampOf(aside); ++number)
        aside = fs::path(path).replace_extension(std::to_string(number) + path.extension().string());
    if (std::rename(path.c_str(), aside.c_str()) != 0)
        throwWriteError(aside);
    return Messages::tr("The records that were held back earlier are now in %1.").arg(toQt(aside.string()));
}

} // namespace rowmend
