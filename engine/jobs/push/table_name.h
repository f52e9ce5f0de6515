#pragma once

#include <QStringList>

namespace rowmend {

// Returns the file's stem less its dates and running numbers: claims_2026-03.psv and claims_mar_2026.psv go
// to claims. A feed that already has a table for each month among the `known` ones keeps the month in the
// name.
QString defaultTableName(const QString& fileName, const QStringList& known = {});

// Returns the name with a number in the place of each month that is part of a date.
QString withMonthsAsNumbers(const QString& fileName);

} // namespace rowmend
