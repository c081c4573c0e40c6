#include "sim/world/VehicleType.h"

#include "sim/model/Stance.h"

namespace glacis {
namespace {

/// An aerial would double a hull's height, and has next to no area.
Bounds withoutAerials(Bounds boundsM, const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts) {
    Vec2 sum(0);
    for (const Part& part : vehicle.parts) {
        sum += part.role == Role::Hull ? Vec2(parts[part.id].areaMoment.y, parts[part.id].areaM2) : Vec2(0);
    }
    const double floorM = hullBounds(vehicle, parts).min.y;
    boundsM.max.y = sum.y > 0 ? std::min(boundsM.max.y, std::lerp(floorM, sum.x / sum.y, 2.4)) : boundsM.max.y;
    return boundsM;
}

/// Removes the armour from each barrel beyond its mantlet.
Vehicle withBareBarrels(Vehicle vehicle) {
    std::erase_if(vehicle.boxes, [](const Box& box) { return box.module == ModuleType::Barrel; });
    IdTable<Part, const Part*> guns(vehicle);
    for (const Part& part : vehicle.parts) {
        guns[part.id] = part.role == Role::Gun && part.muzzleM ? &part : nullptr;
    }
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        if (const Part* gun = guns[vehicle.trianglePart[number]]) {
            const Triangle t = vehicle.mesh().triangle(number);
            const Vec3 alongM = *gun->muzzleM - gun->pivotM;
            const double furthest = std::max({glm::dot(t.a - gun->pivotM, alongM), glm::dot(t.b - gun->pivotM, alongM),
                                              glm::dot(t.c - gun->pivotM, alongM)});
            if (furthest > std::max(glm::dot(alongM, alongM) * 0.3, glm::length(alongM) * 0.8)) {
                vehicle.trianglePlate.set(number, {});
            }
        }
    }
    return vehicle;
}

Vehicle withoutMainTurret(const Vehicle& vehicle) {
    Vehicle rest = vehicle;
    const Part* turret = mainTurret(vehicle);
    for (Part& part : rest.parts) {
        part.role = turret != nullptr && hangsFrom(vehicle, part.id, turret->id) ? Role::Ignored : part.role;
    }
    return rest;
}

void fitSprings(VehicleType& type) {
    const std::vector<SuspensionPoint>& points = type.vehicle.suspension;
    if (!restingStance(points, type.centreOfMassM)) {
        type.warnings.emplace_back(points.empty() ? "has no suspension points, so it cannot drive"
                                                  : "is not held up by its suspension points, so it cannot drive");
        return;
    }
    double lowestM = infinity;
    std::ranges::for_each(
        points, [&](const SuspensionPoint& point) { lowestM = std::min(lowestM, point.positionM.y - point.radiusM); });
    type.trackM = std::clamp(lowestM - type.chassisM.min.y, 0.0, 0.2);
    std::vector<Spring> all;
    for (const SuspensionPoint& point : points) {
        // Stiffer or more damped than this, it would shake at the fixed step.
        const double sagM = std::max(point.sagM, 0.03);
        all.push_back({point.positionM - axisY * (point.radiusM + type.trackM) - type.centreOfMassM,
                       1.0 / static_cast<double>(points.size()), sagM, std::max(point.travelM, sagM * 1.1),
                       std::min(point.dampingRatio, 1.2), point.isLeft()});
    }
    std::ranges::transform(VehicleType::mostRays, type.springs.begin(),
                           [&](std::size_t most) { return fewerSprings(all, most); });
}

/// How high above the ground a track turns back round its foremost wheel, if that is raised. It is the highest edge
/// that the vehicle can get its nose on to.
std::optional<double> noseHeightM(const VehicleType& type, const IdTable<Part, PartMeasures>& parts) {
    Bounds foremostM;
    for (const Part& part : type.vehicle.parts) {
        const Bounds& own = parts[part.id].boundsM;
        foremostM = part.role == Role::Wheel && own.max.z > foremostM.max.z ? own : foremostM;
    }
    const double radiusM = foremostM.size().y / 2;
    const double hubM = foremostM.centre().y - type.chassisM.min.y;
    return !foremostM.empty() && hubM > radiusM * 1.5 && hubM < type.chassisM.size().y * 0.8
               ? std::optional(hubM + radiusM * 0.3)
               : std::nullopt;
}

/// A hull that can drive clears the ground, and slopes up at both ends as its tracks do.
void fitHull(VehicleType& type, const IdTable<Part, PartMeasures>& parts) {
    const Bounds& box = type.chassisM;
    const bool drives = !type.springs[0].empty();
    const double noseM = drives ? noseHeightM(type, parts).value_or(std::min(box.size().y * 0.3, 0.55) * 1.8) : 0;
    const double bellyM = std::min({box.size().y * 0.3, 0.55, noseM * 0.75});
    const Vec3 halfM = glm::max(box.size() / 2.0, 0.05);
    for (const auto& [heightM, width, length] : {std::tuple(box.min.y + bellyM, 1.0, drives ? 0.7 : 1.0),
                                                 {box.min.y + noseM, 1, 1},
                                                 {box.max.y, 1, 0.95},
                                                 {type.bodyM.max.y, 0.45, 0.25}}) {
        for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1)}) {
            type.hullPointsM.push_back(
                atHeight(onMap(box.centre()) + corner * onMap(halfM) * Vec2(width, length), heightM) -
                type.centreOfMassM);
        }
    }
    for (const Vec3& corner : std::span(type.hullPointsM).first(4)) {
        type.wreckPointsM.push_back(corner - axisY * (bellyM * 0.7));
    }
    const Vec3 squares = halfM * halfM;
    type.gyrationM2 = Vec3(squares.y + squares.z, squares.x + squares.z, squares.x + squares.y) / 3.0;
    for (const Spring& spring : type.springs[0]) {
        type.gyrationM2 =
            glm::max(type.gyrationM2, Vec3(spring.restM.z * spring.restM.z, 0, spring.restM.x * spring.restM.x) / 3.0);
    }
}

} // namespace

