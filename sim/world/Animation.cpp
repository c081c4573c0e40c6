#include "sim/world/Animation.h"

#include "sim/model/Drawn.h"
#include "sim/model/Rig.h"

namespace glacis {

namespace {

/// A thrown turret goes up, turns over, and comes down on its roof beside the hull.
Transform flightOfTurret(const VehicleType& type, const Part& turret, double sinceS) {
    constexpr double flightS = 2.2;
    const double share = std::min(sinceS / flightS, 1.0);
    const Vec3 middleM(turret.pivotM.x, (turret.pivotM.y + type.bodyM.max.y) / 2, turret.pivotM.z);
    const double dropM = middleM.y - type.chassisM.min.y - (type.bodyM.max.y - middleM.y);
    const double riseM = standardGravityMps2 / 2 * flightS * flightS * share * (1 - share) - dropM * share;
    return Transform{Mat3(1), Vec3(type.chassisM.size().x * 1.25 * share, riseM, -share)} *
           Transform::about(middleM, axisY, 50 * share) * Transform::about(middleM, axisZ, -172 * share);
}

} // namespace

const Part* mountOf(const Vehicle& vehicle, const Part* part) {
    while (part != nullptr && part->role != Role::Turret && part->role != Role::Gun) {
        part = findById(vehicle.parts, part->parent);
    }
    return part;
}

UnitFrame frameOf(const Tank& tank) {
    UnitFrame unit{tank.state, tank.chassis.runM()};
    if (tank.drives() && tank.chassis.contacts().size() == tank.type->springs[0].size()) {
        for (std::size_t i = 0; i < tank.chassis.contacts().size(); ++i) {
            const Spring& spring = tank.type->springs[0][i];
            unit.risesM.push_back(
                static_cast<float>(std::clamp(tank.chassis.contacts()[i].riseM, -spring.sagM, spring.travelM)));
        }
    }
    return unit;
}

Transform Animation::Wheel::placement(const UnitFrame& unit) const {
    Transform turned = Transform::about(hubM, axisX, glm::degrees(unit.runM[hubM.x > 0 ? 1 : 0] / radiusM));
    turned.translation.y += spring && *spring < unit.risesM.size() ? unit.risesM[*spring] : 0;
    return turned;
}

Animation::Animation(SharedVehicleType type) : type_(std::move(type)) {
    const Vehicle& vehicle = type_->vehicle;
    const IdTable<Part, TriangleList> drawn = drawnTriangles(vehicle);
    for (const Part& part : vehicle.parts) {
        if (part.role != Role::Wheel || drawn[part.id].empty() || mountOf(vehicle, &part) != nullptr) {
            continue;
        }
        if (const Bounds bounds = vehicle.mesh().boundsOf(drawn[part.id]);
            std::abs(bounds.size().y / bounds.size().z - 1) < 0.15) {
            Wheel& wheel = wheels_.emplace_back(Wheel{part.id, bounds.centre(), bounds.size().y / 2});
            for (std::size_t i = 0; i < type_->springs[0].size(); ++i) {
                const Vec3 offM = vehicle.suspension[i].positionM - wheel.hubM;
                wheel.spring = glm::length(offM * Vec3(0.3, 1, 1)) < wheel.radiusM / 2 ? i : wheel.spring;
            }
        }
    }
    const std::optional<TrackPath> right = TrackPath::of(*type_, false);
    if (const std::optional<TrackPath> left = TrackPath::of(*type_, true); left && right) {
        tracks_ = {*right, *left};
    }
}

PartTransforms Animation::parts(const UnitFrame& unit, double timeS) const {
    const Vehicle& vehicle = type_->vehicle;
    const UnitState& state = unit.state;
    PartTransforms posed = poseParts(vehicle, state.pose);
    const Part* turret = mainTurret(vehicle);
    const double thrownS = timeS - state.damage->turretThrownAtS.value_or(infinity);
    for (const Part& part : vehicle.parts) {
        if (const std::optional<std::size_t> number =
                part.role == Role::Gun ? weaponOn(vehicle, part.id) : std::nullopt) {
            const WeaponState& weapon = state.weapons[*number];
            const double sinceS = std::min(timeS - weapon.firedAtS, 10.0);
            const double recoilM =
                type_->mounts[*number].barrelM * 0.08 * std::min(sinceS * 25, 1.0) * std::exp(-sinceS * 4);
            posed[part.id].translation -= weapon.bore.direction * state.hull.rotation * std::max(recoilM, 0.0);
        }
        if (turret != nullptr && thrownS > 0 && hangsFrom(vehicle, part.id, turret->id)) {
            posed[part.id] = flightOfTurret(*type_, *turret, thrownS) * posed[part.id];
        }
    }
    for (const Wheel& wheel : wheels_) {
        posed[wheel.part] = wheel.placement(unit);
    }
    return posed;
}

} // namespace glacis
