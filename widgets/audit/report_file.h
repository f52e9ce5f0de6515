#pragma once

#include <QString>

#include <filesystem>
#include <optional>

namespace rowmend {

enum class ReportFormat : std::uint8_t { Html, Pdf };

// Goes by the extension. Standard output gets HTML.
std::optional<ReportFormat> reportFormatOf(const std::filesystem::path& path);

// A PDF needs a QGuiApplication, but may be written on any thread.
void saveAuditReport(const QString& html, const std::filesystem::path& path);

} // namespace rowmend
