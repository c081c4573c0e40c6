#include "sim/world/World.h"

namespace glacis {

Target World::targetOf(const Tank& tank, const Target& whole) const {
    const bool hasLostTurret = timeS() >= tank.damage.turretThrownAtS.value_or(infinity);
    return (hasLostTurret ? *tank.type->withoutTurret : whole).inPose(tank.state.pose, tank.damage.condition);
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

bool World::settleDamage(UnitNumber unit, bool isOutOfHitPoints) {
    constexpr double cooksOffAfterS = 3;
    Tank& tank = tanks_[unit];
    Damage& damage = tank.damage;
    const bool isCatastrophic = damage.kill(tank.type->vehicle, rules_) == Kill::Catastrophic;
    const bool isWrecked = !tank.state.wreckedAtS && (isCatastrophic || isOutOfHitPoints);
    if (isWrecked) {
        wreck(tank);
        note(WorldEvent::Kind::Wreck, {tank.centreM(), axisY}, unit);
    }
    if (isCatastrophic && rules_.behindArmour && !damage.turretThrownAtS) {
        damage.turretThrownAtS = timeS() + (damage.has(Breakdown::Wreck) ? 0 : cooksOffAfterS);
    }
    if (const auto [crew, left] = damage.countCrew(tank.type->vehicle, rules_); crew > 0 && !tank.state.wreckedAtS) {
        tank.state.hitPoints = tank.specs.hitPointsInUse() * static_cast<double>(left) / static_cast<double>(crew);
    }
    if (damage.isUnsettled()) {
        unsettled_.insert(unit);
    }
    tank.state.damage = std::make_shared<const Damage>(damage);
    return isWrecked;
}

/// It also corrects the kill, since seats may have been taken again since earlier shots.
void World::takeHarms(UnitNumber unit, Aftermath& aftermath, std::vector<std::string>& broken) {
    Tank& tank = tanks_[unit];
    const Vehicle& vehicle = tank.type->vehicle;
    for (const Harm& harm : aftermath.harms) {
        if (tank.damage.take(vehicle, rules_, *findById(vehicle.boxes, harm.box), harm.damage, timeS())) {
            broken.push_back(harm.name);
        }
    }
    aftermath.kill = tank.damage.kill(vehicle, rules_);
}

void World::tellOfHit(UnitNumber victim, UnitNumber shooter) {
    for (auto [own, end] = controllers_.equal_range(victim); own != end; ++own) {
        own->second->noteHit(*this, victim, shooter);
    }
}

void World::takeHit(const FiredShot& shot, ShotEvent& hit) {
    Tank& tank = tanks_[hit.victim];
    const Vehicle& vehicle = tank.type->vehicle;
    ShotResult& result = hit.impact->shot;
    for (const Layer& layer : result.layers) {
        if (layer.spendsTile()) {
            tank.damage.condition.spentTiles.insert(layer.tile);
        }
        if (layer.box && layer.result == LayerResult::Penetrated && !result.aftermath &&
            tank.damage.take(vehicle, rules_, *findById(vehicle.boxes, layer.box),
                             shot.shell.damage * rules_.damageShareAt(hit.rangeM), timeS())) {
            hit.brokenBoxes.push_back(layer.name);
        }
    }
    if (result.aftermath) {
        takeHarms(hit.victim, *result.aftermath, hit.brokenBoxes);
    }
    // A vehicle whose crew can be lost lives as long as they do, and not by its hit points.
    const double damage = tank.damage.countCrew(vehicle, rules_).first == 0 ? result.damage : 0;
    tank.state.hitPoints = std::max(tank.state.hitPoints - damage, 0.0);
    hit.hasWrecked = settleDamage(hit.victim, tank.state.hitPoints <= 0 && damage > 0);
    tellOfHit(hit.victim, shot.shooter);
}

/// Lets a burst act on each unit round it but the one that the shell burst on.
void World::burst(FiredShot& shot, const Vec3& atM) {
    const ShotParameters parameters{shot.shell, rules_};
    const double reachM = std::max(rules_.behindArmour->fragmentReachM,
                                   rules_.behindArmour->blastReachM * std::cbrt(shot.shell.fillerKg));
    shot.burstM = atM;
    if (constexpr double seenFromKg = 0.3; shot.shell.fillerKg >= seenFromKg) {
        note(WorldEvent::Kind::Burst, {atM, axisY}, shot);
    }
    std::set<std::pair<double, UnitNumber>> near;
    index_.forEachNear(Bounds{atM, atM}.grown(reachM),
                       [&](UnitNumber unit) { near.emplace(glm::distance(tanks_[unit].centreM(), atM), unit); });
    for (const auto& [distanceM, unit] : near) {
        const Tank& tank = tanks_[unit];
        const Ray toward = rayAlong(atM, tank.centreM() - atM).value_or(Ray{atM});
        const Obstacle cover = obstacleOn(toward, distanceM);
        const bool isBehindWall = cover.what == Struck::Building || cover.what == Struck::Prop;
        if (isBehindWall || (shot.events.back().what == Struck::Unit && shot.events.back().victim == unit)) {
            continue;
        }
        const Target target = targetOf(tank, *tank.type->atRest);
        Aftermath aftermath = DamageTracer(target, parameters)
                                  .afterNearMiss(tank.state.hull.inverse().point(atM), random_ ? &*random_ : nullptr);
        if (!aftermath.harms.empty()) {
            std::vector<std::string> broken;
            takeHarms(unit, aftermath, broken);
            settleDamage(unit, false);
            tellOfHit(unit, shot.shooter);
            shot.nearMisses.push_back({unit, std::move(aftermath)});
        }
    }
}

void World::tendDamage() {
    constexpr std::uint64_t stepsBetween = 12;
    if (steps_ % stepsBetween != 0) {
        return;
    }
    for (const UnitNumber unit : std::exchange(unsettled_, {})) {
        tanks_[unit].damage.passTime(tanks_[unit].type->vehicle, rules_, timeS(), stepsBetween * stepS);
        settleDamage(unit, false);
    }
}

} // namespace glacis
