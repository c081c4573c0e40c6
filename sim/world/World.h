#pragma once

#include "sim/world/Controller.h"
#include "sim/world/ShotLog.h"
#include "sim/world/UnitIndex.h"
#include "sim/world/WorldEvent.h"

namespace glacis {

struct WorldSetup {
    Level level; ///< The units that are placed in it are ignored: see `units`.
    Rules rules;
    std::vector<std::pair<TrialUnit, SharedVehicleType>> units;
    std::optional<std::uint32_t> seed;
    std::string focus;
    bool keepsOrders = false; ///< Whether scripts keep the orders that they have given, so that the run can be saved.
    bool keepsAllShots = false;
    bool expectsMoreUnits = false; ///< If set, an order may aim at a unit that is not there yet.
    std::optional<Terrain> ground; ///< The level's graded terrain, if it has been worked out already.
};

/// The simulation. The same setup and orders always give the same run.
class World {
public:
    /// Fails for a unit that is off the terrain, and for an order that names what is not there.
    static Result<std::unique_ptr<World>> make(WorldSetup setup);

    /// Adds a unit, at any time, and returns its number. Its plan's orders are not given. A failure changes nothing.
    Result<UnitNumber> add(TrialUnit plan, const SharedVehicleType& type);
    /// The unit keeps its number and counts as a wreck, but nothing meets it any more.
    void remove(UnitNumber unit);
    /// Sets the unit round which detail falls off. With none, all have full detail.
    void setFocus(std::optional<UnitNumber> unit) { focus_ = unit; }

    void step();
    /// Gives a unit an order, which takes effect in the next step.
    Result<> give(UnitNumber unit, Order order);
    /// Gives it at the order's own time.
    Result<> schedule(UnitNumber unit, Order order);

    /// Each unit has a `Script`. Controllers that are added here command their units after all the scripts have.
    void addController(UnitNumber unit, std::unique_ptr<Controller> controller);
    /// It is called after each step.
    void setReferee(std::unique_ptr<Referee> referee) { referee_ = std::move(referee); }
    Referee* referee() const { return referee_.get(); }
    const Script& scriptOf(UnitNumber unit) const { return scripts_[unit]; }

    // For controllers. These take effect at once.
    void obey(UnitNumber unit, const Order& order);
    /// Aims all of a unit's weapons at a target, and fires them whenever they have a clear shot.
    void engage(UnitNumber unit, UnitNumber target);
    /// Whether the weapon's shell would get to the unit that it aims at.
    bool hasClearShot(UnitNumber unit, std::size_t weapon);
    /// Tells the controllers of an order that a script gave.
    void announce(UnitNumber unit, const Order& order);

    std::uint64_t steps() const { return steps_; }
    double timeS() const { return static_cast<double>(steps_) / stepsPerS; }
    std::optional<std::uint32_t> seed() const { return seed_; }
    const Level& level() const { return level_; }
    const Terrain& ground() const { return ground_; }
    const std::vector<Tank>& tanks() const { return tanks_; }
    std::optional<UnitNumber> unitNamed(std::string_view name) const;
    const Rules& rules() const { return rules_; }
    /// Loads a shell, unless it has been already, so that an order may name it.
    Result<Shell> shellFor(const Reference<Shell>& reference);
    /// A shell that the unit's orders have named, with any changes that they have made to it.
    Shell shellOf(const Tank& tank, const Reference<Shell>& reference) const;
    bool isBullet(const Shell& shell) const { return shell.calibreMm < rules_.bulletUnderMm; }
    const ShotLog& shots() const { return shots_; }
    /// The name of the unit that it struck, or how its `Struck` is spelled.
    std::string nameOfHit(const FiredShot& shot) const;
    /// The names of all the units that it met, in order.
    std::vector<std::string> namesOfHits(const FiredShot& shot) const;
    /// The events of the last step only. A caller that wants older ones must keep them.
    const std::vector<WorldEvent>& events() const { return events_; }
    /// The units that a player took over, or left, in the last step. They have lost their controllers.
    const std::set<UnitNumber>& handedOver() const { return handedOver_; }
    const std::vector<PropBody*>& movedProps() const { return propBodies_.moved(); }
    std::size_t treesDown() const;
    void warn(std::string warning);
    const std::vector<std::string>& warnings() const { return warnings_; }
    /// The units whose bodies a ray comes near, the nearest first.
    std::vector<UnitIndex::Hit> pick(const Ray& ray, double leewayM) const {
        return unitsOnRay(ray, infinity, leewayM);
    }
    /// The units that may reach into the bounds, in no order.
    void forEachNear(const Bounds& boundsM, const std::function<void(UnitNumber)>& visit) const {
        index_.forEachNear(boundsM, visit);
    }
    std::uint64_t stateHash() const;

private:
    struct FlyingShell {
        std::size_t shot = 0;
        Flight flight;
        FlightState state;
    };

    explicit World(WorldSetup& setup);

    Result<> checkOrder(const Tank& tank, const Order& order);
    std::vector<UnitIndex::Hit> unitsOnRay(const Ray& ray, double reachM, double leewayM) const;
    void warn(const Tank& tank, std::string_view trouble);
    void note(WorldEvent::Kind kind, const Ray& at, std::optional<UnitNumber> unit = {}) {
        events_.push_back({kind, timeS(), at, unit});
    }
    void note(WorldEvent::Kind kind, const Ray& at, const FiredShot& shot, std::optional<UnitNumber> unit = {}) {
        events_.push_back({kind, timeS(), at, unit, shot.number, isBullet(shot.shell)});
    }

