#include "sim/world/Tank.h"

#include "sim/ballistics/Aim.h"

namespace glacis {
namespace {

/// Corrects the aim by as much as one trial shell misses, where a whole solution takes dozens of flights. It returns
/// nothing unless the fire is flat and the last aim was close.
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

/// Where weapons share a joint, as a coaxial gun does, the first one that has an aim turns it.
bool isTurnedByEarlierWeapon(const Tank& tank, std::size_t weapon, std::optional<GunMount::Axle> GunMount::* which) {
    const std::vector<GunMount>& mounts = tank.type->mounts;
    for (std::size_t other = 0; other < weapon; ++other) {
        if (mounts[other].*which && (mounts[other].*which)->part == (mounts[weapon].*which)->part &&
            (tank.state.weapons[other].target || tank.gunners[other].pointM)) {
            return true;
        }
    }
    return false;
}

} // namespace

void Tank::aimAt(std::size_t weapon, std::optional<UnitNumber> unit, const std::optional<Vec3>& pointM) {
    Gunner& gunner = gunners[weapon];
    std::optional<UnitNumber>& target = state.weapons[weapon].target;
    gunner.nextSolve = unit != target || gunner.pointM.has_value() != pointM.has_value() ? 0 : gunner.nextSolve;
    gunner.pointM = pointM;
    gunner.spotM.reset();
    gunner.isPastLimits = gunner.isPastLimits && (unit || pointM);
    gunner.firesAtWill = false;
    target = unit;
}

void Tank::followMotion() {
    hullBefore = std::exchange(state.hull, {motion.pose.rotation, motion.pose.point(-type->centreOfMassM)});
    state.velocityMps = motion.velocityMps;
    for (std::size_t weapon = 0; weapon < gunners.size(); ++weapon) {
        if (hasTurnedGuns) {
            gunners[weapon].ownBore = type->mounts[weapon].boreIn(state.pose);
        }
        state.weapons[weapon].bore = state.hull.ray(gunners[weapon].ownBore);
    }
    hasTurnedGuns = false;
}

void Tank::push(const Vec3& impulseNs, const Vec3& atM) {
    body.setMotion(motion);
    body.push(impulseNs, atM);
    motion = body.motion();
}

Vec3 dispersed(const Vec3& direction, double spreadRad, Random& random) {
    const double offRad = spreadRad * std::sqrt(-2 * std::log(random.between(1e-12, 1)));
    return glm::normalize(direction +
                          rotationAbout(direction, random.between(0, 360)) * perpendicular(direction) * offRad);
}

void solveAim(Tank& tank, std::size_t weapon, const Flight& flight, const Vec3& goalM, const Vec3& goalMps) {
    Gunner& gunner = tank.gunners[weapon];
    const Vec3 muzzleM = tank.state.weapons[weapon].bore.origin;
    if (const std::optional<Vec3> offsetM = correctedOffsetM(flight, muzzleM, goalM, goalMps, gunner.offsetM)) {
        gunner.offsetM = *offsetM;
        gunner.isInReach = true;
        return;
    }
    const tl::expected<Aim, OutOfReach> aim = aimAt(flight, muzzleM, goalM, goalMps);
    const double distanceM = glm::distance(muzzleM, goalM);
    gunner.offsetM = aim ? muzzleM + aim->direction * distanceM - goalM : axisY * distanceM;
    gunner.isInReach = aim.has_value();
}

void turnGun(Tank& tank, std::size_t weapon, const Vec3& goalM) {
    const GunMount& mount = tank.type->mounts[weapon];
    const Ray& bore = tank.state.weapons[weapon].bore;
    Gunner& gunner = tank.gunners[weapon];
    Pose& pose = tank.state.pose;
    // From the muzzle, a point beside the hull would keep the turret swinging.
    const bool isClose = glm::distance(goalM, tank.centreM()) < tank.type->reachM * 1.5;
    const Vec3 wanted =
        rayAlong({}, goalM + gunner.offsetM - (isClose ? tank.centreM() : bore.origin)).value_or(bore).direction;
    const Vec3 local = wanted * tank.state.hull.rotation;
    double yawDeg = azimuthOf(local);
    for (std::size_t i = 1; i < mount.carriers.size() && mount.turret->part == mount.carriers[0].part; ++i) {
        yawDeg -= pose[mount.carriers[i].part];
    }

    // Returns whether the goal is past the joint's limits.
    const auto turn = [&](std::optional<GunMount::Axle> GunMount::* which, double goalDeg, double rateDegS) {
        constexpr double slackDeg = 0.5;
        const std::optional<GunMount::Axle>& axle = mount.*which;
        const Joint joint = axle ? axle->joint : Joint{};
        const bool goesRound = joint.maxDeg - joint.minDeg >= 360;
        if (axle && !isTurnedByEarlierWeapon(tank, weapon, which)) {
            double& angleDeg = pose[axle->part];
            const double leftDeg = goesRound ? wrappedDeg(goalDeg - angleDeg)
                                             : std::min(std::max(goalDeg, joint.minDeg), joint.maxDeg) - angleDeg;
            const double nextDeg = wrappedDeg(angleDeg + std::clamp(leftDeg, -rateDegS * stepS, rateDegS * stepS));
            tank.hasTurnedGuns |= std::exchange(angleDeg, nextDeg) != nextDeg;
        }
        return !goesRound && !Range{joint.minDeg - slackDeg, joint.maxDeg + slackDeg}.contains(goalDeg);
    };
    const Weapon& rates = tank.specs.weapons[weapon];
    const bool isManned = !tank.damage.lacks(CrewRole::Gunner);
    gunner.isPastLimits = turn(&GunMount::turret, wrappedDeg(yawDeg),
                               isManned && !tank.damage.has(Breakdown::NoTraverse) ? rates.turretDegS : 0);
    gunner.isPastLimits |= turn(&GunMount::gun, elevationOf(local), isManned ? rates.gunDegS : 0);
    // A coaxial gun is aimed for another's shell, so anywhere on the target will do.
    const double leewayM = mount.gun && isTurnedByEarlierWeapon(tank, weapon, &GunMount::gun) ? 1.2 : 0.4;
    gunner.isOnTarget =
        glm::distance(wanted, bore.direction) < std::max(leewayM / glm::distance(goalM, bore.origin), 5e-4);
}

} // namespace glacis
