#pragma once

#include "sim/core/Geometry.h"

namespace glacis {

/// A plane that cuts away all that lies on the side of its normal.
struct CutPlane {
    Vec3 normal{0}; ///< With a zero normal, it cuts nothing.
    double offsetM = 0;

    double heightOf(const Vec3& point) const { return glm::dot(point, normal) - offsetM; }
    bool removes(const Vec3& point) const { return heightOf(point) > 0; }
    bool operator==(const CutPlane&) const = default;
};

} // namespace glacis
