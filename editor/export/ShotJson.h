#pragma once

#include "sim/ballistics/Shot.h"
#include "sim/format/JsonFwd.h"

namespace glacis {

/// Writes the text directly, since a tree for each of a million shots would take most of the time.
void appendShotJson(std::string& json, const ShotResult& shot);
Json shotJson(const ShotResult& shot);

} // namespace glacis
