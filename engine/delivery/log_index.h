#pragma once

#include "engine/heal/review.h"
#include "engine/text/other_decodings.h"
#include "engine/warehouse/delivery_log.h"

#include <QString>

#include <unordered_map>
#include <unordered_set>

namespace rowmend {

// Spares the files of one command or one scan from each reading the whole delivery log. It knows the log's
// sources, and so which files are plainly new. Every answer is checked against the log's number of entries.
class LogIndex {
public:
    // Returns false if the file may be one that any table has had: by name, by content, or in a shorter form.
    bool isNew(const Review& review, const Delivery& source, const DeliveryLog& log, const Control& control);
    OwnColumns ownColumns(const DeliveryLog& log);
    // The delivery must be committed.
    void addLoaded(const Delivery& delivery);

    // No file is new until its table's whole history has been read, and read again after anyone else has
    // added to the log. That also corrects the audit, and checks the entries' format.
    void noteHistoryRead(const DeliveryLog& log) { m_tables[log.table().name].reset(); }

private:
    struct KnownColumns {
        Count withdrawals = 0;
        OwnColumns columns;
    };

    bool isCurrentFor(const DeliveryLog& log);
    void add(const Delivery& delivery);

    Count m_entries = 0;
    std::unordered_set<std::string> m_fingerprints;
    std::unordered_multimap<std::string, ComparableName> m_names;
    std::set<ByteOffset> m_sizes; // These are the sizes of the texts that had records.
    std::vector<KnownText> m_texts;
    std::map<std::string, std::optional<KnownColumns>> m_tables;
};

// Holds an index for each destination and log.
struct LogIndexes {
    std::map<std::pair<QString, std::string>, LogIndex> byLog;
};

} // namespace rowmend
