#pragma once

#include <QDir>

namespace rowmend {

void takeAutomationShots(const QDir& folder);

} // namespace rowmend
