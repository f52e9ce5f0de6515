#include "engine/workspace/reject_file.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/qt_text.h"
#include "engine/heal/model/healed_form.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"
#include "engine/workspace/errors.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace rowmend {
namespace {

std::filesystem::path originsPath(const std::filesystem::path& path)
{
    return path.string() + ".origins.json";
}

std::string recordDigest(std::string_view record)
{
    Fingerprint digest;
    digest.add(record);
    return digest.hex().substr(0, 16);
}

std::string headerOf(const Recipe& settings)
{
    const std::string delimiter = settings.reading.heal.dialect.delimiter.value_or(",");
    std::string header;
    for (const std::string& name : settings.columns)
        appendCsvValue(header.append(header.empty() ? "" : delimiter), name, delimiter.front());
    return header + settings.reading.open.terminator.value_or("") + '\n';
}

} // namespace

bool RejectOrigin::isEdited(std::string_view raw) const
{
    return countLines(raw) == lines && recordDigest(withoutLineEnd(raw)) != digest;
}

const RejectOrigin* RejectOrigins::at(LineNumber line) const
{
    const auto found = std::ranges::partition_point(
        rejects, [line](const RejectOrigin& each) { return each.first + each.lines <= line; });
    return found != rejects.end() && found->first <= line ? &*found : nullptr;
}

RejectFileWriter::RejectFileWriter(const std::filesystem::path& path, const Recipe& settings,
                                   const std::optional<Delivery>& source)
    : m_rowsFile(path), m_originsFile(originsPath(path)), m_header(headerOf(settings)), m_rows(m_header),
      m_delimiter(settings.reading.heal.dialect.delimiter.value_or(",").front())
{
    using namespace Qt::StringLiterals;
    QJsonObject head{{u"format"_s, 1}, {u"settings"_s, toQt(recipeToml(settings))}};
    if (source)
        head[u"source"] = QJsonObject{{u"name"_s, toQt(source->sourceName)},
                                      {u"fingerprint"_s, toQt(source->fingerprint)},
                                      {u"bytes"_s, static_cast<qint64>(source->textBytes)},
                                      {u"grew_from"_s, toQt(source->grewFrom)}};
    m_origins =
        QJsonDocument(head).toJson(QJsonDocument::Compact).chopped(1).toStdString() + R"(,"rejects":[)";
}

void RejectFileWriter::add(const Reject& reject)
{
    using namespace Qt::StringLiterals;
    // The healer never joins lines across a header, so one is written between lines that were not adjacent.
    // Two whole records cannot be joined anyway.
    const bool isWhole =
        !kindNamed(reject.code) && countLines(reject.record + '\n') == 1 &&
        std::ranges::count(reject.record, m_delimiter) == std::ranges::count(m_header, m_delimiter);
    if (!(std::exchange(m_wasWhole, isWhole) && isWhole) && m_nextInSource && reject.isRawLine &&
        *m_nextInSource != std::pair(reject.file, reject.line)) {
        m_rows += m_header;
        ++m_lines;
    }
    const std::string text = reject.record + '\n';
    const Count lines = countLines(text);
    m_rows += text;
    const QJsonObject origin{{u"id"_s, toQt(reject.id)},
                             {u"file"_s, toQt(reject.file)},
                             {u"line"_s, qint64{reject.line}},
                             {u"first"_s, qint64{m_lines + 1}},
                             {u"lines"_s, qint64{lines}},
                             {u"held_back"_s, kindNamed(reject.code).has_value()},
                             {u"digest"_s, toQt(recordDigest(reject.record))}};
    m_origins.append(m_nextInSource ? "," : "")
        .append(QJsonDocument(origin).toJson(QJsonDocument::Compact).toStdString());
    m_lines += lines;
    m_nextInSource.emplace(reject.file, reject.line + lines);
    if (m_rows.size() + m_origins.size() > 256 * kibibyte)
        flush();
}

void RejectFileWriter::flush()
{
    m_rowsFile.write(std::exchange(m_rows, {}));
    m_originsFile.write(std::exchange(m_origins, {}));
}

void RejectFileWriter::commit()
{
    m_origins += R"(],"lines":)" + std::to_string(m_lines) + '}';
    flush();
    m_originsFile.commit();
    m_rowsFile.commit();
}

bool hasRejectOrigins(const std::filesystem::path& path)
{
    return stampOf(originsPath(path)).has_value();
}

std::shared_ptr<const RejectOrigins> loadRejectOrigins(const std::filesystem::path& path)
{
    if (!hasRejectOrigins(path))
        return nullptr;
    const File file = File::openForReading(originsPath(path));
    const QJsonDocument all =
        QJsonDocument::fromJson(QByteArray::fromStdString(file.readAt(0, file.stamp().size)));
    if (const int format = all[u"format"].toInt(); format != 1)
        throw Error(format > 1 ? WorkspaceError::SettingsTooNew : WorkspaceError::RejectFileChanged,
                    file.name());
    RejectOrigins origins{.settings = parseRecipe(all[u"settings"].toString().toStdString(), file.name()),
                          .lines = all[u"lines"].toInteger()};
    if (const QJsonValue source = all[u"source"]; source.isObject())
        origins.source = {.sourceName = source[u"name"].toString().toStdString(),
                          .fingerprint = source[u"fingerprint"].toString().toStdString(),
                          .textBytes = static_cast<ByteOffset>(source[u"bytes"].toInteger()),
                          .grewFrom = source[u"grew_from"].toString().toStdString()};
    for (const QJsonValue entry : all[u"rejects"].toArray()) {
        const auto text = [&](QStringView key) { return entry[key].toString().toStdString(); };
        origins.rejects.push_back({text(u"id"), text(u"file"), entry[u"line"].toInteger(),
                                   entry[u"first"].toInteger(), entry[u"lines"].toInteger(), text(u"digest"),
                                   entry[u"held_back"].toBool()});
    }
    return std::make_shared<const RejectOrigins>(std::move(origins));
}

void requireLinesInPlace(const RejectOrigins& origins, const Text& text)
{
    const std::string bytes = text.read({0, text.size()});
    std::vector<std::size_t> starts{0};
    forEachLine(bytes, [&](std::string_view line) { starts.push_back(starts.back() + line.size()); });
    std::multiset<std::string> lost;
    std::vector<std::string> found;
    for (const RejectOrigin& origin : origins.rejects) {
        if (std::ssize(starts) != origins.lines + 1 || origin.first < 1 || origin.lines < 1 ||
            origin.first + origin.lines > std::ssize(starts))
            throw Error(WorkspaceError::RejectFileChanged, text.origin().path);
        const std::size_t begin = starts[static_cast<std::size_t>(origin.first - 1)];
        const std::size_t end = starts[static_cast<std::size_t>(origin.first - 1 + origin.lines)];
        if (std::string digest =
                recordDigest(withoutLineEnd(std::string_view(bytes).substr(begin, end - begin)));
            digest != origin.digest) {
            lost.insert(origin.digest);
            found.push_back(std::move(digest));
        }
    }
    if (std::ranges::any_of(found, [&](const std::string& digest) { return lost.contains(digest); }))
        throw Error(WorkspaceError::RejectFileChanged, text.origin().path);
}

} // namespace rowmend
