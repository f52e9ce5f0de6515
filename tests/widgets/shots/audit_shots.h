#pragma once

class QDir;

namespace rowmend {

// Writes audit.png and run.png.
void takeAuditShots(const QDir& folder);

} // namespace rowmend
