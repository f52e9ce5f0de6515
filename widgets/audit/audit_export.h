#pragma once

#include "widgets/audit/audit_view.h"

#include <QPicture>

#include <filesystem>

namespace rowmend {

class DaysChart;
class KindsChart;

enum class AuditFormat : std::uint8_t { Png, Pdf, Csv };

// Both charts on one light page, under a line that says what they show. For the window's thread.
QPicture pictureOfCharts(const DaysChart& days, const KindsChart& kinds, const QString& subject);

// These are for a worker. The file appears whole or not at all.
void saveCharts(const QPicture& charts, AuditFormat format, const std::filesystem::path& path);
void saveRuns(const AuditView& view, const std::filesystem::path& path, const Control& control);

} // namespace rowmend
