#pragma once

#include "engine/warehouse/delivery_log.h"

#include <set>

namespace rowmend {

// Accesses one table's rows in _rowmend_rejects. A row is open until someone restages or dismisses it.
class RejectTable {
public:
    enum class Which : std::uint8_t { All, Open };

    // The log must outlive this object.
    explicit RejectTable(const DeliveryLog& log) : m_log(log) {}

    Count countOpen(const std::vector<std::string>& deliveryIds) const;
    // Visits the open rows by file and line, in groups of deliveries.
    void forEachOpen(const std::function<void(Reject&)>& visit) const;
    std::set<std::string> ids(Which which) const;
    // Adds, recursively, the deliveries that restaged these deliveries' rejects, so that a file's rows are
    // withdrawn together.
    std::vector<std::string> withTheirRestages(std::vector<std::string> deliveryIds) const;
    std::vector<Statement> resolution(const std::vector<std::string>& rejectIds,
                                      const std::string& deliveryId) const;
    void add(const std::vector<Reject>& rejects, const std::string& time) const;

private:
    SqlRows select(const std::string& columns, const std::string& rest, const RowVisitor& visit = {}) const;

    const DeliveryLog& m_log;
};

} // namespace rowmend
