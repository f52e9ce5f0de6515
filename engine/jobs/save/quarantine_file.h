#pragma once

#include "engine/base/output_file.h"
#include "engine/jobs/rejects_job.h"

#include <QJsonObject>

namespace rowmend {

// `about` has the keys of a line in a quarantine file. `raw` includes its line end.
using HeldRecordSink = std::function<void(QJsonObject about, std::string_view raw)>;

void listHeldBack(const Review& review, const HeldRecordSink& sink, const Control& control);
// Lists the records that the plan rejects, and returns the first rejection.
std::optional<Rejection> listRejected(const Review& review, const ColumnPlan& plan,
                                      const HeldRecordSink& sink, const Control& control);

// Writes one line of JSON for each record.
class QuarantineWriter {
public:
    explicit QuarantineWriter(OutputFile& output) : m_output(output) {}

    void add(const Review& review, QJsonObject about, std::string_view raw);
    void flush() { m_output.write(std::exchange(m_pending, {})); }

private:
    OutputFile& m_output;
    std::string m_pending;
    const Review* m_review = nullptr;
    QString m_sourceId; // It belongs to that review.
};

// Makes room for a new quarantine file, if `isReplaced`, and returns what became of an earlier one. One of
// the same content is obsolete. One of other content is renamed, since it may be the only copy of its
// records.
QString clearEarlierQuarantine(const std::filesystem::path& path, std::span<const OpenedFile> files,
                               bool isReplaced);

} // namespace rowmend
