#pragma once

#include <QStringList>

namespace rowmend {

// Returns the file's stem without dates and sequence numbers, so claims_mar_2026.psv becomes claims. The
// month is kept if the `known` tables show that the feed has one table per month.
QString defaultTableName(const QString& fileName, const QStringList& known = {});

// Replaces each month name that is part of a date with a number.
QString withMonthsAsNumbers(const QString& fileName);

} // namespace rowmend
