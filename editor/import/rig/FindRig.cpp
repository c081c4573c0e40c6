#include "editor/import/rig/FoundRig.h"

#include <algorithm>

namespace glacis::rig {
namespace {

TriangleList trianglesOfIslands(const Shape& shape, const std::vector<std::size_t>& islands) {
    TriangleList triangles;
    for (const std::size_t index : islands) {
        append(triangles, shape.islands()[index].triangles);
    }
    return triangles;
}

TriangleList trianglesOfWheels(const std::vector<FoundWheel>& wheels) {
    TriangleList triangles;
    for (const FoundWheel& wheel : wheels) {
        append(triangles, wheel.triangles);
    }
    return triangles;
}

std::ptrdiff_t roadWheelCount(const std::vector<FoundWheel>& wheels) {
    return std::ranges::count(wheels, WheelKind::Road, &FoundWheel::kind);
}

} // namespace

Shape ownShape(const Shape& whole, const VehicleIslands& vehicle, const Mat3& rotation) {
    if (vehicle.own.size() == whole.islands().size() && rotation == whole.rotation()) {
        return whole;
    }
    std::vector<TriangleList> lists;
    lists.reserve(vehicle.own.size());
    for (const std::size_t index : vehicle.own) {
        lists.push_back(whole.islands()[index].triangles);
    }
    return {whole.model(), whole.topology(), rotation, std::move(lists)};
}

FoundRig findRunningGear(const Shape& own) {
    FoundRig rig{.chassis = chassisOf(own)};
    if (smallest(rig.chassis.size()) <= largest(rig.chassis.size()) * 0.02) {
        return rig;
    }
    rig.wheels = findWheels(own, rig.chassis);
    if (roadWheelCount(rig.wheels) < 4) {
        // The wheels may be welded to their arms, their axles or the hull.
        std::vector<FoundWheel> welded = findWheels(own.cutAtJoins(), rig.chassis);
        rig.wheels = roadWheelCount(welded) > roadWheelCount(rig.wheels) ? std::move(welded) : std::move(rig.wheels);
    }
    rig.tracks = findTracks(own.without(trianglesOfWheels(rig.wheels)), rig.chassis, rig.wheels);
    return rig;
}

FoundRig findRig(const Shape& own, const Shape& whole, const VehicleIslands& vehicle) {
    FoundRig rig = findRunningGear(own);
    TriangleList taken = trianglesOfWheels(rig.wheels);
    for (const FoundTrack& track : rig.tracks) {
        append(taken, track.triangles);
    }
    rig.hullAndGear = own.boundsOf(taken);
    const Shape upper = own.without(taken);
    if (upper.area() > 0 && smallest(rig.chassis.size()) > largest(rig.chassis.size()) * 0.02) {
        rig.mounts = findMounts(upper, rig.chassis);
    }
    taken.clear();
    for (const Mount& mount : rig.mounts) {
        append(taken, mount.triangles());
    }
    rig.hull = upper.without(taken).bounds();
    rig.hull = rig.hull.empty() ? own.bounds() : rig.hull;
    rig.hullAndGear.add(rig.hull);
    rig.outline = trianglesOfIslands(whole, vehicle.outline);
    rig.helpers = trianglesOfIslands(whole, vehicle.helpers);
    rig.strays = trianglesOfIslands(whole, vehicle.strays);
    return rig;
}

} // namespace glacis::rig
