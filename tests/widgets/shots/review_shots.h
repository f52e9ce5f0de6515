#pragma once

class QDir;

namespace rowmend {

// Writes review.png, record.png and edit.png.
void takeReviewShots(const QDir& folder);

} // namespace rowmend
