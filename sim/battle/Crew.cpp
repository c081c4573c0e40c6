#include "sim/battle/Crew.h"

#include "sim/battle/bots/Driver.h"

namespace glacis {

namespace {

class Crew final : public Controller {
public:
    explicit Crew(Match& match) : match_(match) {}

    void command(World& world, UnitNumber unit) override {
        const Tank& tank = world.tanks()[unit];
        if (!tank.drives()) {
            return;
        }
        if (nextWaypoint_ < tank.plan.waypointsM.size()) {
            goOn(world, unit);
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
    /// It drives straight to the next waypoint where it can, and otherwise round what is in the way.
    void goOn(World& world, UnitNumber unit) {
        const Tank& tank = world.tanks()[unit];
        const Vec2& goalM = tank.plan.waypointsM[nextWaypoint_];
        if (std::exchange(plannedFor_, nextWaypoint_) != nextWaypoint_ || (isOnDetour_ && driver_.isLost())) {
            Pathfinder& paths = match_.pathfinderFor(*tank.type);
            const std::optional<NavPoint> from = placeOf(world, tank, paths.mesh());
            isOnDetour_ = from && !paths.isClear(*from, goalM);
            driver_.follow(isOnDetour_ ? paths.route(*from, paths.nearestReachable(*from, goalM)) : Route());
        }
        if (!isOnDetour_) {
            world.obey(unit, followRoute(tank));
        } else if (driver_.hasArrived()) {
            ++nextWaypoint_;
            world.obey(unit, {.throttle = 0, .steer = 0});
        } else if (world.steps() % Driver::stepsBetween == 0) {
            world.obey(unit, driver_.steer(world, unit, match_.pathfinderFor(*tank.type), cruise));
        }
    }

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
        return {.throttle = std::min(cruise, std::sqrt(distanceM) * (isLast ? 1.2 : 1.8) / topMps) *
                            std::max(1 - std::abs(offDeg) / 50, 0.0),
                .steer = std::clamp(offDeg / 18, -1.0, 1.0)};
    }

    static constexpr double cruise = 0.6; ///< Its throttle.

    Match& match_;
    Driver driver_;
    std::optional<std::size_t> plannedFor_;
    bool isOnDetour_ = false;
    std::size_t nextWaypoint_ = 0;
    std::optional<double> steerBefore_; ///< Set while it steers to aim.
};

} // namespace

std::unique_ptr<Controller> makeCrew(Match& match) {
    return std::make_unique<Crew>(match);
}

} // namespace glacis
