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
    if (level_.waterM && groundM && ray.origin.y >= *level_.waterM && endM.y < *level_.waterM) {
        consider(Struck::Water, (*level_.waterM - ray.origin.y) / ray.direction.y);
    }
    if (std::min(ray.origin.y, endM.y) < groundM.value_or(boundsM_.max.y) + PropInstance::liftRangeM.max) {
        obstacle.propBodies = propBodies_.onRay(ray, obstacle.distanceM);
    }
    const auto stopper = std::ranges::find_if(
        obstacle.propBodies, [](const PropBodies::Hit& hit) { return hit.propBody->kind->stopsShells; });
    if (stopper != obstacle.propBodies.end()) {
        consider(stopper->propBody->kind->isTree() ? Struck::Tree : Struck::Prop, stopper->distanceM);
    }
    return obstacle;
}

bool World::meetUnits(FiredShot& shot, const FlightState& from, const FlightState& to, bool unitsMove) {
    const std::optional<Ray> ray = rayAlong(from.positionM, to.positionM - from.positionM);
    for (const UnitIndex::Hit& near : ray ? index_.onRay(*ray, glm::distance(from.positionM, to.positionM), overhangM_)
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
        shot.impact =
            sweepShell(target, movement, {shot.shell, rules_, shot.flownM}, from, to, random_ ? &*random_ : nullptr);
        if (shot.impact && !shot.impact->shot.layers.empty()) {
            shot.struck = Struck::Unit;
            shot.victim = near.unit;
            shot.pointM = tank.state.hull.point(shot.impact->shot.layers.front().point);
            shot.rangeM = shot.impact->parameters.rangeM;
            return true;
        }
        shot.impact.reset();
    }
    return false;
}

/// Takes a shell along a straight stretch, strikes what it meets, and returns where it got to.
FlightState World::travel(FiredShot& shot, const FlightState& from, FlightState to, bool unitsMove) {
    const Ray ray = rayAlong(from.positionM, to.positionM - from.positionM).value_or(Ray{from.positionM});
    const double lengthM = std::max(glm::distance(from.positionM, to.positionM), 1e-9);
    const Obstacle obstacle = obstacleOn(ray, lengthM);
    double reachM = obstacle.distanceM;
    to = {from.timeS + (unitsMove ? stepS : to.timeS - from.timeS) * reachM / lengthM, ray.at(reachM),
          glm::mix(from.velocityMps, to.velocityMps, reachM / lengthM)};
    if (meetUnits(shot, from, to, unitsMove)) {
        reachM = std::min(reachM, shot.rangeM - shot.flownM);
        to.positionM = shot.pointM;
        note(WorldEvent::Kind::ArmourHit,
             {shot.pointM, tanks_[shot.victim].state.hull.rotation * shot.impact->shot.layers.front().normal});
        takeHit(shot);
    }
    const auto meet = [&](Struck what, double distanceM, WorldEvent::Kind event) {
        if (shot.struck == Struck::Nothing) {
            shot.struck = what;
            shot.pointM = ray.at(distanceM);
            shot.rangeM = shot.flownM + distanceM;
        }
        note(event, {ray.at(distanceM), ray.direction});
    };
    for (const PropBodies::Hit& hit : obstacle.propBodies) {
        if (hit.distanceM <= reachM) {
            shot.kindName = shot.struck == Struck::Nothing ? hit.propBody->kind->name : shot.kindName;
            meet(hit.propBody->kind->isTree() ? Struck::Tree : Struck::Prop, hit.distanceM,
                 WorldEvent::Kind::Splinters);
            propBodies_.strike(*hit.propBody, ray.at(hit.distanceM), from.velocityMps * shot.shell.massKg);
        }
    }
    if (!shot.impact && (obstacle.what == Struck::Terrain || obstacle.what == Struck::Water)) {
        meet(obstacle.what, reachM,
             obstacle.what == Struck::Water ? WorldEvent::Kind::Splash : WorldEvent::Kind::GroundHit);
    }
    shot.flownM += reachM;
    shot.isOver = shot.impact || obstacle.what != Struck::Nothing;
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
    if (shot.struck == Struck::Nothing) {
        shot.pointM = shell.state.positionM;
        shot.rangeM = shot.flownM;
    }
    // The last point follows the shell, and is kept every twentieth of a second.
    if (shot.path.size() > 1 && shot.path.back().timeS - shot.path.end()[-2].timeS < 0.05) {
        shot.path.pop_back();
    }
    shot.path.push_back(shell.state);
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
