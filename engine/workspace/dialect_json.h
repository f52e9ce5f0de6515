#pragma once

#include "engine/heal/inspection.h"

#include <QJsonObject>

namespace rowmend {

// Returns the dialect as reports print it and the workspace stores it.
QJsonObject dialectJson(const Inspection& inspection);

// Returns equal keys for dialects that split bytes into the same fields. It is stored, so its form is fixed.
QString syntaxKey(const Dialect& dialect);

// Returns the nonzero counts, keyed by kind name.
QJsonObject findingsJson(const std::array<Count, kindCount>& findings);

QJsonObject linesJson(const std::array<Count, fateNames.size()>& lines);

QString compactJson(const QJsonObject& object);

} // namespace rowmend
