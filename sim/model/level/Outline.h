#pragma once

#include "sim/core/Raster.h"
#include "sim/core/Result.h"

#include <span>
#include <vector>

namespace glacis {

// Lines and polygons on the map. An outline is closed, and does not repeat its first point.

using Outline = std::vector<Vec2>;

inline double crossOf(const Vec2& a, const Vec2& b) {
    return a.x * b.y - a.y * b.x;
}

/// Points about `stepM` apart on the spline through the given ones, which are among them.
std::vector<Vec2> splineThrough(std::span<const Vec2> pointsM, double stepM);
/// The same along straight lines.
std::vector<Vec2> lineThrough(std::span<const Vec2> pointsM, double stepM);
double lengthOf(std::span<const Vec2> lineM);
/// How far along a segment, from 0 to 1, its nearest point is.
inline double shareAlong(const Vec2& fromM, const Vec2& toM, const Vec2& pointM) {
    const Vec2 along = toM - fromM;
    return std::clamp(glm::dot(pointM - fromM, along) / std::max(glm::dot(along, along), 1e-12), 0.0, 1.0);
}
double distanceToLine(std::span<const Vec2> lineM, const Vec2& pointM);
/// Negative inside.
double distanceToOutline(std::span<const Vec2> outline, const Vec2& pointM);
/// The same for each of these samples, held within ±`reachM`.
Raster<float> distancesToOutline(std::span<const Vec2> outline, const GridRect& samples, double cellM, double reachM);

/// Positive if the outline runs clockwise, as seen from above.
double signedAreaOf(std::span<const Vec2> outline);
/// The centre of the area, or of the points if they enclose none.
Vec2 centreOf(std::span<const Vec2> outline);
/// Fails for an outline that has under three corners, has no area, or crosses itself.
Result<> checkOutline(std::span<const Vec2> outline);
/// Runs clockwise, with no repeated corners and none on a straight edge.
Outline tidiedOutline(Outline outline);
/// Moves the edges of a clockwise outline outward.
Outline grownOutline(const Outline& outline, double byM);
/// Keeps the side of a line that the normal points away from.
Outline clippedOutline(const Outline& outline, const Vec2& onLineM, const Vec2& normal);
/// The outline must run clockwise.
std::vector<std::array<Vec2, 3>> triangulate(Outline outline);

} // namespace glacis
