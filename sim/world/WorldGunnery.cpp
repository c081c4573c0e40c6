#include "sim/world/World.h"

namespace glacis {
namespace {

/// A gunner with orders corrects the aim ten times a second, and a bot or one who fires at will less often.
std::uint64_t stepsToNextSolve(const Gunner& gunner, const WeaponState& state, bool isBot) {
    const bool isUnhurried = isBot || gunner.firesAtWill;
    if (!gunner.isInReach || (isUnhurried && state.reloadS > 1.5)) {
        return 150;
    }
    return isUnhurried ? 60 : 12;
}

} // namespace

Shell World::shellOf(const Tank& tank, const Reference<Shell>& reference) const {
    Shell shell = std::ranges::find(shells_, reference, &decltype(shells_)::value_type::first)->second;
    for (const auto& [member, value] : tank.changes.shell) {
        shell.*member = value;
    }
    return shell;
}

Flight World::flightOf(const Shell& shell) const {
    return {shell, rules_, atHeight(towardHeading(level_.wind.fromDeg) * -level_.wind.speedMps, 0)};
}

/// The shell that a weapon will fire next, which is the one that it must aim for.
const Reference<Shell>& World::nextShell(UnitNumber unit, std::size_t weapon) const {
    const Gunner& gunner = tanks_[unit].gunners[weapon];
    if (!gunner.toFire.empty()) {
        return gunner.toFire.front();
    }
    for (const Order& order : scripts_[unit].choosesShell() ? std::span<const Order>() : scripts_[unit].pending()) {
        if (order.fire &&
            (order.weapon.empty() ? weapon == 0 : order.weapon == tanks_[unit].specs.weapons[weapon].name)) {
            return *order.fire;
        }
    }
    return gunner.loaded;
}

/// Changes nothing but the unit. Returns whether the weapon is ready to fire.
bool World::aim(UnitNumber unit, std::size_t weapon) {
    Tank& tank = tanks_[unit];
    WeaponState& state = tank.state.weapons[weapon];
    Gunner& gunner = tank.gunners[weapon];
    const bool waitsForLoader = weapon == 0 && tank.damage.lacks(CrewRole::Loader);
    state.reloadS = std::max(state.reloadS - (waitsForLoader ? 0 : stepS), 0.0);
    if (gunner.firesAtWill && tanks_[*state.target].state.wreckedAtS) {
        tank.aimAt(weapon, std::nullopt);
    }
    if (state.target || gunner.pointM) {
        const Vec3 goalM = !state.target  ? *gunner.pointM
                           : gunner.spotM ? tanks_[*state.target].state.hull.point(*gunner.spotM)
                                          : tanks_[*state.target].centreM();
        if (steps_ >= gunner.nextSolve && nextShell(unit, weapon) != Reference<Shell>{}) {
            solveAim(tank, weapon, flightOf(shellOf(tank, nextShell(unit, weapon))), goalM,
                     state.target ? tanks_[*state.target].state.velocityMps : Vec3(0));
            gunner.nextSolve = steps_ + stepsToNextSolve(gunner, state, tank.plan.botSkill.has_value()) + unit % 5;
        }
        turnGun(tank, weapon, goalM);
    }
    return isReadyToFire(tank, weapon);
}

bool World::isReadyToFire(const Tank& tank, std::size_t weapon) const {
    const Gunner& gunner = tank.gunners[weapon];
    return tank.state.weapons[weapon].reloadS <= 1e-9 && !tank.state.wreckedAtS && tank.damage.canFire(weapon) &&
           (!gunner.toFire.empty() ||
            (gunner.firesAtWill && !tank.damage.lacks(CrewRole::Commander) &&
             tank.state.weapons[weapon].roundsLeft != 0 && gunner.isInReach && gunner.isOnTarget &&
             steps_ >= gunner.nextLook && gunner.loaded != Reference<Shell>{}));
}

void World::aimAndFire() {
    forEachTank(Stage::Aiming, [this](UnitNumber unit) {
        const Tank& tank = tanks_[unit];
        int chores = tank.isAwake() && needsLook(tank) ? LookAround : 0;
        chores |= tank.isSimulated || tank.needsBullet() ? Collide : 0;
        for (std::size_t weapon = 0; weapon < tank.gunners.size() && !tank.state.wreckedAtS; ++weapon) {
            chores |= aim(unit, weapon) ? Fire : 0;
        }
        return chores;
    });
    for (UnitNumber unit = 0; unit < tanks_.size(); ++unit) {
        for (std::size_t weapon = 0; (chores_[unit] & Fire) != 0 && weapon < tanks_[unit].gunners.size(); ++weapon) {
            if (isReadyToFire(tanks_[unit], weapon)) {
                fireIfClear(unit, weapon);
            }
        }
    }
    for (UnitNumber unit = 0; unit < tanks_.size(); ++unit) {
        if ((chores_[unit] & LookAround) != 0) {
            lookAround(unit);
            chores_[unit] |= tanks_[unit].needsBullet() ? Collide : 0;
        }
    }
}

/// A shot that was ordered is always fired. A gunner who fires at will waits for a clear line.
void World::fireIfClear(UnitNumber unit, std::size_t weapon) {
    constexpr std::uint64_t stepsBetweenLooks = 30;
    Tank& tank = tanks_[unit];
    Gunner& gunner = tank.gunners[weapon];
    if (gunner.toFire.empty()) {
        gunner.nextLook = steps_ + stepsBetweenLooks;
        if (hasClearShot(unit, weapon)) {
            fire(unit, weapon, gunner.loaded);
        }
        return;
    }
    if ((tank.state.weapons[weapon].target || gunner.pointM) &&
        (!gunner.isInReach || (gunner.isPastLimits && !gunner.isOnTarget))) {
        warn(tank, gunner.isInReach ? "fired off its aim, which is past the limits of its gun or its turret"
                                    : "fired at an aim that is out of its shell's reach");
    }
    fire(unit, weapon, gunner.toFire.front());
    gunner.toFire.erase(gunner.toFire.begin());
}

/// Follows the shell's own path as far as the target. Only trees that it goes through, and enemies, may be in the way.
bool World::hasClearShot(UnitNumber unit, std::size_t weapon) {
    constexpr double strideS = 0.05;
    const Tank& tank = tanks_[unit];
    const Tank& target = tanks_[*tank.state.weapons[weapon].target];
    const Ray& bore = tank.state.weapons[weapon].bore;
    const Flight flight = flightOf(shellOf(tank, tank.gunners[weapon].loaded));
    const auto isSpared = [&](const UnitIndex::Hit& hit) {
        const Tank& other = tanks_[hit.unit];
        const bool isEnemy = other.plan.team != 0 && tank.plan.team != 0 && other.plan.team != tank.plan.team;
        return &other != &tank && &other != &target && (!isEnemy || other.state.wreckedAtS);
    };
    const double rangeM = glm::distance(bore.origin, target.centreM());
    // Three standard deviations of its dispersion, at most.
    const double leewayM = std::min(0.3 + rangeM * tank.specs.weapons[weapon].dispersionMrad * 3e-3, 3.0);
    FlightState state = flight.launch(bore);
    Vec3 fromM = bore.at(-tank.type->mounts[weapon].barrelM);
    for (double leftM = rangeM + tank.type->mounts[weapon].barrelM - target.type->chassisM.size().x / 2;
         leftM > 0 && state.timeS < 300;) {
        state = flight.after(state, strideS);
        const Ray ray = rayAlong(fromM, state.positionM - fromM).value_or(bore);
        const double lengthM = std::min(glm::distance(fromM, state.positionM), leftM);
        if (obstacleOn(ray, lengthM).what != Struck::Nothing ||
            std::ranges::any_of(unitsOnRay(ray, lengthM, leewayM), isSpared)) {
            return false;
        }
        leftM -= lengthM;
        fromM = state.positionM;
    }
    return true;
}

/// A barrel collides with nothing, so its muzzle may be inside another unit, through a wall or in a bank. The shell
/// then meets whatever the barrel goes into.
bool World::isStoppedInTheBarrel(FiredShot& shot, const FlightState& atMuzzle, double barrelM) {
    const double seconds = barrelM / atMuzzle.speedMps();
    const FlightState atBreech{-seconds, atMuzzle.positionM - atMuzzle.velocityMps * seconds, atMuzzle.velocityMps};
    const FlightState end = travel(shot, atBreech, atMuzzle, false);
    shot.flownM = 0;
    if (shot.isOver) {
        std::ranges::for_each(shot.events, [](ShotEvent& event) { event.rangeM = 0; });
        shot.path = {{0, end.positionM, end.velocityMps}, {0, end.positionM, end.velocityMps}};
    }
    return shot.isOver;
}

void World::fire(UnitNumber unit, std::size_t weapon, const Reference<Shell>& reference) {
    Tank& tank = tanks_[unit];
    if (!tank.type->mounts[weapon].gun) {
        warn(tank, "has no gun to fire");
        return;
    }
    std::optional<std::uint32_t>& rounds = tank.state.weapons[weapon].roundsLeft;
    if (rounds == 0) {
        warn(tank, fmt::format("has no rounds left for \"{}\"", tank.specs.weapons[weapon].name));
        return;
    }
    if (rounds) {
        --*rounds;
    }
    const Shell shell = shellOf(tank, reference);
    const Flight flight = flightOf(shell);
    Ray bore = tank.state.weapons[weapon].bore;
    const double scatter =
        tank.damage.has(Breakdown::PoorAim) ? rules_.behindArmour.value_or(BehindArmourRules{}).poorAimFactor : 1;
    bore.direction =
        random_ ? dispersed(bore.direction, tank.specs.weapons[weapon].dispersionMrad / 1000 * scatter, *random_)
                : bore.direction;
    const std::size_t number = shots_.add({unit, shell, timeS(), {flight.launch(bore)}});
    shots_.at(number).weapon = weapon;
    note(WorldEvent::Kind::Firing, bore, shots_.at(number), unit);
    if (!isStoppedInTheBarrel(shots_.at(number), flight.launch(bore), tank.type->mounts[weapon].barrelM)) {
        flying_.push_back({number, flight, flight.launch(bore)});
    }
    // The gases add to the recoil. However absurd the gun, it does not throw the hull away.
    tank.push(bore.direction * -std::min(shell.massKg * shell.muzzleMps * 1.4, tank.specs.massKg), bore.origin);
    tank.state.weapons[weapon].reloadS =
        tank.specs.weapons[weapon].reloadS * (weapon == 0 && tank.damage.reloadsSlowly() ? 2 : 1);
    tank.state.weapons[weapon].firedAtS = timeS();
    tank.gunners[weapon].nextSolve = 0;
}

} // namespace glacis
