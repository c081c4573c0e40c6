#include "editor/vehicle/interior/Enclosure.h"

namespace glacis {

namespace {

/// Points on a box's shape, in its own space: a box's corners and upright edges, or the extremes of another shape.
std::vector<Vec3> outerPointsOf(const Box& box) {
    constexpr int levels = 5;
    std::vector<Vec3> points;
    if (box.shape == BoxShape::Box) {
        for (int level = 0; level <= levels; ++level) {
            for (const Vec2& corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)}) {
                points.push_back(Vec3(corner.x, 2.0 * level / levels - 1, corner.y) * box.sizeM / 2.0);
            }
        }
        return points;
    }
    const auto [radiiM, endM] = box.capsuleRadiiAndEndM();
    for (int cell = 0; cell < 27; ++cell) {
        const Vec3 way(glm::ivec3(cell % 3, cell / 3 % 3, cell / 9) - 1);
        Vec3 furthest = endM * glm::sign(glm::dot(endM, way)) + radiiM * way / std::max(glm::length(way), 1.0);
        if (box.shape == BoxShape::Mesh) {
            furthest = box.sizeM * std::ranges::max(box.mesh.triangles(), {}, [&](const Triangle& t) {
                                       return glm::dot(t.a, way);
                                   }).a;
        }
        points.push_back(furthest);
    }
    return points;
}

} // namespace

Enclosure::Enclosure(const Vehicle& vehicle, std::shared_ptr<const TriangleIndex> index,
                     const IdTable<Part, PartMeasures>& parts)
    : posed_(vehicle, std::move(index), Pose{}), isMain_(vehicle) {
    for (const Plate& plate : vehicle.plates) {
        isMain_[plate.id] = plate.kind == PlateKind::Main;
    }
    const PartMeasures& hull = parts[vehicle.root()];
    const Vec3 middleM = hull.areaM2 > 0 ? hull.areaMoment / hull.areaM2 : hullBounds(vehicle, parts).centre();
    hasRoof_ = isCovered(middleM, 1);
    hasFloor_ = isCovered(middleM, -1);
}

bool Enclosure::meetsArmour(const Vec3& point, const Vec3& direction) const {
    return posed_.firstArmourHit({point, direction}, [this](const SurfaceHit& hit) { return isMain_[hit.plate]; })
        .has_value();
}

/// The second ray keeps one hatch or vent from counting as the open air.
bool Enclosure::isCovered(const Vec3& point, double upOrDown) const {
    return meetsArmour(point, axisY * upOrDown) || (meetsArmour(point, towardBearing(50, 60 * upOrDown)) &&
                                                    meetsArmour(point, towardBearing(230, 60 * upOrDown)));
}

bool Enclosure::holds(const Vec3& point) const {
    constexpr int directions = 12;
    constexpr int mostOpen = 2; // For visors and ports.
    if ((hasRoof_ && !isCovered(point, 1)) || (hasFloor_ && !isCovered(point, -1))) {
        return false;
    }
    for (int open = 0, step = 0; step < directions; ++step) {
        open += meetsArmour(point, towardBearing(360.0 * step / directions, 0)) ? 0 : 1;
        if (open > mostOpen) {
            return false;
        }
    }
    return true;
}

bool Enclosure::holdsOrBridges(const Vec3& point) const {
    constexpr double gapM = 0.07;
    return holds(point) || (holds(point + axisY * gapM) && holds(point - axisY * gapM));
}

std::optional<Vec3> Enclosure::pointOutside(const Box& box) const {
    // A module that is flush with a plate is inside.
    constexpr double flushShare = 0.995;
    const Transform placement = posed_.transformOf(box.part) * box.placement();
    for (const Vec3& own : outerPointsOf(box)) {
        if (const Vec3 point = placement.point(own * flushShare); !holdsOrBridges(point)) {
            return point;
        }
    }
    return std::nullopt;
}

} // namespace glacis
