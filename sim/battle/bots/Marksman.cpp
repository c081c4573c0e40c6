#include "sim/battle/bots/Marksman.h"

#include "sim/ballistics/Solver.h"

namespace glacis {

namespace {

/// Points all over the hull and the turret, in the vehicle's space. The middle is first.
std::vector<Vec3> spotsOn(const VehicleType& type) {
    const Vec3 halfM = type.chassisM.size() / 2.0;
    const Vec3 middleM = type.hullCentreM;
    const double turretM = std::lerp(type.chassisM.max.y, type.bodyM.max.y, 0.35);
    std::vector<Vec3> spots{middleM, {middleM.x, turretM, middleM.z}};
    for (const GridPoint side : gridSides) {
        spots.push_back(middleM + Vec3(side.x * 0.45, 0.2, side.z * 0.55) * halfM);
        spots.push_back(middleM + Vec3(side.x * 0.3, -0.3, side.z * 0.75) * halfM);
        spots.emplace_back(middleM.x + side.x * 0.35 * halfM.x, turretM, middleM.z + side.z * 0.2 * halfM.z);
    }
    return spots;
}

/// Whether a friend is near the line, short of the target or beyond it, or could drive into it.
bool isFriendAtRisk(const World& world, UnitNumber unit, const Ray& bore, double rangeM) {
    const Tank& tank = world.tanks()[unit];
    return std::ranges::any_of(world.tanks(), [&](const Tank& other) {
        const Vec3 offM = other.centreM() - bore.origin;
        const double alongM = glm::dot(onMap(offM), onMap(bore.direction));
        const double asideM = glm::length(onMap(offM) - onMap(bore.direction) * alongM);
        const double berthM =
            other.type->bodyM.radius() + 1 + glm::length(other.state.velocityMps) * (0.2 + alongM / 500);
        // A shell that misses may fly a long way on, but it falls as it goes.
        const bool isUnder = alongM > rangeM || std::abs(offM.y - bore.direction.y * alongM) < 8 + rangeM / 100;
        return &other != &tank && other.plan.team == tank.plan.team && tank.plan.team != 0 && !other.state.wreckedAtS &&
               alongM > -4 && asideM < berthM && isUnder && offM.y - bore.direction.y * alongM < berthM;
    });
}

} // namespace

Vec3 eyeOf(const Tank& tank) {
    return tank.state.hull.point({tank.type->hullCentreM.x, tank.type->bodyM.max.y, tank.type->hullCentreM.z});
}

bool canSee(const SightMap& sight, const Tank& tank, const Tank& other) {
    constexpr double viewRangeM = 700;
    return glm::distance(tank.state.hull.translation, other.state.hull.translation) < viewRangeM &&
           sight.canSee(eyeOf(tank), eyeOf(other) - axisY * 0.4);
}

void Marksman::choose(World& world, UnitNumber unit, std::size_t weapon, const SightMap& sight, Random& random) {
    const Tank& tank = world.tanks()[unit];
    const Tank& other = world.tanks()[*target_];
    const Vec3 muzzleM = tank.state.weapons[weapon].bore.origin;
    const double rangeM = glm::distance(muzzleM, other.centreM());
    std::vector<Vec3> spots = spotsOn(*other.type);
    const Vec3 turretM = spots[1];
    std::erase_if(spots, [&](const Vec3& spot) { return !sight.isOpen(muzzleM, other.state.hull.point(spot)); });
    if (spots.empty()) {
        spots.push_back(turretM);
    }
    // A poor gunner often aims for the first thing that shows.
    spots.erase(random.between(0, 1) < skill_ + 0.2 ? spots.end() : spots.begin() + 1, spots.end());

    const Target target = other.type->atRest->inPose(other.state.pose, other.damage.condition);
    const Vec3 fromM = other.state.hull.inverse().point(muzzleM);
    Choice best{.chosenAtS = world.timeS()};
    Vec3 spotM = spots.front();
    double bestWorth = 0;
    for (const Reference<Shell>& reference : tank.specs.weapons[weapon].shells) {
        const Result<Shell> shell = world.shellFor(reference);
        if (!shell) {
            continue;
        }
        const ShotParameters parameters{*shell, world.rules(), rangeM};
        Solver solver(target, parameters);
        for (const Vec3& spot : spots) {
            const ShotSummary shot = solver.summarise(rayAlong(fromM, spot - fromM).value_or(Ray{fromM}));
            // A shell that cannot get in may still break a track, and a bullet cannot.
            const double worth = (shot.chance + (world.isBullet(*shell) ? 0 : 0.01)) * (shell->damage + 1) /
                                 (1 + 0.03 * glm::distance(spot, other.type->hullCentreM));
            if (worth > bestWorth) {
                std::tie(bestWorth, best.shell, best.chance, spotM) = std::tuple(worth, reference, shot.chance, spot);
            }
        }
    }
    choices_[weapon] = best;
    const double errorM = (1 - skill_) * (1 + rangeM * 0.004);
    const Vec3 offM{random.between(-1, 1), random.between(-0.6, 0.6), random.between(-1, 1)};
    world.obey(unit, {.aim = best.shell || weapon == 0 ? AimOrder(other.plan.name) : AimOrder(),
                      .load = best.shell,
                      .weapon = tank.weaponInOrder(weapon),
                      .spotM = spotM + offM * errorM});
}

void Marksman::aim(World& world, UnitNumber unit, const SightMap& sight, std::optional<UnitNumber> target,
                   Random& random) {
    const Tank& tank = world.tanks()[unit];
    const bool isNew = std::exchange(target_, target) != target;
    if (isNew) {
        readyAtS_ = world.timeS() + (0.5 + 4 * (1 - skill_)) * random.between(0.7, 1.3);
        clearAtS_ = infinity;
    }
    for (std::size_t weapon = 0; weapon < choices_.size(); ++weapon) {
        if (!target && isNew) {
            choices_[weapon] = {};
            world.obey(unit, {.aim = AimOrder(), .weapon = tank.weaponInOrder(weapon)});
        } else if (target && (isNew || (world.timeS() > choices_[weapon].chosenAtS + 3 &&
                                        tank.state.weapons[weapon].reloadS < 2))) {
            choose(world, unit, weapon, sight, random);
        }
    }
}

void Marksman::fire(World& world, UnitNumber unit) {
    const Tank& tank = world.tanks()[unit];
    if (!target_ || world.timeS() < readyAtS_ || world.tanks()[*target_].state.wreckedAtS) {
        return;
    }
    for (std::size_t weapon = 0; weapon < choices_.size(); ++weapon) {
        const WeaponState& state = tank.state.weapons[weapon];
        const Gunner& gunner = tank.gunners[weapon];
        if (!choices_[weapon].shell || state.reloadS > 0 || state.roundsLeft == 0 || state.target != target_ ||
            !gunner.toFire.empty() || !tank.damage.canFire(weapon)) {
            continue;
        }
        const bool isAimed = gunner.isOnTarget && gunner.isInReach;
        const bool isClear = isAimed &&
                             !isFriendAtRisk(world, unit, state.bore,
                                             glm::distance(state.bore.origin, world.tanks()[*target_].centreM())) &&
                             world.hasClearShot(unit, weapon);
        if (weapon == 0 && (isAimed || gunner.isPastLimits)) {
            clearAtS_ = isClear ? infinity : std::min(clearAtS_, world.timeS());
        }
        if (isClear) {
            world.obey(unit, {.fire = choices_[weapon].shell, .weapon = tank.weaponInOrder(weapon)});
        }
    }
}

} // namespace glacis
