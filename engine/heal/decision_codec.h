#pragma once

#include "engine/heal/decision.h"

// A compact form of the engine's own decisions, for the life of one inspection. It is never stored.
namespace rowmend {

void appendEncoded(std::string& bytes, const Decision& decision);
std::vector<Decision> decodeDecisions(std::string_view bytes);

} // namespace rowmend
