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
    std::optional<double> botSkill = {}; ///< From 0 to 1. With one, a bot drives it.
};

/// A unit that a designer placed.
struct LevelUnit {
    UnitStart start;
    std::filesystem::path vehicleFile; ///< Empty where it uses one of the editor's samples,
    std::string sample;                ///< which is then named here.
    bool isPlayer = false;
};

/// It never changes. It is cheap to copy, and any number of threads may use it.
class Level : public detail::Shared<GlacisLevel> {
public:
    /// Takes over a handle that is valid.
    explicit Level(GlacisLevel handle) : Shared(handle), name_(glacisLevelInfo(handle)->name) {}
    /// A .glevel file. Fails if any of its terrain is missing.
    static Result<Level> load(const std::filesystem::path& file) {
        return detail::adopted<Level>(glacisLevelLoad(detail::textOf(file).c_str(), nullptr, 0));
    }
    const std::string& name() const { return name_; }
    /// Of the ground, as its roads, waters and buildings shape it. Nothing off the terrain.
    std::optional<double> heightM(double xM, double zM) const {
        double found = 0;
        return glacisLevelHeight(handle(), xM, zM, &found) ? std::optional(found) : std::nullopt;
    }
    std::vector<LevelUnit> units() const {
        const GlacisLevelInfo& info = *glacisLevelInfo(handle());
        std::vector<LevelUnit> placed;
        for (const GlacisLevelUnit& unit : std::span(info.units, info.units + info.unitCount)) {
            const GlacisUnitDef& def = unit.def;
            const std::string path = unit.vehiclePath;
            placed.push_back({{def.name,
                               detail::fromC(def.atM),
                               def.headingDeg,
                               def.team,
                               {},
                               def.returnsFire,
                               def.isBot ? std::optional(def.skill) : std::nullopt},
                              std::u8string(path.begin(), path.end()),
                              unit.sample,
                              unit.isPlayer});
            std::transform(def.waypointsM, def.waypointsM + def.waypointCount,
                           std::back_inserter(placed.back().start.waypointsM), detail::fromC);
        }
        return placed;
    }

private:
    std::string name_;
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
class World : public detail::Shared<GlacisWorld> {
public:
    static constexpr double stepS = GLACIS_STEP_S;

    /// It starts with these units, which count from 0 in this order.
    static Result<World> make(const Level& level, const std::vector<WorldUnit>& units,
                              const WorldOptions& options = {});
    World(World&& other) noexcept = default;
    World& operator=(World&& other) noexcept = default;
    ~World() = default;

    /// Returns the unit's number, which is never used again.
    Result<std::size_t> add(const WorldUnit& unit);
    /// Returns whether there was such a unit.
    bool remove(std::size_t unit) { return glacisWorldRemoveUnit(handle(), number(unit)); }
    /// It takes effect in the next step. Returns why it is refused, if it is.
    std::optional<std::string> give(std::size_t unit, const Order& order);
    void step() {
        glacisWorldStep(handle());
        // The level's triggers may have sent in more units.
        for (GlacisUnitState added{};
             number(unitCount()) < info().unitCount && glacisWorldUnit(handle(), number(unitCount()), &added);) {
            vehicles_.push_back(vehicles_.at(static_cast<std::size_t>(added.copyOf)));
        }
    }
    /// How the level's match stands, and each team in it.
    GlacisMatch match() const {
        GlacisMatch own{};
        glacisWorldMatch(handle(), &own);
        return own;
    }
    std::vector<GlacisTeamScore> teams() const { return detail::listed<GlacisTeamScore>(glacisWorldTeams, handle()); }

    double timeS() const { return info().timeS; }
    std::size_t unitCount() const { return vehicles_.size(); }
    /// `index` must be below the count, here and for a shell.
    UnitState unit(std::size_t index) const;
    /// Those of the last step.
    std::vector<GlacisEvent> events() const { return detail::listed<GlacisEvent>(glacisWorldEvents, handle()); }
    /// How many shells have been fired.
    std::size_t shellCount() const { return static_cast<std::size_t>(info().shellCount); }
    /// The oldest that has not been forgotten. Those before it are given as blank and no longer flying.
    std::size_t firstShell() const { return static_cast<std::size_t>(info().firstShell); }
    FiredShell shell(std::size_t index) const;
    /// Such as a unit that has no suspension, or has turned over.
    const std::vector<std::string>& warnings() const {
        while (number(warnings_.size()) < info().warningCount) {
            warnings_.emplace_back(glacisWorldWarning(handle(), number(warnings_.size())));
        }
        return warnings_;
    }
    std::uint64_t stateHash() const {
        std::uint64_t hash = 0;
        glacisWorldStateHash(handle(), &hash);
        return hash;
    }

private:
    explicit World(GlacisWorld handle) : Shared(handle) {}
    static std::int32_t number(std::size_t index) { return index <= INT32_MAX ? static_cast<std::int32_t>(index) : -1; }
    GlacisWorldInfo info() const {
        GlacisWorldInfo own{};
        glacisWorldInfo(handle(), &own);
        return own;
    }

