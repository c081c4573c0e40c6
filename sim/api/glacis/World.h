#pragma once

#include "glacis/Ballistics.h"

namespace glacis::sim {

/// Where and how a unit starts: on the ground, loaded and braked.
struct UnitStart {
    std::string name;
    Vec3 atM;                     ///< Its height is taken from the ground, as are those of the waypoints.
    double headingDeg = 0;        ///< 0 is north, and 90 east.
    int team = 0;                 ///< 0 is none.
    std::vector<Vec3> waypointsM; ///< It follows them until it is told to drive.
    bool returnsFire = false;
};

/// A unit that a designer placed.
struct LevelUnit {
    UnitStart start;
    std::filesystem::path vehicleFile; ///< Empty where it uses one of the editor's samples,
    std::string sample;                ///< which is then named here.
    bool isPlayer = false;
};

/// It never changes. It is cheap to copy, and any number of threads may use it.
class GLACIS_API Level {
public:
    /// A .glevel file. Fails if any of its terrain is missing.
    static Result<Level> load(const std::filesystem::path& file);
    const std::string& name() const;
    /// Of the ground, as its roads, waters and buildings shape it. Nothing off the terrain.
    std::optional<double> heightM(double xM, double zM) const;
    std::vector<LevelUnit> units() const;

private:
    friend detail::Access;
    Level() = default;
    struct Data;
    std::shared_ptr<const Data> data_;
};

struct WorldUnit {
    Vehicle vehicle;
    UnitStart start;
};

struct WorldOptions {
    std::optional<Rules> rules;        ///< In place of the level's.
    std::optional<std::uint32_t> seed; ///< With none, there are no rolls and no dispersion.
    std::string focus;                 ///< The unit round which detail falls off. With none, all have full detail.
    bool keepsAllShells = false; ///< Otherwise a world forgets all but the last 10,000, so that it can run for ever.
};

/// Each part that is set holds until the next of its kind, but for `fire`.
struct Order {
    std::optional<double> throttle;       ///< From -1 to 1. 0 brakes.
    std::optional<double> steer;          ///< From -1 to 1, to the right.
    std::optional<std::size_t> aimAtUnit; ///< It is tracked with lead and drop.
    std::optional<Vec3> aimAtM;
    std::optional<Shell> load; ///< What to aim for. At first that is the first shell that the vehicle carries.
    std::optional<Shell> fire; ///< One shot, as soon as the gun is loaded.
    std::string weapon;        ///< The one that the aim, `load` and `fire` are for. If empty, the main one.
};

struct WeaponState {
    std::string name;
    Vec3 muzzleM; ///< These two are in the world.
    Vec3 direction;
    double reloadS = 0;
    std::optional<std::uint32_t> roundsLeft; ///< None if it never runs out.
    bool canFire = true;
};

/// A track, a module, or one of the crew.
struct BoxState {
    std::string name;
    double hitPoints = 0;
    bool isBroken = false;
    bool isBurning = false;
};

struct UnitState {
    Vec3 positionM; ///< Of the vehicle's origin,
    Vec3 left;      ///< and of its +X, +Y and +Z.
    Vec3 up;
    Vec3 forward;
    Vec3 velocityMps;
    double turretDeg = 0;
    double gunDeg = 0;
    double reloadS = 0; ///< Until it is loaded.
    double hitPoints = 0;
    bool isDestroyed = false;
    Kill kill = Kill::None;
    std::vector<WeaponState> weapons;
    std::vector<BoxState> boxes;
};

enum class Struck : std::uint8_t { Nothing, Unit, Terrain, Water, Tree, Prop, Building };

struct FiredShell {
    std::size_t shooter = 0;
    bool isFlying = true;
    Vec3 positionM; ///< Where it is, or where it struck.
    double rangeM = 0;
    Struck struck = Struck::Nothing;
    std::size_t victim = 0; ///< These two are for a unit.
    Shot shot;
    std::vector<std::size_t> victims; ///< All the units that it met, in order.
};

/// The simulation that the editor plays. The same units and orders always give the same run. One thread at a time may
/// use it.
class GLACIS_API World {
public:
    static constexpr double stepS = 1.0 / 120;

    /// Only these units take part, and they count from 0 in this order.
    static Result<World> make(const Level& level, const std::vector<WorldUnit>& units,
                              const WorldOptions& options = {});
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// It takes effect in the next step. Returns why it is refused, if it is.
    std::optional<std::string> give(std::size_t unit, const Order& order);
    void step();

    double timeS() const;
    std::size_t unitCount() const;
    /// `index` must be below the count, here and for a shell.
    UnitState unit(std::size_t index) const;
    /// How many shells have been fired.
    std::size_t shellCount() const;
    /// The oldest that has not been forgotten. Those before it are given as blank and no longer flying.
    std::size_t firstShell() const;
    FiredShell shell(std::size_t index) const;
    /// Such as a unit that has no suspension, or has turned over.
    const std::vector<std::string>& warnings() const;
    std::uint64_t stateHash() const;

private:
    World();
    struct Data;
    std::unique_ptr<Data> data_;
};

} // namespace glacis::sim
