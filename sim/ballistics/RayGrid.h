#pragma once

#include "sim/ballistics/Target.h"

namespace glacis {

/// Rays through the points of a flat grid: all parallel, or all from one eye.
struct RayGrid {
    int columns = 0;
    int rows = 0;
    Vec3 first{0};
    Vec3 stepX = axisX; ///< These two and the direction are at right angles.
    Vec3 stepY = axisY;
    Vec3 direction = axisZ;
    std::optional<Vec3> eye; ///< Behind the grid. Without one, each ray starts at its point.

    Vec3 point(int column, int row) const {
        return first + stepX * static_cast<double>(column) + stepY * static_cast<double>(row);
    }
    Ray ray(int column, int row) const {
        return eye ? Ray{*eye, glm::normalize(point(column, row) - *eye)} : Ray{point(column, row), direction};
    }
    bool operator==(const RayGrid&) const = default;
};

/// Parallel rays, `size` by `size`, that cover the parts in use and the boxes. They come from an azimuth (0 ahead, 90
/// to the vehicle's right) and an elevation. The first row is the top one.
RayGrid coveringGrid(const Target& target, double azimuthDeg, double elevationDeg, int size);

} // namespace glacis
