#pragma once

#include "sim/ballistics/Shot.h"
#include "sim/ballistics/Target.h"

namespace glacis {

/// The layers that a shell would meet if none of them stopped it. Their `penetrationMm`, `leftMm` and `result` are
/// not set: a course does not depend on the roll.
struct Course {
    std::vector<Layer> layers;
    std::optional<Vec3> farWall;
};

/// Applies the rules of what a shot meets: seams, ways out of spaced plates, boxes, ricochets and the inside.
Course traceCourse(const Target& target, const Round& round, const Ray& ray);

} // namespace glacis
