#include "editor/vehicle/suspension/SuspensionEdits.h"

#include "editor/core/Names.h"
#include "editor/import/rig/FoundRig.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "sim/model/Stance.h"

namespace glacis {
namespace {

SuspensionPoint mirrored(SuspensionPoint point, SuspensionId id) {
    point.id = id;
    point.positionM.x = 0 - point.positionM.x;
    return point;
}

Result<> checkPoint(const SuspensionPoint& point) {
    const Vec3 sizesM(point.radiusM, point.travelM, point.sagM);
    if (!limits::lengthM.contains(smallest(sizesM)) || !limits::lengthM.contains(largest(sizesM))) {
        return fail("A suspension point's radius, travel and sag must be above 0, and at most {} m",
                    limits::lengthM.max);
    }
    if (!isInSpace(point.positionM) || !limits::dampingRatio.contains(point.dampingRatio)) {
        return fail("A suspension point must lie within {} m of the origin, and its damping ratio be from 0 to {}",
                    limits::coordinateM.max, limits::dampingRatio.max);
    }
    return {};
}

Result<> checkPointCount(std::size_t count) {
    if (count > limits::suspensionPoints) {
        return fail("A vehicle can have at most {} suspension points", limits::suspensionPoints);
    }
    return {};
}

} // namespace

const SuspensionPoint* twinOf(const Vehicle& vehicle, const SuspensionPoint& point) {
    const SuspensionPoint* twin = nullptr;
    double nearestM = point.radiusM * 0.5;
    for (const SuspensionPoint& other : vehicle.suspension) {
        const double distanceM = glm::distance(mirrored(other, {}).positionM, point.positionM);
        if (other.id != point.id && other.isLeft() != point.isLeft() && distanceM < nearestM) {
            nearestM = distanceM;
            twin = &other;
        }
    }
    return twin;
}

Result<SuspensionId> putSuspensionPoint(Vehicle& vehicle, SuspensionPoint point, Mirroring mirroring) {
    GLACIS_CHECK(checkPoint(point));
    const SuspensionPoint* old = findById(vehicle.suspension, point.id);
    const SuspensionPoint* twin = mirroring == Mirroring::On ? twinOf(vehicle, old != nullptr ? *old : point) : nullptr;
    const bool addsTwin = mirroring == Mirroring::On && old == nullptr && twin == nullptr && point.positionM.x != 0;
    GLACIS_CHECK(checkPointCount(vehicle.suspension.size() + (old == nullptr ? 1 : 0) + (addsTwin ? 1 : 0)));
    const SuspensionId twinId = twin != nullptr ? twin->id : SuspensionId{};
    const SuspensionId id = putThing(vehicle, vehicle.suspension, point);
    if (addsTwin || twinId) {
        putThing(vehicle, vehicle.suspension, mirrored(point, twinId));
    }
    return id;
}

void removeSuspensionPoint(Vehicle& vehicle, SuspensionId point, Mirroring mirroring) {
    const SuspensionPoint* removed = findById(vehicle.suspension, point);
    if (const SuspensionPoint* twin =
            removed != nullptr && mirroring == Mirroring::On ? twinOf(vehicle, *removed) : nullptr) {
        eraseById(vehicle.suspension, twin->id);
    }
    eraseById(vehicle.suspension, point);
}

SuspensionPoint likelySuspensionPoint(const Vehicle& vehicle, const Vec3& hubM, double radiusM) {
    SuspensionPoint point = vehicle.suspension.empty()
                                ? rig::suspensionPointAt(hubM, radiusM)
                                : std::ranges::min(vehicle.suspension, {}, [&](const SuspensionPoint& other) {
                                      return glm::distance(other.positionM, hubM);
                                  });
    point.id = {};
    point.positionM = hubM;
    point.radiusM = radiusM;
    return point;
}

Result<> mirrorSuspension(Vehicle& vehicle, Side from) {
    std::vector<SuspensionPoint> kept = vehicle.suspension;
    std::erase_if(kept, [&](const SuspensionPoint& point) { return point.isLeft() != (from == Side::Left); });
    if (kept.empty()) {
        return fail("There are no suspension points on the {} to mirror", from == Side::Left ? "left" : "right");
    }
    GLACIS_CHECK(checkPointCount(kept.size() * 2));
    for (const SuspensionPoint& point : std::vector(kept)) {
        const SuspensionPoint* twin = twinOf(vehicle, point);
        const bool keepsId = twin != nullptr && findById(kept, twin->id) == nullptr;
        if (point.positionM.x != 0) {
            kept.push_back(mirrored(point, keepsId ? twin->id : vehicle.newId<SuspensionPoint>()));
        }
    }
    std::ranges::sort(kept, {}, &SuspensionPoint::id);
    vehicle.suspension = std::move(kept);
    return {};
}

Result<> spaceSuspensionEvenly(Vehicle& vehicle) {
    bool spacedAny = false;
    for (const bool left : {true, false}) {
        std::vector<SuspensionPoint*> row;
        for (SuspensionPoint& point : vehicle.suspension) {
            if (point.isLeft() == left) {
                row.push_back(&point);
            }
        }
        std::ranges::stable_sort(row, {}, [](const SuspensionPoint* point) { return point->positionM.z; });
        for (std::size_t i = 1; i + 1 < row.size(); ++i) {
            row[i]->positionM = tidied(glm::mix(row.front()->positionM, row.back()->positionM,
                                                static_cast<double>(i) / static_cast<double>(row.size() - 1)));
            spacedAny = true;
        }
    }
    return spacedAny ? Result<>() : fail("It takes three suspension points on a side to space them evenly");
}

Result<> springAllLike(Vehicle& vehicle, SuspensionId point) {
    const SuspensionPoint* found = findById(vehicle.suspension, point);
    if (found == nullptr) {
        return fail("Select the suspension point to copy from");
    }
    const SuspensionPoint model = *found;
    for (SuspensionPoint& other : vehicle.suspension) {
        other = {other.id, other.positionM, model.radiusM, model.travelM, model.sagM, model.dampingRatio};
    }
    return {};
}

Result<> balanceOnSuspension(Vehicle& vehicle) {
    if (vehicle.suspension.empty()) {
        return fail("There are no suspension points to balance on");
    }
    Vec3 middleM(0);
    for (const SuspensionPoint& point : vehicle.suspension) {
        middleM += point.positionM / static_cast<double>(vehicle.suspension.size());
    }
    vehicle.specs.centreOfMassM = tidied({middleM.x, centreOfMass(vehicle, measureParts(vehicle)).y, middleM.z});
    return {};
}

Result<> placeSuspensionAtWheels(Vehicle& vehicle) {
    TriangleList visible = trianglesInUse(vehicle);
    std::erase_if(visible, [&](TriangleNumber number) { return vehicle.isOnArmourMesh(number); });
    if (visible.empty()) {
        return fail("Every part is ignored, so there is nothing to spring");
    }
    const MeshTopology topology(vehicle.mesh());
    const rig::Shape shape(*vehicle.model, &topology, Mat3(1), rig::islandsOf(topology, visible));
    rig::applySuspension(vehicle, rig::findRunningGear(shape), Mat4(1));
    return {};
}

std::string nameOfPoint(const Vehicle& vehicle, const SuspensionPoint& point) {
    const auto isAhead = [&](const SuspensionPoint& other) {
        return other.isLeft() == point.isLeft() &&
               std::pair(other.positionM.z, point.id) > std::pair(point.positionM.z, other.id);
    };
    return fmt::format("{} {}", point.isLeft() ? "Left" : "Right",
                       std::ranges::count_if(vehicle.suspension, isAhead) + 1);
}

} // namespace glacis
