#pragma once

#include "sim/ballistics/Flight.h"
#include "sim/core/Random.h"
#include "sim/model/Trial.h"
#include "sim/world/PropBodies.h"
#include "sim/world/VehicleType.h"

namespace glacis {

/// A unit's place in the world's list.
using UnitNumber = std::size_t;

/// The visible state of a unit at one moment, which is what a recording keeps.
struct UnitState {
    Transform hull; ///< From vehicle space.
    Vec3 velocityMps{0};
    Pose pose;
    Ray bore; ///< From the muzzle.
    double hitPoints = 0;
    double reloadS = 0; ///< Until it is loaded.
    double firedAtS = -infinity;
    std::optional<double> wreckedAtS;
    std::optional<UnitNumber> target;

    double headingDeg() const { return headingOf(onMap(hull.rotation[2])); }
};

/// A unit as it runs.
struct Tank {
    /// How the gun is being laid.
    struct Laying {
        std::optional<Vec3> pointM;
        Vec3 offsetM{0}; ///< From what is aimed at to where the bore must point, for drop, lead and wind.
        std::uint64_t nextSolve = 0;
        bool isOn = false; ///< Whether the bore is near enough to that for a hit.
        bool isInReach = true;
        bool isPastLimits = false;  ///< Whether the turret or the gun cannot turn that far.
        std::uint64_t nextLook = 0; ///< When a crew that has held its fire looks again.
    };
    struct Damage {
        std::map<BoxId, double> taken;
        std::array<bool, 2> tracksRun{true, true};
        std::set<Breakdown> breakdowns;
        std::set<std::string> brokenBoxes; ///< By name.
    };

    TrialUnit plan; ///< With the orders that it has been given since.
    SharedVehicleType type;
    Specs specs;
    FigureChanges changes;
    UnitState state;
    Transform hullBefore; ///< A step ago.
    std::optional<Pose> borePose;
    Ray ownBore; ///< In vehicle space, in that pose.

    Physics::Body body;
    Vec2 bodyM{0}; ///< Its centre of mass on the map.
    Chassis chassis;
    std::size_t detail = 0;
    int groundedSteps = 0; ///< For how much longer its hull is tested against the ground.
    std::vector<PropBody*> near;
    Vec2 nearM{infinity};      ///< Where `near` was found from.
    bool isAmongProps = false; ///< Whether any of those does not topple.
    bool mayPushTrees = false; ///< Whether any that does is close enough for that, in this step.
    double throttle = 0;
    double steer = 0;
    std::optional<double> steerToAim; ///< In its place, while a unit with no turret turns to its target.
    bool hasObeyed = false;
    bool isToldWhatToLoad = false;
    std::size_t nextOrder = 0;
    std::size_t nextWaypoint = 0;

    Reference<Shell> loaded;
    std::deque<Reference<Shell>> toFire;
    Laying laying;
    bool fightsBack = false; ///< Whether its crew chose the target, and fires at will.
    Damage damage;

    bool drives() const { return !state.wreckedAtS && !type->springs[0].empty(); }
    /// A tank that can drive never sleeps.
    bool isAwake() const { return drives() || body.isAwake(); }
    Vec3 centreM() const { return state.hull.point(type->hullCentreM); }
    void aimAt(std::optional<UnitNumber> unit, const std::optional<Vec3>& pointM = {}) {
        laying.nextSolve =
            unit != state.target || laying.pointM.has_value() != pointM.has_value() ? 0 : laying.nextSolve;
        laying.pointM = pointM;
        laying.isPastLimits = laying.isPastLimits && (unit || pointM);
        steerToAim.reset();
        state.target = unit;
    }
};

/// Where the bore lies with the turret and the gun in a pose, in vehicle space. Nothing with no gun.
std::optional<Ray> boreOf(const Vehicle& vehicle, const Pose& pose);

/// Scatters a direction normally. `spreadRad` is one standard deviation on each axis.
Vec3 dispersed(const Vec3& direction, double spreadRad, Random& random);

/// Works out the drop and the lead again. What it finds holds for a while. Returns whether it is in reach.
bool solveLaying(Tank& tank, const Flight& flight, const Vec3& goalM, const Vec3& goalMps);
/// Turns the turret and the gun for one step, at their rates and within their limits.
void layGun(Tank& tank, const Vec3& goalM);

/// Takes its state from its body, after the physics has moved that.
void readBody(Tank& tank);

/// Sets the throttle and the steering for the next waypoint, and brakes at the last.
void followRoute(Tank& tank);

} // namespace glacis
