#pragma once

#include <string>
#include <string_view>

// SQL*Plus and unexpand write a tab for the spaces up to every eighth position.
namespace rowmend {

// Returns whether the lines below a ruler have tabs, and keep to its strokes once those are expanded.
bool padsWithTabs(std::string_view head);

std::string withTabsExpanded(std::string_view lines);

} // namespace rowmend
