#pragma once

#include "sim/ballistics/Flight.h"
#include "sim/core/Random.h"
#include "sim/model/Trial.h"
#include "sim/world/Damage.h"
#include "sim/world/PropBodies.h"
#include "sim/world/VehicleType.h"

namespace glacis {

/// A unit's place in the world's list.
using UnitNumber = std::size_t;

/// The visible state of one weapon.
struct WeaponState {
    Ray bore;           ///< Starts at the muzzle.
    double reloadS = 0; ///< The time left until it is loaded.
    double firedAtS = -infinity;
    std::optional<UnitNumber> target;
    std::optional<std::uint32_t> roundsLeft;
};

/// The visible state of a unit at one moment, which is what a recording keeps.
struct UnitState {
    Transform hull; ///< From vehicle space to the world.
    Vec3 velocityMps{0};
    Pose pose;
    std::vector<WeaponState> weapons;
    double hitPoints = 0;
    std::optional<double> wreckedAtS;
    std::shared_ptr<const Damage> damage; ///< A copy, made whenever the damage changes. Never null.

    const WeaponState& mainWeapon() const { return weapons.front(); }
    double headingDeg() const { return headingOf(onMap(hull.rotation[2])); }
};

/// How one weapon is being aimed, and what it has been told to fire.
struct Gunner {
    std::optional<Vec3> pointM;  ///< The point that it aims at, if its target is not a unit.
    std::optional<Vec3> spotM;   ///< The point of that unit, in its own space, if it is not the middle.
    Vec3 offsetM{0};             ///< From the target to where the bore must point, for drop, lead and wind.
    std::uint64_t nextSolve = 0; ///< The step at which that offset is worked out again.
    std::uint64_t nextLook = 0;  ///< The step at which a gunner who held fire checks the line of fire again.
    bool isOnTarget = false;
    bool isInReach = true;
    bool isPastLimits = false; ///< Whether the turret or the gun cannot turn far enough.
    bool firesAtWill = false;
    Ray ownBore; ///< In vehicle space.
    std::vector<Reference<Shell>> toFire;
    Reference<Shell> loaded;
};

/// A unit in a running world. It owns everything that changes in a fight.
struct Tank {
    // What each step reads comes first, so that it shares as few cache lines as it can.
    SharedVehicleType type;
    UnitState state;
    std::vector<Gunner> gunners; ///< One for each weapon.
    Transform hullBefore;        ///< The hull one step ago.
    Motion motion;               ///< The motion of its centre of mass.
    Physics::Body body;
    Chassis chassis;
    GroundReader groundReader;
    std::size_t detail = 0;
    double throttle = 0;
    double steer = 0;
    std::vector<PropBody*> near;
    Vec2 nearM{infinity};      ///< Where `near` was found from.
    double floodedS = 0;       ///< How long it has been in water that is too deep for it.
    int groundedSteps = 0;     ///< For how much longer its hull is tested against the ground.
    bool isAmongProps = false; ///< Whether `near` has anything with a rigid body.
    bool isCrowded = true;     ///< Whether another unit or a moving prop may touch it soon.
    bool isSimulated = false;  ///< Whether Bullet moves it. A tank that touches nothing is moved without Bullet.
    bool mayPushTrees = false; ///< Whether a tree is close enough to be bent in this step.
    bool hasTurnedGuns = true; ///< Whether the pose has changed since the bores were worked out.
    bool isRemoved = false;
    Specs specs;
    Damage damage;
    SpecChanges changes;
    std::string player; ///< The name of whoever has taken it over, if anyone has.
    TrialUnit plan;     ///< How it started. Its orders are in its `Script`.

    /// What to call it on the screen.
    const std::string& name() const { return player.empty() ? plan.name : player; }
    /// An order leaves the main weapon unnamed.
    std::string weaponInOrder(std::size_t weapon) const { return weapon > 0 ? specs.weapons[weapon].name : ""; }
    bool drives() const { return !state.wreckedAtS && !type->springs[0].empty(); }
    /// A tank that can drive never sleeps.
    bool isAwake() const { return drives() || (!isRemoved && body.isAwake()); }
    /// Whether Bullet must move it, because it may touch something.
    bool needsBullet() const {
        return !isRemoved && (isCrowded || (drives() ? isAmongProps || groundedSteps > 0 : body.isAwake()));
    }
    Vec3 centreM() const { return state.hull.point(type->hullCentreM); }

    void aimAt(std::size_t weapon, std::optional<UnitNumber> unit, const std::optional<Vec3>& pointM = {});
    /// Updates `state` from `motion` and the pose.
    void followMotion();
    void push(const Vec3& impulseNs, const Vec3& atM);
};

/// Scatters a direction normally. `spreadRad` is one standard deviation on each axis.
Vec3 dispersed(const Vec3& direction, double spreadRad, Random& random);

/// Works out a weapon's allowance for drop and lead again.
void solveAim(Tank& tank, std::size_t weapon, const Flight& flight, const Vec3& goalM, const Vec3& goalMps);

/// Turns a weapon's turret and gun for one step, at their rates and within their limits.
void turnGun(Tank& tank, std::size_t weapon, const Vec3& goalM);

} // namespace glacis
