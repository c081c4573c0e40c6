#include "sim/world/World.h"

#include <tbb/parallel_for_each.h>
#include <tbb/parallel_invoke.h>

namespace glacis {
namespace {

/// How far a tank may go before it looks for trees and props again.
constexpr double lookSlackM = 3;
constexpr std::uint64_t stepsBetweenCrowdChecks = 24;

std::size_t detailAt(double distanceM) {
    constexpr std::array beyondM{100.0, 250.0, 500.0};
    return static_cast<std::size_t>(std::ranges::count_if(beyondM, [=](double limitM) { return distanceM > limitM; }));
}

Bounds hullAboutItsMass(const VehicleType& type) {
    return {type.chassisM.min - type.centreOfMassM, type.chassisM.max - type.centreOfMassM};
}

} // namespace

bool World::isFlooded(const Tank& tank) const {
    return waterDepthAt(level_, ground_, tank.state.hull.translation + axisY * tank.type->chassisM.min.y) >
           tank.specs.wadingDepthM;
}

void World::keepAboveGround(Tank& tank) const {
    Motion& motion = tank.motion;
    const auto groundAt = [&](const Vec2& pointM) { return tank.groundReader.heightAt(ground_, pointM); };
    const Vec3 centreM = motion.pose.translation;
    const std::optional<double> groundM = groundAt(onMap(centreM));
    // One corner of the hull is looked at in each step.
    constexpr std::size_t lowCorners = 8;
    const Vec3 cornerM = motion.pose.point(tank.type->hullPointsM[steps_ % lowCorners]);
    const Vec2 way = onMap(motion.velocityMps);
    // It stops with its tracks still on the edge of the terrain.
    if (const double speedMps = glm::length(way);
        speedMps > 1e-3 && !groundAt(onMap(centreM) + way * (tank.type->chassisM.radius() / speedMps))) {
        motion.velocityMps = axisY * motion.velocityMps.y;
    }
    if (groundM && centreM.y < *groundM) {
        motion.pose.translation.y = *groundM + tank.type->chassisM.size().y;
        motion.velocityMps.y = 0;
        tank.body.setMotion(motion);
    }
    const bool mayTouch = cornerM.y < groundAt(onMap(cornerM)).value_or(-infinity) + 0.1 ||
                          motion.pose.rotation[1].y < 0.6 || motion.velocityMps.y < -5;
    tank.groundedSteps = mayTouch ? static_cast<int>(lowCorners) * 2 : std::max(tank.groundedSteps - 1, 0);
}

bool World::needsLook(const Tank& tank) const {
    const bool isInTrouble = steps_ % 60 == 0 && tank.drives() &&
                             (tank.floodedS > 0 || isFlooded(tank) || tank.state.hull.rotation[1].y < 0.2);
    return isInTrouble || glm::distance(onMap(tank.motion.pose.translation), tank.nearM) > lookSlackM;
}

void World::lookAround(UnitNumber unit) {
    Tank& tank = tanks_[unit];
    if (const Vec2 atM = onMap(tank.motion.pose.translation); glm::distance(atM, tank.nearM) > lookSlackM) {
        tank.near = propBodies_.wakeNear(atM, tank.type->chassisM.radius() + lookSlackM + 1);
        tank.nearM = atM;
        tank.isAmongProps =
            std::ranges::any_of(tank.near, [](const PropBody* propBody) { return !propBody->topples(); });
    }
    if (needsLook(tank) && (isFlooded(tank) || tank.state.hull.rotation[1].y < 0.2)) {
        warn(tank, isFlooded(tank) ? "is in water too deep for its engine" : "has turned over");
    }
    constexpr double drownsAfterS = 10;
    if (steps_ % 60 == 0 && tank.drives()) {
        tank.floodedS = isFlooded(tank) ? tank.floodedS + 60 * stepS : 0;
        if (tank.floodedS > drownsAfterS) {
            tank.body.setMotion(tank.motion);
            wreck(tank);
            warn(tank, "has drowned");
            note(WorldEvent::Kind::Drowning, {tank.centreM(), axisY}, unit);
        }
    }
}

/// Marks the tanks that another unit or a loose prop could reach before the next check.
void World::findCrowds() {
    constexpr double marginM = 3;
    if (steps_ % stepsBetweenCrowdChecks != 0) {
        return;
    }
    const auto sweptBy = [](const Motion& motion, double radiusM) {
        const double travelM = glm::length(motion.velocityMps) * stepsBetweenCrowdChecks * stepS;
        // Twice its own travel covers the closing of two, of which this is the faster.
        return Bounds{motion.pose.translation, motion.pose.translation}.grown(radiusM + 2 * travelM + marginM);
    };
    forEachTank(Stage::Aiming, [&](UnitNumber unit) {
        Tank& tank = tanks_[unit];
        tank.isCrowded = false;
        index_.forEachNear(sweptBy(tank.motion, tank.type->bodyM.radius()),
                           [&](UnitNumber other) { tank.isCrowded = tank.isCrowded || other != unit; });
        return tank.isCrowded ? Collide : 0;
    });
    const auto crowd = [this](UnitNumber unit) { tanks_[unit].isCrowded = true; };
    for (UnitNumber unit = 0; unit < tanks_.size(); ++unit) {
        if (chores_[unit] != 0) {
            index_.forEachNear(sweptBy(tanks_[unit].motion, tanks_[unit].type->bodyM.radius()), crowd);
        }
    }
    for (const PropBody* prop : propBodies_.loose()) {
        if (prop->hasMoved) {
            index_.forEachNear(sweptBy(prop->body.motion(), prop->kind->shape->boundsM.radius() * prop->scale()),
                               crowd);
        }
    }
}

/// Unless the tank is among props, this changes nothing but the tank.
void World::drive(Tank& tank, const std::optional<Vec3>& focusM) {
    const VehicleType& type = *tank.type;
    Motion& motion = tank.motion;
    if (tank.drives()) {
        tank.detail = focusM ? detailAt(glm::distance(motion.pose.translation, *focusM)) : 0;
        const std::vector<Spring>& springs = type.springs[tank.detail];
        std::vector<std::tuple<std::size_t, Physics::Body, Vec3>> stoodOn;
        Chassis::Surroundings around{ground_, level_.surfaces, tank.groundReader};
        if (tank.isAmongProps) {
            around.onProps = [&](std::size_t spring, const Vec3& restM) -> std::optional<Footing> {
                const Vec3 up = motion.pose.rotation[1];
                const Range reachM{-springs[spring].sagM, springs[spring].travelM + 0.35};
                const std::optional<Physics::Hit> hit =
                    physics_.firstPropBetween(restM + up * reachM.max, restM + up * reachM.min);
                if (!hit || glm::dot(hit->normal, up) < 0.5) {
                    return std::nullopt;
                }
                const double riseM = std::lerp(reachM.max, reachM.min, hit->share);
                stoodOn.emplace_back(spring, hit->body, restM + up * riseM);
                return Footing{riseM, hit->normal, Vec3(0), level_.surfaces[Surface::Road]};
            };
        }
        const bool runs = !isFlooded(tank) && tank.damage.canDrive();
        tank.chassis.step(motion, springs, type.gyrationM2, tank.specs,
                          {runs ? tank.throttle : 0, runs ? tank.steer : 0, tank.damage.tracksRun}, around);
        for (const auto& [spring, body, atM] : stoodOn) {
            body.pushGently(-tank.chassis.contacts()[spring].pushMps * tank.specs.massKg, atM);
        }
    }
    keepAboveGround(tank);
    tank.mayPushTrees = std::ranges::any_of(tank.near, [&](const PropBody* near) {
        return near->topples() && near->isWithinReachOf(motion.pose, hullAboutItsMass(type));
    });
}

void World::pushTrees(Tank& tank) {
    if (!std::exchange(tank.mayPushTrees, false)) {
        return;
    }
    for (PropBody* propBody : tank.near) {
        if (propBody->topples() &&
            propBodies_.bend(*propBody, tank.motion, hullAboutItsMass(*tank.type), tank.specs.massKg)) {
            note(WorldEvent::Kind::Creak, {propBody->standing.translation, axisY});
        }
    }
}

/// Brings a tank to the end of the step, and returns its chores.
int World::finishMove(UnitNumber unit) {
    Tank& tank = tanks_[unit];
    if (tank.isSimulated) {
        tank.motion = tank.body.motion();
    } else if (tank.drives()) {
        Physics::coast(tank.motion);
    }
    tank.followMotion();
    return index_.holds(unit, tank.state.hull.translation) ? 0 : Reindex;
}

/// Drives the tanks that may touch something, and hands them to Bullet.
void World::driveColliding(const std::optional<Vec3>& focusM) {
    std::vector<Tank*> colliding;
    for (UnitNumber unit = 0; unit < tanks_.size(); ++unit) {
        if ((chores_[unit] & Collide) != 0) {
            colliding.push_back(&tanks_[unit]);
        }
    }
    const auto driveInTheOpen = [&](Tank* tank) {
        if (tank->isAwake() && !tank->isAmongProps) {
            drive(*tank, focusM);
        }
    };
    if (colliding.size() > tanksWorthSharing) {
        tbb::parallel_for_each(colliding, driveInTheOpen);
    } else {
        std::ranges::for_each(colliding, driveInTheOpen);
    }
    for (Tank* tank : colliding) {
        if (tank->isAmongProps && tank->isAwake()) {
            drive(*tank, focusM);
        }
        pushTrees(*tank);
        if (tank->needsBullet() != tank->isSimulated) {
            tank->isSimulated = !tank->isSimulated;
            tank->body.setMotion(tank->motion);
            physics_.setSimulated(tank->body, tank->isSimulated);
        }
        if (tank->isSimulated && tank->isAwake()) {
            tank->body.setVelocities(tank->motion);
            tank->body.setMeetsGround(tank->groundedSteps > 0 || !tank->drives());
        }
    }
}

/// Whatever the tanks share changes in the units' order, so the number of threads has no bearing on the run.
void World::driveAll() {
    const std::optional<Vec3> focusM = focus_ ? std::optional(tanks_[*focus_].state.hull.translation) : std::nullopt;
    driveColliding(focusM);
    // One of these that comes near the ground is handed to Bullet in the next step.
    const auto driveTheRest = [&] {
        forEachTank(Stage::Driving, [&](UnitNumber unit) -> int {
            if ((chores_[unit] & Collide) != 0) {
                return Collide;
            }
            Tank& tank = tanks_[unit];
            if (tank.isAwake()) {
                drive(tank, focusM);
            }
            return tank.mayPushTrees ? PushTrees : finishMove(unit);
        });
    };
    if (tanks_.size() > tanksWorthSharing) {
        tbb::parallel_invoke([this] { physics_.step(); }, driveTheRest);
    } else {
        physics_.step();
        driveTheRest();
    }
    for (UnitNumber unit = 0; unit < tanks_.size(); ++unit) {
        if (chores_[unit] == PushTrees) {
            pushTrees(tanks_[unit]);
        }
        if (chores_[unit] == Reindex || (chores_[unit] != 0 && finishMove(unit) == Reindex)) {
            index_.move(unit, tanks_[unit].state.hull.translation);
        }
    }
}

} // namespace glacis
