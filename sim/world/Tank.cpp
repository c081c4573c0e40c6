#include "sim/world/Tank.h"

#include "sim/ballistics/Aim.h"

namespace glacis {
namespace {

/// In flat fire, the bore moves by as much as the shell missed. That takes one flight, where a whole solution takes
/// dozens. Nothing if the last laying was too far out for that.
std::optional<Vec3> correctedOffsetM(const Flight& flight, const Vec3& muzzleM, const Vec3& goalM, const Vec3& goalMps,
                                     const Vec3& offsetM) {
    const double distanceM = glm::distance(muzzleM, goalM);
    const std::optional<Ray> bore = rayAlong(muzzleM, goalM + offsetM - muzzleM);
    if (!bore || glm::length(offsetM) > distanceM * 0.05) {
        return std::nullopt;
    }
    const auto missM = [&](const FlightState& state) { return goalM + goalMps * state.timeS - state.positionM; };
    FlightState shell = flight.launch(*bore);
    const double patienceS = 4 * distanceM / flight.muzzleMps();
    flight.flyUntil(shell, [&](const FlightState& state) {
        return std::min(glm::dot(missM(state), bore->direction), (patienceS - state.timeS) * flight.muzzleMps());
    });
    return glm::length(missM(shell)) < distanceM * 0.01 ? std::optional(offsetM + missM(shell)) : std::nullopt;
}

} // namespace

std::optional<Ray> boreOf(const Vehicle& vehicle, const Pose& pose) {
    const Part* gun = mainGun(vehicle);
    if (gun == nullptr) {
        return std::nullopt;
    }
    const double yawDeg = restYawDeg(vehicle, *gun);
    const Vec3 modelled = towardBearing(yawDeg, gun->joint.restDeg);
    Ray bore = Transform::about(gun->pivotM, leftAxisOf(vehicle, *gun), gun->joint.restDeg - pose.gunDeg)
                   .ray({gun->muzzleM.value_or(gun->pivotM), modelled});
    if (const Part* turret = mainTurret(vehicle); turret != nullptr && hangsFrom(vehicle, gun->id, turret->id)) {
        bore = Transform::about(turret->pivotM, axisY, turret->joint.restDeg - pose.turretDeg).ray(bore);
    }
    return bore;
}

Vec3 dispersed(const Vec3& direction, double spreadRad, Random& random) {
    const double offRad = spreadRad * std::sqrt(-2 * std::log(random.between(1e-12, 1)));
    return glm::normalize(direction +
                          rotationAbout(direction, random.between(0, 360)) * perpendicular(direction) * offRad);
}

bool solveLaying(Tank& tank, const Flight& flight, const Vec3& goalM, const Vec3& goalMps) {
    const Vec3 muzzleM = tank.state.bore.origin;
    if (const std::optional<Vec3> offsetM = correctedOffsetM(flight, muzzleM, goalM, goalMps, tank.laying.offsetM)) {
        tank.laying.offsetM = *offsetM;
        return true;
    }
    const tl::expected<Aim, OutOfReach> aim = aimAt(flight, muzzleM, goalM, goalMps);
    const double distanceM = glm::distance(muzzleM, goalM);
    tank.laying.offsetM = aim ? muzzleM + aim->direction * distanceM - goalM : axisY * distanceM;
    return aim.has_value();
}

void layGun(Tank& tank, const Vec3& goalM) {
    const Vehicle& vehicle = tank.type->vehicle;
    UnitState& state = tank.state;
    // From the muzzle, a point beside the hull would keep the turret swinging.
    const bool isClose = glm::distance(goalM, tank.centreM()) < tank.type->reachM * 1.5;
    const Vec3 wanted = rayAlong({}, goalM + tank.laying.offsetM - (isClose ? tank.centreM() : state.bore.origin))
                            .value_or(state.bore)
                            .direction;
    const Vec3 local = wanted * state.hull.rotation;
    const auto slew = [](double& angleDeg, double goalDeg, const Joint& joint, double rateDegS) {
        const bool goesRound = joint.maxDeg - joint.minDeg >= 360;
        const double leftDeg = goesRound ? std::remainder(goalDeg - angleDeg, 360)
                                         : std::min(std::max(goalDeg, joint.minDeg), joint.maxDeg) - angleDeg;
        angleDeg = std::remainder(angleDeg + std::clamp(leftDeg, -rateDegS * stepS, rateDegS * stepS), 360);
    };
    if (const Part* turret = mainTurret(vehicle);
        turret != nullptr && !tank.damage.breakdowns.contains(Breakdown::NoTraverse)) {
        slew(state.pose.turretDeg, std::remainder(azimuthOf(local), 360), turret->joint, tank.specs.turretDegS);
    }
    if (const Part* gun = mainGun(vehicle)) {
        slew(state.pose.gunDeg, elevationOf(local), gun->joint, tank.specs.gunDegS);
    }
    const auto isPast = [](const Part* part, double goalDeg) {
        constexpr double slackDeg = 0.5;
        const Joint joint = part != nullptr ? part->joint : Joint{};
        return !Range{joint.minDeg - slackDeg, joint.maxDeg + slackDeg}.contains(goalDeg) &&
               joint.maxDeg - joint.minDeg < 360;
    };
    tank.laying.isPastLimits = isPast(mainTurret(vehicle), std::remainder(azimuthOf(local), 360)) ||
                               isPast(mainGun(vehicle), elevationOf(local));
    tank.laying.isOn =
        glm::distance(wanted, state.bore.direction) < std::max(0.4 / glm::distance(goalM, state.bore.origin), 5e-4);
}

void readBody(Tank& tank) {
    const Motion motion = tank.body.motion();
    UnitState& state = tank.state;
    tank.hullBefore = std::exchange(state.hull, {motion.pose.rotation, motion.pose.point(-tank.type->centreOfMassM)});
    state.velocityMps = motion.velocityMps;
    if (tank.borePose != state.pose) {
        tank.borePose = state.pose;
        tank.ownBore = boreOf(tank.type->vehicle, state.pose).value_or(Ray{tank.type->hullCentreM});
    }
    state.bore = state.hull.ray(tank.ownBore);
    tank.bodyM = onMap(motion.pose.translation);
}

void followRoute(Tank& tank) {
    const std::vector<Vec2>& route = tank.plan.waypointsM;
    if (tank.nextWaypoint >= route.size()) {
        return;
    }
    const Vec2 wayM = route[tank.nextWaypoint] - onMap(tank.state.hull.translation);
    const double distanceM = glm::length(wayM);
    const bool isLast = tank.nextWaypoint + 1 == route.size();
    if (distanceM < (isLast ? 1.5 : 5)) {
        ++tank.nextWaypoint;
        tank.throttle = tank.steer = 0;
        return;
    }
    const double offDeg = std::remainder(headingOf(wayM) - tank.state.headingDeg(), 360);
    const double topMps = std::max(tank.specs.topSpeedKmh / 3.6, 0.1);
    tank.steer = std::clamp(offDeg / 18, -1.0, 1.0);
    tank.throttle =
        std::min(0.6, std::sqrt(distanceM) * (isLast ? 1.2 : 1.8) / topMps) * std::max(1 - std::abs(offDeg) / 50, 0.0);
}

} // namespace glacis
