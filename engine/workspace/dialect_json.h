#pragma once

#include "engine/heal/inspection.h"

#include <QJsonObject>

namespace rowmend {

// The dialect as reports print it and the workspace stores it.
QJsonObject dialectJson(const Inspection& inspection);

// Equal for two dialects that cut the same bytes into the same fields. It is stored, so its form is fixed.
QString syntaxKey(const Dialect& dialect);

// Counts by the kinds' names, without the zeros.
QJsonObject findingsJson(const std::array<Count, kindCount>& findings);

QJsonObject linesJson(const std::array<Count, fateNames.size()>& lines);

QString compactJson(const QJsonObject& object);

} // namespace rowmend
