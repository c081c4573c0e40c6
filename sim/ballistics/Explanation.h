#pragma once

#include "sim/ballistics/Shot.h"

namespace glacis {

/// The layer that settled the outcome, or null for a miss.
const Layer* decidingLayer(const ShotResult& shot);

/// "Stopped by Upper glacis: 122 mm effective against 104 mm".
std::string verdictOf(const ShotResult& shot);

/// The rules that applied at a layer, in words.
std::string ruleAt(const Layer& layer, const ShotParameters& parameters);

constexpr std::string_view leakExplanation =
    "Leak: the first main plate was met from behind, so the shot came in by a hole or that triangle is flipped.";

/// "+12.5%".
std::string describeRoll(double roll);

} // namespace glacis
