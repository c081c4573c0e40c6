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
        if (near.unit == shot.shooter && from.timeS < 1) {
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
        const Target target = (unitsMove ? tank.type->atRest : tank.type->withoutBarrels)->inPose(tank.state.pose);
        std::optional<Impact> impact =
            sweepShell(target, movement, {shot.shell, rules_, shot.flownM}, from, to, random_ ? &*random_ : nullptr);
        if (impact && !impact->shot.layers.empty()) {
            return ShotEvent{.what = Struck::Unit,
                             .pointM = tank.state.hull.point(impact->shot.layers.front().point),
                             .rangeM = impact->parameters.rangeM,
                             .victim = near.unit,
                             .impact = std::move(impact)};
        }
    }
    return std::nullopt;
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
             {unit->pointM, tanks_[unit->victim].state.hull.rotation * unit->impact->shot.layers.front().normal});
        takeHit(shot, *unit);
    }
    const auto meet = [&](Struck what, double distanceM, WorldEvent::Kind event, const std::string& kindName) {
        shot.events.push_back({what, ray.at(distanceM), shot.flownM + distanceM, kindName});
        note(event, {ray.at(distanceM), ray.direction});
    };
    for (const PropBodies::Hit& hit : obstacle.propBodies) {
        if (const ObjectKind& kind = *hit.propBody->kind; hit.distanceM <= reachM) {
            meet(hit.propBody->what(), hit.distanceM, WorldEvent::Kind::Splinters, kind.name);
            propBodies_.strike(*hit.propBody, ray.at(hit.distanceM), from.velocityMps * shot.shell.massKg);
        }
    }
    shot.isOver = unit || obstacle.what != Struck::Nothing;
    if (unit) {
        shot.events.push_back(std::move(*unit));
    } else if (obstacle.what == Struck::Terrain || obstacle.what == Struck::Water) {
        meet(obstacle.what, reachM,
             obstacle.what == Struck::Water ? WorldEvent::Kind::Splash : WorldEvent::Kind::GroundHit, {});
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

void World::wreck(Tank& tank) const {
    tank.state.wreckedAtS = timeS();
    tank.state.hitPoints = 0;
    for (std::size_t weapon = 0; weapon < tank.gunners.size(); ++weapon) {
        tank.aimAt(weapon, std::nullopt);
    }
    tank.body.setDriven(false);
    tank.body.grow(tank.type->wreckPointsM);
}

void World::takeHit(const FiredShot& shot, ShotEvent& hit) {
    Tank& tank = tanks_[hit.victim];
    const ShotResult& result = hit.impact->shot;
    tank.state.hitPoints = std::max(tank.state.hitPoints - result.damage, 0.0);
    for (const Layer& layer : result.layers) {
        const Box* box =
            layer.result == LayerResult::Penetrated ? findById(tank.type->vehicle.boxes, layer.box) : nullptr;
        if (box == nullptr) {
            continue;
        }
        tank.damage.taken[box->id] += shot.shell.damage * rules_.damageShareAt(hit.rangeM);
        if (tank.damage.taken[box->id] < box->hitPoints) {
            continue;
        }
        if (tank.damage.brokenBoxes.insert(box->name).second) {
            hit.brokenBoxes.push_back(box->name);
        }
        tank.damage.breakdowns.set(static_cast<std::size_t>(rules_.whenBroken.of(*box)));
        if (rules_.whenBroken.of(*box) == Breakdown::SideStops) {
            tank.damage.tracksRun[box->centreM.x > 0 ? 1 : 0] = false;
        }
    }
    const bool burns = tank.damage.has(Breakdown::Wreck);
    if (!tank.state.wreckedAtS && (burns || (tank.state.hitPoints <= 0 && result.damage > 0))) {
        hit.hasWrecked = true;
        wreck(tank);
        note(WorldEvent::Kind::Wreck, {tank.centreM(), axisY});
    }
    for (auto [own, end] = controllers_.equal_range(hit.victim); own != end; ++own) {
        own->second->noteHit(*this, hit.victim, shot.shooter);
    }
}

} // namespace glacis
