#include "sim/ballistics/Penetration.h"
#include "sim/world/World.h"

namespace glacis {

World::Obstacle World::obstacleOn(const Ray& ray, double lengthM) {
    const Vec3 endM = ray.at(lengthM);
    const std::optional<double> groundM = heightAt(ground_, onMap(ray.origin));
    Obstacle obstacle{.distanceM = lengthM};
    const auto consider = [&](Struck what, double distanceM) {
        if (distanceM <= obstacle.distanceM) {
            obstacle.what = what;
            obstacle.distanceM = distanceM;
        }
    };
    consider(Struck::Terrain,
             groundM > ray.origin.y + 0.01 ? 0 : distanceToGround(ground_, ray, lengthM).value_or(infinity));
    for (const Vec3& overM : {ray.origin, endM}) {
        if (const std::optional<double> waterM = waterLevelAt(level_, ground_, onMap(overM));
            waterM && groundM && ray.origin.y >= *waterM && endM.y < *waterM) {
            const double distanceM = (*waterM - ray.origin.y) / ray.direction.y;
            consider(Struck::Water, waterLevelAt(level_, ground_, onMap(ray.at(distanceM))) ? distanceM : infinity);
        }
    }
    if (std::min(ray.origin.y, endM.y) < groundM.value_or(boundsM_.max.y) + PropInstance::liftRangeM.max) {
        obstacle.propBodies = propBodies_.onRay(ray, obstacle.distanceM);
    }
    const auto stopper = std::ranges::find_if(
        obstacle.propBodies, [](const PropBodies::Hit& hit) { return hit.propBody->kind->stopsShells; });
    if (stopper != obstacle.propBodies.end()) {
        consider(stopper->propBody->what(), stopper->distanceM);
    }
    return obstacle;
}

std::optional<ShotEvent> World::meetUnits(const FiredShot& shot, const FlightState& from, const FlightState& to,
                                          bool unitsMove) {
    const std::optional<Ray> ray = rayAlong(from.positionM, to.positionM - from.positionM);
    for (const UnitIndex::Hit& near : ray ? unitsOnRay(*ray, glm::distance(from.positionM, to.positionM), overhangM_)
                                          : std::vector<UnitIndex::Hit>()) {
        const Tank& tank = tanks_[near.unit];
        const auto isThisUnit = [&](const ShotEvent& event) {
            return event.what == Struck::Unit && event.victim == near.unit;
        };
        if ((near.unit == shot.shooter && from.timeS < 1) || std::ranges::any_of(shot.events, isThisUnit)) {
            continue;
        }
        // The shell may have been cut short of a whole step.
        const double share = (to.timeS - from.timeS) / stepS;
        Movement movement{unitsMove ? tank.hullBefore : tank.state.hull, tank.state.hull};
        if (unitsMove && share <= 0.999) {
            movement.after = {tank.hullBefore.rotation,
                              glm::mix(tank.hullBefore.translation, tank.state.hull.translation, share)};
        }
        // Two barrels may pass through each other, and a shell that is in one does not meet the other.
        const Target target = targetOf(tank, unitsMove ? *tank.type->atRest : *tank.type->withoutBarrels);
        std::optional<Impact> impact =
            sweepShell(target, movement, {shot.shell, rules_, shot.flownM, {}, shot.penetrationShare}, from, to,
                       random_ ? &*random_ : nullptr);
        if (impact && !impact->shot.layers.empty()) {
            return ShotEvent{.what = Struck::Unit,
                             .pointM = tank.state.hull.point(impact->shot.layers.front().point),
                             .rangeM = impact->parameters.rangeM,
                             .victim = near.unit,
                             .pose = tank.state.pose,
                             .impact = std::move(impact)};
        }
    }
    return std::nullopt;
}

/// Moves a shell that has gone right through a unit to where it came out, with what it has left.
bool World::fliesOn(FiredShot& shot, const ShotEvent& hit, FlightState& state) const {
    const ShotResult& result = hit.impact->shot;
    const ShotParameters& parameters = hit.impact->parameters;
    const bool hasRicocheted = std::ranges::count(result.layers, LayerResult::Ricochet, &Layer::result) > 0;
    if (!result.aftermath || !result.onward || hasRicocheted || !isKinetic(shot.shell.type)) {
        return false;
    }
    const Layer& last = result.layers.back();
    if (last.speedKept && usesFormula(shot.shell, parameters.rules)) {
        state.velocityMps *= *last.speedKept;
    } else {
        shot.penetrationShare *= last.leftMm / last.resistance.rodGain /
                                 (result.layers[0].penetrationMm / result.layers[0].resistance.rodGain);
    }
    state.positionM = tanks_[hit.victim].state.hull.point(last.point);
    shot.flownM += glm::distance(state.positionM, hit.pointM);
    return state.speedMps() > 1;
}

/// Takes a shell along a straight stretch, strikes what it meets, and returns where it got to.
FlightState World::travel(FiredShot& shot, const FlightState& from, FlightState to, bool unitsMove) {
    const Ray ray = rayAlong(from.positionM, to.positionM - from.positionM).value_or(Ray{from.positionM});
    const double lengthM = std::max(glm::distance(from.positionM, to.positionM), 1e-9);
    const Obstacle obstacle = obstacleOn(ray, lengthM);
    double reachM = obstacle.distanceM;
    to = {from.timeS + (unitsMove ? stepS : to.timeS - from.timeS) * reachM / lengthM, ray.at(reachM),
          glm::mix(from.velocityMps, to.velocityMps, reachM / lengthM)};
    std::optional<ShotEvent> unit = meetUnits(shot, from, to, unitsMove);
    if (unit) {
        reachM = std::min(reachM, unit->rangeM - shot.flownM);
        to.positionM = unit->pointM;
        note(WorldEvent::Kind::ArmourHit,
             {unit->pointM, tanks_[unit->victim].state.hull.rotation * unit->impact->shot.layers.front().normal}, shot,
             unit->victim);
        takeHit(shot, *unit);
    }
    const auto meet = [&](Struck what, double distanceM, WorldEvent::Kind event, const std::string& kindName) {
        shot.events.push_back({what, ray.at(distanceM), shot.flownM + distanceM, kindName});
        note(event, {ray.at(distanceM), ray.direction}, shot);
    };
    for (const PropBodies::Hit& hit : obstacle.propBodies) {
        if (const ObjectKind& kind = *hit.propBody->kind; hit.distanceM <= reachM) {
            meet(hit.propBody->what(), hit.distanceM, WorldEvent::Kind::Splinters, kind.name);
            propBodies_.strike(*hit.propBody, ray.at(hit.distanceM), from.velocityMps * shot.shell.massKg);
        }
    }
    shot.isOver = unit ? !fliesOn(shot, *unit, to) : obstacle.what != Struck::Nothing;
    std::optional<Vec3> burstM;
    if (unit) {
        const std::optional<Aftermath>& aftermath = unit->impact->shot.aftermath;
        burstM = aftermath && aftermath->burst ? std::optional(tanks_[unit->victim].state.hull.point(*aftermath->burst))
                                               : std::nullopt;
        shot.events.push_back(std::move(*unit));
    } else if (obstacle.what == Struck::Terrain || obstacle.what == Struck::Water) {
        meet(obstacle.what, reachM,
             obstacle.what == Struck::Water ? WorldEvent::Kind::Splash : WorldEvent::Kind::GroundHit, {});
    }
    if (!unit && shot.isOver && obstacle.what != Struck::Water && rules_.behindArmour && shot.shell.fillerKg > 0) {
        constexpr double standOffM = 0.02;
        burstM = ray.at(reachM - standOffM) + axisY * standOffM;
    }
    if (burstM) {
        burst(shot, *burstM);
    }
    shot.flownM += reachM;
    return to;
}

bool World::isLost(const FlyingShell& shell) const {
    constexpr double longestFlightS = 300;
    const Vec3& atM = shell.state.positionM;
    const Vec2 outsideM = onMap(atM) - glm::clamp(onMap(atM), onMap(boundsM_.min), onMap(boundsM_.max));
    return shell.state.timeS > longestFlightS || atM.y < boundsM_.min.y - 10 || glm::length(outsideM) > 200 ||
           (shell.flight.gravityMps2() == 0 && atM.y > boundsM_.max.y + PropInstance::liftRangeM.max);
}

void World::fly(FlyingShell& shell) {
    FiredShot& shot = shots_.at(shell.shot);
    shell.state = travel(shot, shell.state, shell.flight.after(shell.state, stepS), true);
    shot.isOver = shot.isOver || isLost(shell);
    // The last point follows the shell, and is kept every twentieth of a second.
    if (shot.path.size() > 1 && shot.path.back().timeS - shot.path.end()[-2].timeS < 0.05) {
        shot.path.pop_back();
    }
    shot.path.push_back(shell.state);
}

} // namespace glacis
