#include "sim/world/World.h"

namespace glacis {
namespace {

/// What it will fire next, which is what it must aim for.
const Reference<Shell>& nextShell(const Tank& tank) {
    const std::vector<Order>& orders = tank.plan.orders;
    const auto next = std::ranges::find_if(std::span(orders).subspan(tank.nextOrder),
                                           [](const Order& order) { return order.fire.has_value(); });
    const bool foresees = next != std::span(orders).end() &&
                          std::ranges::none_of(orders, [](const Order& order) { return order.load.has_value(); });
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

void World::serveGun(UnitNumber unit) {
    Tank& tank = tanks_[unit];
    UnitState& state = tank.state;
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
            const std::optional<Ray> sight =
                tank.fightsBack ? rayAlong(state.bore.origin, goalM - state.bore.origin) : std::nullopt;
            tank.laying.canHit =
                isInReach && sight && !distanceToGround(ground_, *sight, glm::distance(goalM, sight->origin));
            tank.laying.nextSolve = steps_ + stepsToNextSolve(tank, isInReach) + unit % 5;
        }
        layGun(tank, goalM);
        if (tank.fightsBack && mainTurret(tank.type->vehicle) == nullptr &&
            tank.nextWaypoint >= tank.plan.waypointsM.size()) {
            tank.steer = std::clamp(
                std::remainder(headingOf(onMap(goalM + tank.laying.offsetM - state.bore.origin)) - state.headingDeg(),
                               360) /
                    15,
                -1.0, 1.0);
        }
    }
    if (state.reloadS > 1e-9) {
        return;
    }
    if (!tank.toFire.empty()) {
        fire(unit, tank.toFire.front());
        tank.toFire.pop_front();
    } else if (tank.fightsBack && tank.laying.canHit && tank.laying.isOn) {
        fire(unit, tank.loaded);
    }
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
    flying_.push_back({shots_.size(), flight, flight.launch(bore)});
    shots_.push_back({unit, shell, timeS(), {flight.launch(bore)}});
    // The gases add to the recoil. However absurd the gun, it does not throw the hull away.
    tank.body.push(bore.direction * -std::min(shell.massKg * shell.muzzleMps * 1.4, tank.specs.massKg), bore.origin);
    tank.state.reloadS = tank.specs.reloadS * (tank.damage.breakdowns.contains(Breakdown::SlowReload) ? 2 : 1);
    tank.state.firedAtS = timeS();
    tank.laying.nextSolve = 0;
    note(WorldEvent::Kind::Firing, bore);
}

bool World::meetUnits(FiredShot& shot, const FlightState& from, const FlightState& to) {
    const std::optional<Ray> ray = rayAlong(from.positionM, to.positionM - from.positionM);
    for (const UnitIndex::Hit& near : ray ? index_.onRay(*ray, glm::distance(from.positionM, to.positionM), overhangM_)
                                          : std::vector<UnitIndex::Hit>()) {
        const Tank& tank = tanks_[near.unit];
        if (near.unit == shot.shooter && from.timeS < 1) {
            continue;
        }
        const Result<Target> target = Target::make({tank.type->vehicle, tank.type->index, tank.state.pose});
        // The shell may have been cut short of a whole step.
        const double share = (to.timeS - from.timeS) / stepS;
        const Transform after =
            share > 0.999 ? tank.state.hull
                          : Transform{tank.hullBefore.rotation,
                                      glm::mix(tank.hullBefore.translation, tank.state.hull.translation, share)};
        shot.impact = target ? sweepShell(*target, {tank.hullBefore, after}, {shot.shell, rules_, shot.flownM}, from,
                                          to, random_ ? &*random_ : nullptr)
                             : std::nullopt;
        if (shot.impact && !shot.impact->shot.layers.empty()) {
            shot.struck = Struck::Unit;
            shot.victim = near.unit;
            shot.pointM = tank.state.hull.point(shot.impact->shot.layers.front().point);
            shot.rangeM = shot.impact->round.rangeM;
            return true;
        }
        shot.impact.reset();
    }
    return false;
}

void World::fly(FlyingShell& shell) {
    constexpr double longestFlightS = 300;
    FiredShot& shot = shots_[shell.shot];
    const FlightState from = shell.state;
    FlightState to = shell.flight.after(from, stepS);
    const Ray ray = rayAlong(from.positionM, to.positionM - from.positionM).value_or(Ray{from.positionM});
    const double lengthM = std::max(glm::distance(from.positionM, to.positionM), 1e-9);
    const auto meet = [&](Struck what, double distanceM, WorldEvent::Kind event) {
        if (shot.struck == Struck::Nothing) {
            shot.struck = what;
            shot.pointM = ray.at(distanceM);
            shot.rangeM = shot.flownM + distanceM;
        }
        note(event, {ray.at(distanceM), ray.direction});
    };

    const std::optional<double> groundM = heightAt(ground_, onMap(from.positionM));
    const double toGroundM =
        groundM > from.positionM.y + 0.01 ? 0 : distanceToGround(ground_, ray, lengthM).value_or(infinity);
    const bool dives =
        level_.waterM && groundM && from.positionM.y >= *level_.waterM && to.positionM.y < *level_.waterM;
    const double toWaterM = dives ? (*level_.waterM - from.positionM.y) / ray.direction.y : infinity;
    double reachM = std::min({lengthM, toGroundM, toWaterM});
    const bool isLow =
        std::min(from.positionM.y, to.positionM.y) < groundM.value_or(boundsM_.max.y) + Planted::liftRangeM.max;
    std::vector<Fixtures::Hit> hits = isLow ? fixtures_.onRay(ray, reachM) : std::vector<Fixtures::Hit>();
    const auto stopper =
        std::ranges::find_if(hits, [](const Fixtures::Hit& hit) { return hit.fixture->kind->stopsShells; });
    reachM = stopper != hits.end() ? stopper->distanceM : reachM;
    to = {from.timeS + stepS * reachM / lengthM, ray.at(reachM),
          glm::mix(from.velocityMps, to.velocityMps, reachM / lengthM)};

    if (meetUnits(shot, from, to)) {
        reachM = std::min(reachM, shot.rangeM - shot.flownM);
        to.positionM = shot.pointM;
        note(WorldEvent::Kind::ArmourHit,
             {shot.pointM, tanks_[shot.victim].state.hull.rotation * shot.impact->shot.layers.front().normal});
        takeHit(shot);
    }
    for (const Fixtures::Hit& hit : hits) {
        if (hit.distanceM <= reachM) {
            shot.kindName = shot.struck == Struck::Nothing ? hit.fixture->kind->name : shot.kindName;
            meet(hit.fixture->kind->isTree() ? Struck::Tree : Struck::Prop, hit.distanceM, WorldEvent::Kind::Splinters);
            fixtures_.strike(*hit.fixture, ray.at(hit.distanceM), from.velocityMps * shot.shell.massKg);
        }
    }
    if (reachM == toGroundM || reachM == toWaterM) {
        meet(reachM == toWaterM ? Struck::Water : Struck::Terrain, reachM,
             reachM == toWaterM ? WorldEvent::Kind::Splash : WorldEvent::Kind::GroundHit);
    }
    shot.flownM += reachM;
    const Vec2 outsideM =
        onMap(to.positionM) - glm::clamp(onMap(to.positionM), onMap(boundsM_.min), onMap(boundsM_.max));
    const bool isLost = to.timeS > longestFlightS || to.positionM.y < boundsM_.min.y - 10 ||
                        glm::length(outsideM) > 200 ||
                        (shell.flight.gravityMps2() == 0 && to.positionM.y > boundsM_.max.y + Planted::liftRangeM.max);
    shot.isOver = shot.impact || reachM < lengthM || isLost;
    if (shot.struck == Struck::Nothing) {
        shot.pointM = to.positionM;
        shot.rangeM = shot.flownM;
    }
    // The last point follows the shell, and is kept every twentieth of a second.
    if (shot.path.size() > 1 && shot.path.back().timeS - shot.path.end()[-2].timeS < 0.05) {
        shot.path.pop_back();
    }
    shot.path.push_back(to);
    shell.state = to;
}

void World::takeHit(FiredShot& shot) {
    Tank& tank = tanks_[shot.victim];
    const ShotResult& result = shot.impact->shot;
    tank.state.hitPoints = std::max(tank.state.hitPoints - result.damage, 0.0);
    for (const Layer& layer : result.layers) {
        const Box* box =
            layer.result == LayerResult::Penetrated ? findById(tank.type->vehicle.boxes, layer.box) : nullptr;
        if (box == nullptr) {
            continue;
        }
        tank.damage.taken[box->id] += shot.shell.damage * rules_.damageShareAt(shot.rangeM);
        if (tank.damage.taken[box->id] < box->hitPoints) {
            continue;
        }
        if (tank.damage.brokenBoxes.insert(box->name).second) {
            shot.brokenBoxes.push_back(box->name);
        }
        tank.damage.breakdowns.insert(rules_.whenBroken.of(*box));
        if (rules_.whenBroken.of(*box) == Breakdown::SideStops) {
            tank.damage.tracksRun[box->centreM.x > 0 ? 1 : 0] = false;
        }
    }
    const bool burns = tank.damage.breakdowns.contains(Breakdown::Wreck);
    if (!tank.state.wreckedAtS && (burns || (tank.state.hitPoints <= 0 && result.damage > 0))) {
        shot.hasWrecked = true;
        tank.state.wreckedAtS = timeS();
        tank.state.hitPoints = 0;
        tank.aimAt(std::nullopt);
        tank.body.setDriven(false);
        tank.body.grow(tank.type->wreckPointsM);
        note(WorldEvent::Kind::Wreck, {tank.centreM(), axisY});
    }
    const bool isFriendly = tank.plan.team != 0 && tank.plan.team == tanks_[shot.shooter].plan.team;
    if (tank.plan.returnsFire && !tank.state.wreckedAtS && !tank.state.target && !isFriendly &&
        shot.shooter != shot.victim) {
        tank.aimAt(shot.shooter);
        tank.fightsBack = true;
    }
}

} // namespace glacis