    /// What a tank needs done in the units' order, because it touches what they share.
    enum Chore : std::uint8_t { Fire = 1, LookAround = 2, Collide = 4, Reindex = 8, PushTrees = 16 };
    /// Which part of a step a tank is fetched for.
    enum class Stage : std::uint8_t { Aiming, Driving };
    /// Fewer than this are quicker on one core.
    static constexpr std::size_t tanksWorthSharing = 64;
    /// Runs on every core, so `work` may change only the tank that it is given. It returns that tank's chores.
    template <typename Work>
    void forEachTank(Stage stage, Work work) {
        forRanges([&](UnitNumber first, UnitNumber last) {
            for (UnitNumber unit = first; unit < last; ++unit) {
                // With thousands of tanks, waiting for memory would otherwise take most of the time.
                if (unit + 2 < last) {
                    prefetch(unit + 1, stage);
                }
                chores_[unit] = static_cast<std::uint8_t>(work(unit));
            }
        });
    }
    void prefetch(UnitNumber unit, Stage stage) const;
    void forRanges(const std::function<void(UnitNumber first, UnitNumber last)>& work) const;

    // WorldDriving.cpp
    void driveAll();
    void driveColliding(const std::optional<Vec3>& focusM);
    void findCrowds();
    bool needsLook(const Tank& tank) const;
    void lookAround(UnitNumber unit);
    void drive(Tank& tank, const std::optional<Vec3>& focusM);
    void pushTrees(Tank& tank);
    bool isFlooded(const Tank& tank) const;
    void keepAboveGround(Tank& tank) const;
    int finishMove(UnitNumber unit);

    // WorldGunnery.cpp
    void aimAndFire();
    Flight flightOf(const Shell& shell) const;
    const Reference<Shell>& nextShell(UnitNumber unit, std::size_t weapon) const;
    bool aim(UnitNumber unit, std::size_t weapon);
    bool isReadyToFire(const Tank& tank, std::size_t weapon) const;
    void fireIfClear(UnitNumber unit, std::size_t weapon);
    void fire(UnitNumber unit, std::size_t weapon, const Reference<Shell>& reference);
    bool isStoppedInTheBarrel(FiredShot& shot, const FlightState& atMuzzle, double barrelM);

    // WorldShells.cpp
    /// The first thing on a stretch of a shell's path that ends it, other than a unit.
    struct Obstacle {
        Struck what = Struck::Nothing;
        double distanceM = 0;                    ///< The whole length, if nothing is in the way.
        std::vector<PropBodies::Hit> propBodies; ///< Those on the way, whether or not they stop it.
    };
    Obstacle obstacleOn(const Ray& ray, double lengthM);
    void fly(FlyingShell& shell);
    FlightState travel(FiredShot& shot, const FlightState& from, FlightState to, bool unitsMove);
    std::optional<ShotEvent> meetUnits(const FiredShot& shot, const FlightState& from, const FlightState& to,
                                       bool unitsMove);
    bool isLost(const FlyingShell& shell) const;
    bool fliesOn(FiredShot& shot, const ShotEvent& hit, FlightState& state) const;

    // WorldDamage.cpp
    Target targetOf(const Tank& tank, const Target& whole) const;
    void wreck(Tank& tank) const;
    /// Call after any change to a unit's damage. Returns whether that has just wrecked it.
    bool settleDamage(UnitNumber unit, bool isOutOfHitPoints);
    void takeHarms(UnitNumber unit, Aftermath& aftermath, std::vector<std::string>& broken);
    void takeHit(const FiredShot& shot, ShotEvent& hit);
    void burst(FiredShot& shot, const Vec3& atM);
    void tellOfHit(UnitNumber victim, UnitNumber shooter);
    void tendDamage();

    Level level_;
    Terrain ground_;
    Bounds boundsM_;
    Rules rules_;
    std::optional<std::uint32_t> seed_;
    std::optional<Random> random_;
    std::optional<UnitNumber> focus_;
    std::vector<std::pair<Reference<Shell>, Shell>> shells_;
    Physics physics_{ground_};
    PropBodies propBodies_{level_, ground_, physics_};
    UnitIndex index_;
    double overhangM_ = 0; ///< How far a gun may reach out of its unit's box.
    std::vector<Tank> tanks_;
    std::vector<std::uint8_t> chores_;
    std::vector<Script> scripts_;
    std::unique_ptr<Referee> referee_;
    std::multimap<UnitNumber, std::unique_ptr<Controller>> controllers_;
    std::map<std::string, UnitNumber, std::less<>> numbers_; ///< By name, for those that have not been removed.
    std::size_t removed_ = 0;
    ShotLog shots_;
    bool keepsOrders_;
    bool expectsMoreUnits_;
    std::vector<FlyingShell> flying_;
    std::set<UnitNumber> unsettled_; ///< The units with a fire, or an empty seat.
    std::set<UnitNumber> handedOver_;
    std::vector<WorldEvent> events_;
    std::vector<std::string> warnings_;
    std::uint64_t steps_ = 0;
};

} // namespace glacis
