#include "sim/api/Handles.h"
#include "sim/battle/Crew.h"
#include "sim/format/Catalogue.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/Rig.h"
#include "sim/model/level/Grading.h"

namespace glacis::sim {
namespace {

static_assert(static_cast<int>(Struck::Building) == static_cast<int>(glacis::Struck::Building) &&
              World::stepS == glacis::stepS);

glacis::Result<Level> levelFor(const Path& file) {
    GLACIS_TRY(const glacis::Level level, loadLevel(file));
    GLACIS_CHECK(withContext(file.string(), checkNothingIsLost(level)));
    return Access::make<Level>(level, groundOf(level));
}

glacis::Result<WorldSetup> setupFor(const glacis::Level& level, const std::vector<WorldUnit>& units,
                                    const WorldOptions& options) {
    WorldSetup setup{
        .level = level, .seed = options.seed, .focus = options.focus, .keepsAllShots = options.keepsAllShells};
    GLACIS_TRY(setup.rules,
               options.rules ? Access::of(*options.rules).rules : Catalogue<glacis::Rules>::load(level.rules));
    std::set<std::string> names;
    for (const auto& [vehicle, start] : units) {
        TrialUnit plan{start.name.empty() ? fmt::format("Unit {}", names.size()) : start.name,
                       {},
                       onMap(inward(start.atM)),
                       start.headingDeg,
                       start.team,
                       {},
                       start.returnsFire};
        std::ranges::transform(start.waypointsM, std::back_inserter(plan.waypointsM), onMap, inward);
        if (!names.insert(plan.name).second) {
            return fail("Two units are named \"{}\"", plan.name);
        }
        if (!isInSpace(inward(start.atM)) || !std::isfinite(start.headingDeg) ||
            !std::ranges::all_of(start.waypointsM, isInSpace, inward)) {
            return fail("{} has a place or a heading that is out of range", plan.name);
        }
        setup.units.emplace_back(std::move(plan), Access::of(vehicle).type);
    }
    return setup;
}

} // namespace

Result<Level> Level::load(const std::filesystem::path& file) {
    return outward(levelFor(file));
}

const std::string& Level::name() const {
    return data_->level.name;
}

std::optional<double> Level::heightM(double xM, double zM) const {
    return isInSpace({xM, 0, zM}) ? heightAt(data_->ground, {xM, zM}) : std::nullopt;
}

std::vector<LevelUnit> Level::units() const {
    const auto onGround = [this](const Vec2& atM) { return outward(atHeight(atM, heightM(atM.x, atM.y).value_or(0))); };
    std::vector<LevelUnit> placed;
    for (const Unit& unit : data_->level.units) {
        placed.push_back(
            {{unit.name, onGround(unit.atM), unit.headingDeg, unit.team, {}, unit.role == UnitRole::Computer},
             unit.vehicle.file,
             unit.vehicle.builtIn,
             unit.role == UnitRole::Player});
        std::ranges::transform(unit.waypointsM, std::back_inserter(placed.back().start.waypointsM), onGround);
    }
    return placed;
}

struct World::Data {
    std::unique_ptr<glacis::World> world;
};

World::World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Result<World> World::make(const Level& level, const std::vector<WorldUnit>& units, const WorldOptions& options) {
    return outward(setupFor(Access::of(level).level, units, options)
                       .and_then(startBattle)
                       .map([](std::unique_ptr<glacis::World> made) {
                           World world;
                           world.data_ = std::make_unique<Data>(Data{std::move(made)});
                           return world;
                       }));
}

std::optional<std::string> World::give(std::size_t unit, const Order& order) {
    if (unit >= unitCount() || order.aimAtUnit >= unitCount()) {
        return "There is no unit of that number";
    }
    if (constexpr Range lever{-1, 1}; !lever.contains(order.throttle.value_or(0)) ||
                                      !lever.contains(order.steer.value_or(0)) ||
                                      !isInSpace(inward(order.aimAtM.value_or(Vec3{})))) {
        return "The throttle and the steering run from -1 to 1, and a point must be finite";
    }
    const auto referenceOf = [](const std::optional<Shell>& shell) {
        return shell ? std::optional(Access::of(*shell).reference) : std::nullopt;
    };
    glacis::Order own{.throttle = order.throttle,
                      .steer = order.steer,
                      .load = referenceOf(order.load),
                      .fire = referenceOf(order.fire),
                      .weapon = order.weapon};
    if (order.aimAtUnit || order.aimAtM) {
        own.aim = order.aimAtUnit ? AimOrder(data_->world->tanks()[*order.aimAtUnit].plan.name)
                                  : AimOrder(inward(*order.aimAtM));
    }
    const glacis::Result<> given = data_->world->give(unit, std::move(own));
    return given ? std::nullopt : std::optional(given.error().message);
}

void World::step() {
    data_->world->step();
}

double World::timeS() const {
    return data_->world->timeS();
}

std::size_t World::unitCount() const {
    return data_->world->tanks().size();
}

UnitState World::unit(std::size_t index) const {
    const glacis::UnitState& state = data_->world->tanks().at(index).state;
    const Mat3& axes = state.hull.rotation;
    const MainAngles angles = mainAnglesOf(data_->world->tanks()[index].type->vehicle, state.pose);
    UnitState unit{outward(state.hull.translation),
                   outward(axes[0]),
                   outward(axes[1]),
                   outward(axes[2]),
                   outward(state.velocityMps),
                   angles.turretDeg,
                   angles.gunDeg,
                   state.mainWeapon().reloadS,
                   state.hitPoints,
                   state.wreckedAtS.has_value()};
    const Tank& tank = data_->world->tanks()[index];
    unit.kill = static_cast<Kill>(tank.damage.kill(tank.type->vehicle, data_->world->rules()));
    for (std::size_t number = 0; const glacis::WeaponState& weapon : state.weapons) {
        unit.weapons.push_back({tank.specs.weapons[number].name, outward(weapon.bore.origin),
                                outward(weapon.bore.direction), weapon.reloadS, weapon.roundsLeft,
                                !state.wreckedAtS && tank.damage.canFire(number)});
        ++number;
    }
    for (const Box& box : tank.type->vehicle.boxes) {
        unit.boxes.push_back({box.name, std::max(box.hitPoints - tank.damage.condition.takenBy(box.id), 0.0),
                              tank.damage.condition.isBroken(box),
                              std::ranges::count(tank.damage.fires, box.id, &Damage::Fire::box) > 0});
    }
    return unit;
}

std::size_t World::shellCount() const {
    return data_->world->shots().count();
}

std::size_t World::firstShell() const {
    return data_->world->shots().first();
}

FiredShell World::shell(std::size_t index) const {
    if (index < firstShell()) {
        return {.isFlying = false};
    }
    const FiredShot& shot = data_->world->shots().at(index);
    std::vector<std::size_t> victims;
    for (const ShotEvent& event : shot.events) {
        if (event.what == glacis::Struck::Unit) {
            victims.push_back(event.victim);
        }
    }
    return {shot.shooter,
            !shot.isOver,
            outward(shot.path.back().positionM),
            shot.rangeM(),
            static_cast<Struck>(shot.struck()),
            shot.impact() != nullptr ? shot.hit()->victim : 0,
            outward(shot.impact() != nullptr ? shot.impact()->shot : ShotResult{}),
            victims};
}

const std::vector<std::string>& World::warnings() const {
    return data_->world->warnings();
}

std::uint64_t World::stateHash() const {
    return data_->world->stateHash();
}

} // namespace glacis::sim
