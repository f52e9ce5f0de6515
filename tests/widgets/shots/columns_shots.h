#pragma once

class QDir;

namespace rowmend {

// Writes columns.png, dialect.png and recipe.png.
void takeColumnsShots(const QDir& folder);

} // namespace rowmend
