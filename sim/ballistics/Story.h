#pragma once

#include "sim/ballistics/Shot.h"

namespace glacis {

/// "Firepower kill", or "No kill".
std::string titleOf(Kill kill);

/// What a shot did after the plate, a sentence for each thing. Empty under rules that stop at the plate.
std::vector<std::string> storyOf(const ShotResult& shot, const ShotParameters& parameters, const Vehicle& vehicle);

} // namespace glacis
