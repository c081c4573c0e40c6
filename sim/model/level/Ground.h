#pragma once

#include "sim/model/level/Terrain.h"

// Where the ground is. Each tile is two triangles, split from its north-east corner to its south-west one.

namespace glacis {

struct GroundPoint {
    Vec3 positionM{0};
    Vec3 normal = axisY;
    SurfaceMix mix; ///< At the nearest sample.

    double slopeDeg() const { return glm::degrees(std::acos(std::min(normal.y, 1.0))); }
};

/// The chunk that has a point within it or on its edge, whether or not the point is in the used rectangle.
std::optional<GridPoint> chunkUnder(const Terrain& terrain, const Vec2& point);

/// Each returns nothing for a point that is off the terrain.
std::optional<GroundPoint> groundAt(const Terrain& terrain, const Vec2& point);
std::optional<double> heightAt(const Terrain& terrain, const Vec2& point);

/// The point of the ground at a place on the map. Off the terrain its height is 0.
inline Vec3 groundPointAt(const Terrain& terrain, const Vec2& point) {
    return atHeight(point, heightAt(terrain, point).value_or(0));
}

/// The point of the terrain that is nearest on the map, and at least `insetM` inside a chunk. There must be a chunk.
Vec2 nearestOnTerrain(const Terrain& terrain, const Vec2& point, double insetM);

/// How far along a ray it first meets the ground from above.
std::optional<double> distanceToGround(const Terrain& terrain, const Ray& ray, double reachM = infinity);

/// Called with a square of a grid and the stretch of a ray over it. It returns whether to go on.
using GridWalker = std::function<bool(GridPoint, Range)>;
/// Visits the squares under a stretch of a ray, in order.
void walkGrid(const Ray& ray, Range stretchM, double sideM, const GridWalker& visit);

/// The stretch of a ray, up to `reachM`, that is over or under the terrain's rectangle grown by a margin.
std::optional<Range> stretchOver(const Terrain& terrain, const Ray& ray, double reachM, double marginM = 0);

} // namespace glacis
