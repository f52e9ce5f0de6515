#pragma once

class QDir;

namespace rowmend {

// Writes loads.png and destinations.png.
void takeLoadsShots(const QDir& folder);

} // namespace rowmend
