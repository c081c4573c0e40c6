#pragma once

#include "sim/ballistics/Shot.h"

namespace glacis {

/// The slope, normalisation and ricochet rules, for a layer whose kind, angle, thickness and material are set.
Resistance resistanceOf(const Layer& layer, const Round& round, bool mayRicochet);

} // namespace glacis