    std::vector<Vehicle> vehicles_;
    mutable std::vector<std::string> warnings_;
};

inline Result<World> World::make(const Level& level, const std::vector<WorldUnit>& units, const WorldOptions& options) {
    const GlacisWorldDef def{options.rules ? options.rules->handle() : GlacisRules{}, options.seed.value_or(0),
                             options.seed.has_value(), options.keepsAllShells};
    const GlacisWorld made = glacisWorldCreate(level.handle(), &def);
    if (made.id == 0) {
        return detail::lastFailure<World>();
    }
    World world(made);
    bool hasFocus = options.focus.empty();
    for (const WorldUnit& unit : units) {
        const Result<std::size_t> added = world.add(unit);
        if (!added) {
            return Result<World>::failure(added.error());
        }
        if (!hasFocus &&
            options.focus == (unit.start.name.empty() ? "Unit " + std::to_string(*added) : unit.start.name)) {
            hasFocus = glacisWorldSetFocus(made, number(*added));
        }
    }
    return hasFocus ? Result<World>(std::move(world))
                    : Result<World>::failure("The focus is \"" + options.focus + "\", and no unit has that name");
}

inline Result<std::size_t> World::add(const WorldUnit& unit) {
    const UnitStart& start = unit.start;
    std::vector<GlacisVec3> route(start.waypointsM.size());
    std::ranges::transform(start.waypointsM, route.begin(), detail::toC);
    const GlacisUnitDef def{start.name.c_str(),
                            detail::toC(start.atM),
                            start.headingDeg,
                            route.data(),
                            number(route.size()),
                            start.team,
                            start.returnsFire,
                            start.botSkill.has_value(),
                            true,
                            start.botSkill.value_or(0)};
    if (glacisWorldAddUnit(handle(), unit.vehicle.handle(), &def) < 0) {
        return detail::lastFailure<std::size_t>();
    }
    vehicles_.push_back(unit.vehicle);
    return vehicles_.size() - 1;
}

inline std::optional<std::string> World::give(std::size_t unit, const Order& order) {
    const Result<std::int32_t> weapon = unit < unitCount() ? vehicles_[unit].weaponNumber(order.weapon) : 0;
    if (!weapon) {
        return weapon.error();
    }
    const GlacisOrder own{order.throttle.value_or(0),
                          order.steer.value_or(0),
                          detail::toC(order.aimAtM.value_or(Vec3{})),
                          order.load ? order.load->handle() : GlacisShell{},
                          order.fire ? order.fire->handle() : GlacisShell{},
                          order.aimAtUnit ? GlacisAimAtUnit
                          : order.aimAtM  ? GlacisAimAtPoint
                                          : GlacisAimAsBefore,
                          number(order.aimAtUnit.value_or(0)),
                          *weapon,
                          order.throttle.has_value(),
                          order.steer.has_value()};
    return glacisWorldGive(handle(), number(unit), &own) ? std::nullopt : std::optional<std::string>(glacisLastError());
}

inline UnitState World::unit(std::size_t index) const {
    using detail::fromC;
    const GlacisVehicleInfo& vehicle = vehicles_.at(index).info();
    GlacisUnitState own{};
    glacisWorldUnit(handle(), number(index), &own);
    UnitState state{fromC(own.hull.originM),
                    fromC(own.hull.x),
                    fromC(own.hull.y),
                    fromC(own.hull.z),
                    fromC(own.velocityMps),
                    own.turretDeg,
                    own.gunDeg,
                    0,
                    own.hitPoints,
                    own.isDestroyed,
                    static_cast<Kill>(own.kill),
                    {},
                    {}};
    for (const GlacisWeaponState& weapon :
         detail::listed<GlacisWeaponState>(glacisWorldWeapons, handle(), number(index))) {
        state.weapons.push_back(
            {vehicle.weapons[state.weapons.size()].name, fromC(weapon.muzzleM), fromC(weapon.direction), weapon.reloadS,
             weapon.roundsLeft >= 0 ? std::optional(static_cast<std::uint32_t>(weapon.roundsLeft)) : std::nullopt,
             weapon.canFire});
    }
    for (const GlacisBoxState& box : detail::listed<GlacisBoxState>(glacisWorldBoxes, handle(), number(index))) {
        state.boxes.push_back({vehicle.boxes[state.boxes.size()].name, box.hitPoints, box.isBroken, box.isBurning});
    }
    state.reloadS = state.weapons.front().reloadS;
    return state;
}

inline FiredShell World::shell(std::size_t index) const {
    const auto shell = static_cast<std::int64_t>(index);
    GlacisFiredShell own{};
    FiredShell fired;
    fired.isFlying = false;
    if (glacisWorldShell(handle(), shell, &own)) {
        const std::vector<std::int32_t> victims = detail::listed<std::int32_t>(glacisWorldVictims, handle(), shell);
        fired = {static_cast<std::size_t>(own.shooter),
                 own.isFlying,
                 detail::fromC(own.positionM),
                 own.rangeM,
                 static_cast<Struck>(own.struck),
                 static_cast<std::size_t>(std::max(own.victim, 0)),
                 detail::shotOf(glacisWorldShot(handle(), shell)),
                 {victims.begin(), victims.end()}};
    }
    return fired;
}

} // namespace glacis::sim
