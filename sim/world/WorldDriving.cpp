#include "sim/world/World.h"

namespace glacis {
namespace {

std::size_t detailAt(double distanceM) {
    constexpr std::array beyondM{100.0, 250.0, 500.0};
    return static_cast<std::size_t>(std::ranges::count_if(beyondM, [=](double limitM) { return distanceM > limitM; }));
}

Bounds hullAboutItsMass(const VehicleType& type) {
    return {type.chassisM.min - type.centreOfMassM, type.chassisM.max - type.centreOfMassM};
}

} // namespace

bool World::isFlooded(const Tank& tank) const {
    return level_.waterDepthM(tank.state.hull.translation.y + tank.type->chassisM.min.y) > wadingDepthM;
}

Chassis::Controls World::controlsOf(Tank& tank) const {
    followRoute(tank);
    const bool runs = !isFlooded(tank) && !tank.damage.breakdowns.contains(Breakdown::BothStop);
    return {runs ? tank.throttle : 0, runs ? tank.steerToAim.value_or(tank.steer) : 0, tank.damage.tracksRun};
}

void World::keepAboveGround(Tank& tank, Motion& motion) {
    const Vec3& centreM = motion.pose.translation;
    const std::optional<double> groundM = heightAt(ground_, onMap(centreM));
    const Vec2 way = onMap(motion.velocityMps);
    // It stops with its tracks still on the edge of the terrain.
    if (const double speedMps = glm::length(way);
        speedMps > 1e-3 && !heightAt(ground_, onMap(centreM) + way * (tank.type->chassisM.radius() / speedMps))) {
        motion.velocityMps = axisY * motion.velocityMps.y;
    }
    if (groundM && centreM.y < *groundM) {
        tank.body.moveTo({motion.pose.rotation, atHeight(onMap(centreM), *groundM + tank.type->chassisM.size().y)});
        motion.velocityMps.y = 0;
    }
    // One corner of the hull is looked at in each step.
    constexpr std::size_t lowCorners = 8;
    const Vec3 cornerM = motion.pose.point(tank.type->hullPointsM[steps_ % lowCorners]);
    const bool mayTouch = cornerM.y < heightAt(ground_, onMap(cornerM)).value_or(-infinity) + 0.1 ||
                          motion.pose.rotation[1].y < 0.6 || motion.velocityMps.y < -5;
    tank.groundedSteps = mayTouch ? static_cast<int>(lowCorners) * 2 : std::max(tank.groundedSteps - 1, 0);
    tank.body.setMeetsGround(tank.groundedSteps > 0 || !tank.drives());
}

void World::lookAround(Tank& tank) {
    constexpr double slackM = 3;
    if (const Vec2 atM = tank.bodyM; glm::distance(atM, tank.nearM) > slackM) {
        tank.near = propBodies_.wakeNear(atM, tank.type->chassisM.radius() + slackM + 1);
        tank.nearM = atM;
        tank.isAmongProps =
            std::ranges::any_of(tank.near, [](const PropBody* propBody) { return !propBody->topples(); });
    }
    if (steps_ % 60 == 0 && tank.drives() && (isFlooded(tank) || tank.state.hull.rotation[1].y < 0.2)) {
        warn(tank, isFlooded(tank) ? "is in water too deep for its engine" : "has turned over");
    }
}

/// Unless it is among props, this changes nothing but the tank.
void World::drive(Tank& tank) {
    const VehicleType& type = *tank.type;
    Motion motion = tank.body.motion();
    if (tank.drives()) {
        tank.detail =
            focus_ ? detailAt(glm::distance(motion.pose.translation, tanks_[*focus_].state.hull.translation)) : 0;
        const std::vector<Spring>& springs = type.springs[tank.detail];
        std::vector<std::tuple<std::size_t, Physics::Body, Vec3>> stoodOn;
        Chassis::Surroundings around{ground_, level_.surfaces};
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
        tank.chassis.step(motion, springs, type.gyrationM2, tank.specs, controlsOf(tank), around);
        for (const auto& [spring, body, atM] : stoodOn) {
            body.pushGently(-tank.chassis.contacts()[spring].pushMps * tank.specs.massKg, atM);
        }
    }
    keepAboveGround(tank, motion);
    tank.body.setVelocities(motion);
    const Transform pose = tank.body.motion().pose;
    tank.mayPushTrees = std::ranges::any_of(tank.near, [&](const PropBody* near) {
        return near->topples() && near->isWithinReachOf(pose, hullAboutItsMass(type));
    });
}

void World::pushTrees(Tank& tank) {
    const Bounds hullM = hullAboutItsMass(*tank.type);
    Motion motion = tank.body.motion();
    for (PropBody* propBody : tank.near) {
        if (propBody->topples() && propBodies_.bend(*propBody, motion, hullM, tank.specs.massKg)) {
            note(WorldEvent::Kind::Creak, {propBody->standing.translation, axisY});
        }
    }
    tank.body.setVelocities(motion);
}

/// What is shared changes in the units' order, so the number of threads has no bearing on the run.
void World::driveAll() {
    for (Tank& tank : tanks_) {
        if (tank.isAwake()) {
            lookAround(tank);
        }
    }
    forEachTank([this](Tank& tank) {
        if (tank.isAwake() && !tank.isAmongProps) {
            drive(tank);
        }
    });
    for (Tank& tank : tanks_) {
        if (tank.isAmongProps && tank.isAwake()) {
            drive(tank);
        }
        if (std::exchange(tank.mayPushTrees, false)) {
            pushTrees(tank);
        }
    }
}

void World::readBodies() {
    forEachTank(readBody);
    for (UnitNumber unit = 0; unit < tanks_.size(); ++unit) {
        index_.put(unit, tanks_[unit].state.hull, tanks_[unit].type->bodyM);
    }
}

} // namespace glacis
