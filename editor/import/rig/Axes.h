#pragma once

#include "editor/import/rig/Shape.h"
#include "sim/model/ImportSettings.h"

namespace glacis::rig {

/// Returns the smallest rotation that aligns a skewed model's flat faces with the axes. It is zero for most models.
Vec3 straighteningDeg(const Shape& shape);

struct AxesGuess {
    Axis up = Axis::PlusY;
    Axis lengthways = Axis::PlusZ; ///< Forward or backward, whichever is conventional.
    bool isSureOfUp = true;
    bool isSureOfLength = true;
};

/// Assumes that a vehicle is symmetric left to right, is longer than wide, and stands on two rows of wheels. An axis
/// that is given is kept. The two must not be parallel.
AxesGuess guessAxes(const Shape& shape, std::optional<Axis> up, std::optional<Axis> forward);

/// Scores an upright shape that lies along z, from 1 if its nose seems to be at +z to -1 if at -z. The score uses the
/// slope of the glacis and the node names.
double noseLeaning(const Shape& shape);

} // namespace glacis::rig
