#pragma once

#include <QString>

namespace rowmend {

// `style` is a CSS class.
QString element(const QString& name, const QString& html, const QString& style = {});
// Escapes the text.
QString textElement(const QString& name, const QString& text, const QString& style = {});
// Fills in a template of resources/.
QString htmlPage(const char* resource, const QString& title, const QString& body);

} // namespace rowmend
