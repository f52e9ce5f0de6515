#pragma once

#include "engine/table/column_type.h"

#include <vector>

namespace rowmend {

// Limits a column's converted values. NULL breaks only `isRequired`.
struct ColumnRules {
    std::string min; // A bound is a plain decimal or ISO 8601, or empty for none.
    std::string max;
    std::vector<std::string> oneOf;
    std::string pattern; // This regular expression must match the whole value.
    bool isRequired = false;
    bool isUnique = false;

    static bool isBound(std::string_view text);
    static bool isPattern(const std::string& text);
    // Like a type, `isRequired` describes the table. This asks whether there is any other rule.
    bool limitsValues() const { return *this != ColumnRules{.isRequired = isRequired}; }
    bool operator==(const ColumnRules&) const = default;
};

// Checks all the rules but `isUnique`, which takes the whole file.
class RuleCheck {
public:
    explicit RuleCheck(ColumnRules rules = {});

    const ColumnRules& rules() const { return m_rules; }
    // std::nullopt means SQL NULL.
    TypeViolation check(std::optional<std::string_view> value) const;
    bool operator==(const RuleCheck& other) const { return m_rules == other.m_rules; }

private:
    ColumnRules m_rules;
    std::vector<std::string> m_allowed; // It is sorted.
    std::shared_ptr<const QRegularExpression> m_pattern;
};

} // namespace rowmend
