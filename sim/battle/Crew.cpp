#include "sim/battle/Crew.h"

namespace glacis {

namespace {

/// Follows a unit's waypoints until it is told to drive, and fires back at whoever hits it.
class Crew final : public Controller {
public:
    void command(World& world, UnitNumber unit) override {
        const Tank& tank = world.tanks()[unit];
        if (!tank.drives()) {
            return;
        }
        if (nextWaypoint_ < tank.plan.waypointsM.size()) {
            world.obey(unit, followRoute(tank));
        } else if (tank.gunners[0].firesAtWill && !tank.type->mounts[0].turret) {
            // With no turret, it aims by turning its hull.
            const WeaponState& weapon = tank.state.mainWeapon();
            const Vec3 wayM = world.tanks()[*weapon.target].centreM() + tank.gunners[0].offsetM - weapon.bore.origin;
            steerBefore_ = steerBefore_.value_or(tank.steer);
            world.obey(unit, {.steer = std::clamp(wrappedDeg(headingOf(onMap(wayM)) - tank.state.headingDeg()) / 15,
                                                  -1.0, 1.0)});
        } else if (steerBefore_) {
            world.obey(unit, {.steer = std::exchange(steerBefore_, std::nullopt)});
        }
    }

    /// A unit with no orders of its own also takes on an enemy that one of its team is told to aim at.
    void noteOrder(World& world, UnitNumber unit, UnitNumber ordered, const Order& order) override {
        const TrialUnit& plan = world.tanks()[unit].plan;
        if (unit == ordered) {
            nextWaypoint_ = order.throttle ? plan.waypointsM.size() : nextWaypoint_;
            steerBefore_ = steerBefore_ && order.steer ? order.steer : steerBefore_;
        } else if (const Tank& leader = world.tanks()[ordered]; order.aim && plan.returnsFire && plan.team != 0 &&
                                                                plan.team == leader.plan.team &&
                                                                !world.scriptOf(unit).hasHadOrders()) {
            if (const std::optional<UnitNumber> target = leader.state.mainWeapon().target;
                target && world.tanks()[*target].plan.team != plan.team) {
                world.engage(unit, *target);
            }
        }
    }

    void noteHit(World& world, UnitNumber unit, UnitNumber shooter) override {
        const Tank& tank = world.tanks()[unit];
        const bool isFriendly = tank.plan.team != 0 && tank.plan.team == world.tanks()[shooter].plan.team;
        if (tank.plan.returnsFire && !tank.state.wreckedAtS && !tank.state.mainWeapon().target && !isFriendly &&
            shooter != unit) {
            world.engage(unit, shooter);
        }
    }

private:
    /// The throttle and the steering for the next waypoint. It brakes at the last.
    Order followRoute(const Tank& tank) {
        const Vec2 wayM = tank.plan.waypointsM[nextWaypoint_] - onMap(tank.state.hull.translation);
        const double distanceM = glm::length(wayM);
        const bool isLast = nextWaypoint_ + 1 == tank.plan.waypointsM.size();
        if (distanceM < (isLast ? 1.5 : 5)) {
            ++nextWaypoint_;
            return {.throttle = 0, .steer = 0};
        }
        const double offDeg = wrappedDeg(headingOf(wayM) - tank.state.headingDeg());
        const double topMps = std::max(tank.specs.topSpeedKmh / 3.6, 0.1);
        return {.throttle = std::min(0.6, std::sqrt(distanceM) * (isLast ? 1.2 : 1.8) / topMps) *
                            std::max(1 - std::abs(offDeg) / 50, 0.0),
                .steer = std::clamp(offDeg / 18, -1.0, 1.0)};
    }

    std::size_t nextWaypoint_ = 0;
    std::optional<double> steerBefore_; ///< Set while it steers to aim.
};

} // namespace

void addCrew(World& world, UnitNumber unit) {
    if (const TrialUnit& plan = world.tanks()[unit].plan; plan.returnsFire || !plan.waypointsM.empty()) {
        world.addController(unit, std::make_unique<Crew>());
    }
}

Result<std::unique_ptr<World>> startBattle(WorldSetup setup) {
    GLACIS_TRY(std::unique_ptr<World> world, World::make(std::move(setup)));
    for (UnitNumber unit = 0; unit < world->tanks().size(); ++unit) {
        addCrew(*world, unit);
    }
    return world;
}

} // namespace glacis
