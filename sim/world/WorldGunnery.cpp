#include "sim/world/World.h"

namespace glacis {
namespace {

/// What it will fire next, which is what it must aim for.
const Reference<Shell>& nextShell(const Tank& tank) {
    const std::vector<Order>& orders = tank.plan.orders;
    const auto next = std::ranges::find_if(std::span(orders).subspan(tank.nextOrder),
                                           [](const Order& order) { return order.fire.has_value(); });
    const bool foresees = next != std::span(orders).end() && !tank.isToldWhatToLoad;
    return !tank.toFire.empty() ? tank.toFire.front() : foresees ? *next->fire : tank.loaded;
}

/// A gunner who is given orders corrects his aim ten times a second, and a crew that fights back less often.
std::uint64_t stepsToNextSolve(const Tank& tank, bool isInReach) {
    if (!isInReach || (tank.fightsBack && tank.state.reloadS > 1.5)) {
        return 150;
    }
    return tank.fightsBack ? 60 : 12;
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
    return {shell, rules_, atHeight(towardHeading(level_.windFromDeg) * -level_.windMps, 0)};
}

void World::aimGun(Tank& tank) const {
    UnitState& state = tank.state;
    if (state.wreckedAtS) {
        return;
    }
    state.reloadS = std::max(state.reloadS - stepS, 0.0);
    if (tank.fightsBack && tanks_[*state.target].state.wreckedAtS) {
        tank.aimAt(std::nullopt);
        tank.fightsBack = false;
    }
    if (state.target || tank.laying.pointM) {
        const Vec3 goalM = state.target ? tanks_[*state.target].centreM() : *tank.laying.pointM;
        if (steps_ >= tank.laying.nextSolve && nextShell(tank) != Reference<Shell>{}) {
            const bool isInReach = solveLaying(tank, flightOf(shellOf(tank, nextShell(tank))), goalM,
                                               state.target ? tanks_[*state.target].state.velocityMps : Vec3(0));
            tank.laying.isInReach = isInReach;
            tank.laying.nextSolve =
                steps_ + stepsToNextSolve(tank, isInReach) + static_cast<UnitNumber>(&tank - tanks_.data()) % 5;
        }
        layGun(tank, goalM);
        if (tank.fightsBack && mainTurret(tank.type->vehicle) == nullptr &&
            tank.nextWaypoint >= tank.plan.waypointsM.size()) {
            tank.steerToAim = std::clamp(
                std::remainder(headingOf(onMap(goalM + tank.laying.offsetM - state.bore.origin)) - state.headingDeg(),
                               360) /
                    15,
                -1.0, 1.0);
        }
    }
}

void World::fireIfReady(UnitNumber unit) {
    Tank& tank = tanks_[unit];
    const UnitState& state = tank.state;
    if (state.reloadS > 1e-9 || state.wreckedAtS) {
        return;
    }
    if (!tank.toFire.empty()) {
        if (const Tank::Laying& laying = tank.laying;
            (state.target || laying.pointM) && (!laying.isInReach || (laying.isPastLimits && !laying.isOn))) {
            warn(tank, laying.isInReach ? "fired off its aim, which is past the limits of its gun or its turret"
                                        : "fired at an aim that is out of its shell's reach");
        }
        fire(unit, tank.toFire.front());
        tank.toFire.pop_front();
    } else if (tank.fightsBack && tank.loaded != Reference<Shell>{} && tank.laying.isInReach && tank.laying.isOn &&
               steps_ >= tank.laying.nextLook) {
        constexpr std::uint64_t stepsBetweenLooks = 30;
        tank.laying.nextLook = steps_ + stepsBetweenLooks;
        if (hasClearShot(unit)) {
            fire(unit, tank.loaded);
        }
    }
}

/// Follows the shell's own path as far as the target. Only trees that it goes through, and enemies, may be in the way.
bool World::hasClearShot(UnitNumber unit) {
    constexpr double strideS = 0.05;
    const Tank& tank = tanks_[unit];
    const Tank& target = tanks_[*tank.state.target];
    const Ray& bore = tank.state.bore;
    const Flight flight = flightOf(shellOf(tank, tank.loaded));
    const auto isSpared = [&](const UnitIndex::Hit& hit) {
        const Tank& other = tanks_[hit.unit];
        const bool isEnemy = other.plan.team != 0 && tank.plan.team != 0 && other.plan.team != tank.plan.team;
        return &other != &tank && &other != &target && (!isEnemy || other.state.wreckedAtS);
    };
    const double rangeM = glm::distance(bore.origin, target.centreM());
    // Three standard deviations of its dispersion, at most.
    const double leewayM = std::min(0.3 + rangeM * tank.specs.dispersionMrad * 3e-3, 3.0);
    FlightState state = flight.launch(bore);
    Vec3 fromM = bore.at(-tank.type->barrelM);
    for (double leftM = rangeM + tank.type->barrelM - target.type->chassisM.size().x / 2;
         leftM > 0 && state.timeS < 300;) {
        state = flight.after(state, strideS);
        const Ray ray = rayAlong(fromM, state.positionM - fromM).value_or(bore);
        const double lengthM = std::min(glm::distance(fromM, state.positionM), leftM);
        if (obstacleOn(ray, lengthM).what != Struck::Nothing ||
            std::ranges::any_of(index_.onRay(ray, lengthM, leewayM), isSpared)) {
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
        shot.rangeM = 0;
        shot.path = {{0, end.positionM, end.velocityMps}, {0, end.positionM, end.velocityMps}};
    }
    return shot.isOver;
}

void World::fire(UnitNumber unit, const Reference<Shell>& reference) {
    Tank& tank = tanks_[unit];
    if (mainGun(tank.type->vehicle) == nullptr) {
        warn(tank, "has no gun to fire");
        return;
    }
    const Shell shell = shellOf(tank, reference);
    const Flight flight = flightOf(shell);
    Ray bore = tank.state.bore;
    bore.direction = random_ ? dispersed(bore.direction, tank.specs.dispersionMrad / 1000, *random_) : bore.direction;
    const std::size_t number = shots_.add({unit, shell, timeS(), {flight.launch(bore)}});
    if (!isStoppedInTheBarrel(shots_.at(number), flight.launch(bore), tank.type->barrelM)) {
        flying_.push_back({number, flight, flight.launch(bore)});
    }
    // The gases add to the recoil. However absurd the gun, it does not throw the hull away.
    tank.body.push(bore.direction * -std::min(shell.massKg * shell.muzzleMps * 1.4, tank.specs.massKg), bore.origin);
    tank.state.reloadS = tank.specs.reloadS * (tank.damage.breakdowns.contains(Breakdown::SlowReload) ? 2 : 1);
    tank.state.firedAtS = timeS();
    tank.laying.nextSolve = 0;
    note(WorldEvent::Kind::Firing, bore);
}

} // namespace glacis
