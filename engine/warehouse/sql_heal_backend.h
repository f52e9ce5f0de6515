#pragma once

#include "engine/text/text.h"
#include "engine/warehouse/sql_healer.h"

namespace rowmend {

struct SqlHealSource {
    std::string name; // It is a path, an S3 address or a staged file.
    std::string encoding;
    std::function<std::shared_ptr<const Text>()> open; // It is called if the database cannot read the file.
    Control control;
};

// Moves lines into rowmend_raw and records out of rowmend_healed, which each database does differently.
class SqlHealBackend {
public:
    SqlHealBackend() = default;
    SqlHealBackend(const SqlHealBackend&) = delete;
    SqlHealBackend& operator=(const SqlHealBackend&) = delete;
    virtual ~SqlHealBackend() = default;

    // Returns the source's fingerprint and size. It may have to call land().
    virtual Delivery describeSource() = 0;
    // Returns the fingerprint that an earlier release stored for this upload, if that differs.
    virtual std::string formerFingerprint() const { return {}; }
    virtual std::string landingSql() const = 0;
    // Creates and fills rowmend_raw, unless that has been done.
    virtual void land() = 0;
    // Sets where the load's parts go, if it has any.
    virtual void setStageFolder(Load& /*load*/) const {}
    // unload() runs this SQL before the transaction to stage the healed records, and fills in Load::parts.
    virtual std::vector<std::string> unloadSql(const Load& /*load*/) const { return {}; }
    virtual void unload(Load& /*load*/) {}
    virtual void removeUnloaded(const Load& /*load*/) {}
    virtual std::vector<std::string> insertSql(const WarehouseTable& table, const Load& load) const = 0;
    virtual Loaded insert(const WarehouseTable& table, const Load& load) = 0;
};

} // namespace rowmend
