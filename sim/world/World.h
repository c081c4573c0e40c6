#pragma once

#include "sim/world/ShotLog.h"
#include "sim/world/UnitIndex.h"

namespace glacis {

struct WorldSetup {
    Level level; ///< Its own units take no part.
    Rules rules;
    std::vector<std::pair<TrialUnit, SharedVehicleType>> units;
    std::optional<std::uint32_t> seed;
    std::string focus;
    bool keepsOrders = false; ///< Whether each unit keeps those that it has obeyed, so that the run can be saved.
    bool keepsAllShots = false;
};

/// Something to see or hear.
struct WorldEvent {
    enum class Kind : std::uint8_t { Firing, ArmourHit, GroundHit, Splash, Splinters, Creak, Crash, Wreck };

    Kind kind = Kind::Firing;
    double timeS = 0;
    Ray at;
};

/// The simulation. The same setup and orders always give the same run.
class World {
public:
    /// Fails for a unit that is off the terrain, and for an order that names what is not there.
    static Result<std::unique_ptr<World>> make(WorldSetup setup);

    void step();
    /// Gives a unit an order, which takes effect in the next step.
    Result<> give(UnitNumber unit, Order order);

    std::uint64_t steps() const { return steps_; }
    double timeS() const { return static_cast<double>(steps_) / stepsPerS; }
    const Terrain& ground() const { return ground_; }
    const std::vector<Tank>& tanks() const { return tanks_; }
    std::optional<UnitNumber> unitNamed(std::string_view name) const;
    const Rules& rules() const { return rules_; }
    /// A shell that the unit's orders have named, with any figures that they have changed.
    Shell shellOf(const Tank& tank, const Reference<Shell>& reference) const;
    const ShotLog& shots() const { return shots_; }
    /// The name of the unit that it struck, or how its `Struck` is spelled.
    std::string nameOfHit(const FiredShot& shot) const;
    /// The events of the last step only. A caller that wants older ones must keep them.
    const std::vector<WorldEvent>& events() const { return events_; }
    const std::vector<PropBody*>& movedProps() const { return propBodies_.moved(); }
    std::size_t treesDown() const;
    const std::vector<std::string>& warnings() const { return warnings_; }
    /// The units whose bodies a ray comes near, the nearest first.
    std::vector<UnitIndex::Hit> pick(const Ray& ray, double leewayM) const {
        return index_.onRay(ray, infinity, leewayM);
    }
    std::uint64_t stateHash() const;

private:
    struct FlyingShell {
        std::size_t shot = 0;
        Flight flight;
        FlightState state;
    };

    explicit World(WorldSetup& setup);

    Result<> addTank(TrialUnit plan, const SharedVehicleType& type);
    Result<> checkOrder(const Order& order);
    void rallyTeamOf(const Tank& leader);
    void obey(UnitNumber unit, const Order& order);
    void warn(const Tank& tank, std::string_view trouble);
    void note(WorldEvent::Kind kind, const Ray& at) { events_.push_back({kind, timeS(), at}); }

    // WorldDriving.cpp
    void driveAll();
    void lookAround(Tank& tank);
    void drive(Tank& tank);
    void pushTrees(Tank& tank);
    bool isFlooded(const Tank& tank) const;
    Chassis::Controls controlsOf(Tank& tank) const;
    void keepAboveGround(Tank& tank, Motion& motion);
    void readBodies();
    /// On every core, so `work` may change nothing but the tank that it is given.
    void forEachTank(const std::function<void(Tank&)>& work);

    // WorldGunnery.cpp
    Flight flightOf(const Shell& shell) const;
    void aimGun(Tank& tank) const;
    void fireIfReady(UnitNumber unit);
    void fire(UnitNumber unit, const Reference<Shell>& reference);
    bool hasClearShot(UnitNumber unit);
    bool isStoppedInTheBarrel(FiredShot& shot, const FlightState& atMuzzle, double barrelM);

    // WorldShells.cpp
    /// The first thing on a stretch of a shell's path that ends it, other than a unit.
    struct Obstacle {
        Struck what = Struck::Nothing;
        double distanceM = 0;                    ///< The whole length, where there is none.
        std::vector<PropBodies::Hit> propBodies; ///< Those on the way, whether or not they stop it.
    };
    Obstacle obstacleOn(const Ray& ray, double lengthM);
    void fly(FlyingShell& shell);
    FlightState travel(FiredShot& shot, const FlightState& from, FlightState to, bool unitsMove);
    bool meetUnits(FiredShot& shot, const FlightState& from, const FlightState& to, bool unitsMove);
    bool isLost(const FlyingShell& shell) const;
    void takeHit(FiredShot& shot);

    Level level_;
    Terrain ground_;
    Bounds boundsM_;
    Rules rules_;
    std::optional<Random> random_;
    std::optional<UnitNumber> focus_;
    std::vector<std::pair<Reference<Shell>, Shell>> shells_;
    Physics physics_{ground_};
    PropBodies propBodies_{level_, ground_, physics_};
    UnitIndex index_;
    double overhangM_ = 0; ///< How far a gun may reach out of its unit's box.
    std::vector<Tank> tanks_;
    std::map<std::string, UnitNumber, std::less<>> numbers_; ///< By name.
    ShotLog shots_;
    bool keepsOrders_;
    std::vector<FlyingShell> flying_;
    std::vector<WorldEvent> events_;
    std::vector<std::string> warnings_;
    std::uint64_t steps_ = 0;
};

} // namespace glacis
