#pragma once

#include "editor/import/rig/Shape.h"
#include "sim/model/ImportSettings.h"

namespace glacis::rig {

/// The smallest turn that lays the flat faces of a model that was saved askew along the axes. Zero for most.
Vec3 straighteningDeg(const Shape& shape);

struct AxesGuess {
    Axis up = Axis::PlusY;
    Axis lengthways = Axis::PlusZ; ///< Forward or backward: whichever is the custom.
    bool isSureOfUp = true;
    bool isSureOfLength = true;
};

/// A vehicle is the same on its left and its right, is longer than wide, and stands on two rows of wheels.
/// An axis that is given is kept. The two must not be parallel.
AxesGuess guessAxes(const Shape& shape, std::optional<Axis> up, std::optional<Axis> forward);

/// For an upright shape that lies along z: up to 1 if its nose seems to be at +z, and down to -1 if at -z.
/// It goes by the slope of the glacis, and by names.
double noseLeaning(const Shape& shape);

} // namespace glacis::rig