Result<SharedVehicleType> makeVehicleType(Vehicle vehicle, std::shared_ptr<const TriangleIndex> index) {
    const IdTable<Part, PartMeasures> parts = measureParts(vehicle);
    const Bounds wholeM = boundsInUse(vehicle, parts);
    if (wholeM.empty()) {
        return fail("{} has no part that is in use", vehicle.name);
    }
    VehicleType type{.index = index ? std::move(index) : std::make_shared<const TriangleIndex>(vehicle.model),
                     .centreOfMassM = centreOfMass(vehicle, parts),
                     .hullCentreM = withoutAerials(hullBounds(vehicle, parts), vehicle, parts).centre(),
                     .chassisM = withoutAerials(chassisBounds(vehicle, parts), vehicle, parts)};
    GLACIS_TRY(Target atRest, Target::make({vehicle, type.index, Pose{}}));
    type.atRest = std::make_shared<const Target>(std::move(atRest));
    GLACIS_TRY(Target bare, Target::make({withBareBarrels(vehicle), type.index, Pose{}}));
    type.withoutBarrels = std::make_shared<const Target>(std::move(bare));
    GLACIS_TRY(Target hull, Target::make({withoutMainTurret(vehicle), type.index, Pose{}}));
    type.withoutTurret = std::make_shared<const Target>(std::move(hull));
    for (const Weapon& weapon : vehicle.specs.weapons) {
        GunMount& mount = type.mounts.emplace_back(vehicle, weapon);
        mount.modelledBore = mount.gun ? mount.modelledBore : Ray{type.hullCentreM};
    }
    for (const Part& part : vehicle.parts) {
        if (part.role == Role::Turret || part.role == Role::Gun) {
            type.startPose[part.id] = angleOf(vehicle, {}, part);
        }
    }
    type.bodyM = type.chassisM;
    if (const Part* turret = mainTurret(vehicle); turret != nullptr && !parts[turret->id].boundsM.empty()) {
        // The clamp leaves out an aerial.
        type.bodyM.max.y = std::clamp(parts[turret->id].boundsM.max.y, type.chassisM.max.y,
                                      type.chassisM.max.y + type.chassisM.size().x * 0.4);
    }
    std::ranges::for_each(wholeM.corners(),
                          [&](const Vec3& corner) { type.reachM = std::max(type.reachM, glm::length(corner) * 1.3); });
    type.vehicle = std::move(vehicle);
    fitSprings(type);
    fitHull(type, parts);
    const Vec3 sizeM = type.chassisM.size();
    if (const double massKg = type.vehicle.specs.massKg;
        !Range{10, 10'000}.contains(massKg / (sizeM.x * sizeM.y * sizeM.z))) {
        type.warnings.push_back(fmt::format("weighs {} kg, which is unlikely for its size", formatNumber(massKg, 0)));
    }
    if (type.vehicle.plates.empty()) {
        type.warnings.emplace_back("has no armour, so shells go straight through it");
    }
    return std::make_shared<const VehicleType>(std::move(type));
}

} // namespace glacis
