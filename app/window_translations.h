#pragma once

namespace rowmend {

// Qt's and Rowmend's own, for the user's language. The application must exist.
void installTranslations();

} // namespace rowmend
