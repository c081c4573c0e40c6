#include "sim/world/World.h"

#include "sim/format/Catalogue.h"
#include "sim/model/Rig.h"
#include "sim/model/level/Grading.h"

#include <tbb/parallel_for.h>
#include <xxhash.h>

namespace glacis {

namespace {

tl::unexpected<Error> tooManyUnits() {
    return fail("It has more than the limit of {} units", withThousands(limits::units));
}

} // namespace

World::World(WorldSetup& setup)
    : level_(std::move(setup.level)), ground_(setup.ground ? std::move(*setup.ground) : groundOf(level_)),
      boundsM_(ground_.boundsM()), rules_(std::move(setup.rules)), seed_(setup.seed),
      random_(setup.seed ? std::optional(Random(*setup.seed)) : std::nullopt), shots_(setup.keepsAllShots),
      keepsOrders_(setup.keepsOrders), expectsMoreUnits_(setup.expectsMoreUnits) {}

Result<std::unique_ptr<World>> World::make(WorldSetup setup) {
    if (setup.units.size() > limits::units) {
        return tooManyUnits();
    }
    std::unique_ptr<World> world(new World(setup));
    std::vector<std::vector<Order>> orders;
    for (auto& [plan, type] : setup.units) {
        orders.push_back(std::exchange(plan.orders, {}));
        GLACIS_CHECK(world->add(std::move(plan), type));
    }
    for (UnitNumber unit = 0; unit < orders.size(); ++unit) {
        for (Order& order : orders[unit]) {
            GLACIS_CHECK(withContext(world->tanks_[unit].plan.name, world->schedule(unit, std::move(order))));
        }
    }
    if (!world->tanks_.empty()) {
        // The first move builds the tree.
        world->index_.move(0, world->tanks_[0].state.hull.translation);
    }
    world->focus_ = world->unitNamed(setup.focus);
    if (!world->focus_ && !setup.focus.empty()) {
        return fail("The focus is \"{}\", and no unit has that name", setup.focus);
    }
    return world;
}

Result<UnitNumber> World::add(TrialUnit plan, const SharedVehicleType& type) {
    if (tanks_.size() - removed_ >= limits::units) {
        return tooManyUnits();
    }
    std::optional<Transform> stance = standOn(ground_, plan.atM, plan.headingDeg, onMap(type->chassisM.size()));
    if (!stance) {
        return fail("{} is off the terrain, at {}, {}", plan.name, formatNumber(plan.atM.x), formatNumber(plan.atM.y));
    }
    stance->translation -= stance->rotation[1] * type->chassisM.min.y;
    const Specs& specs = type->vehicle.specs;
    for (const Weapon& weapon : specs.weapons) {
        // A bot may choose any of them.
        for (const Reference<Shell>& shell :
             std::span(weapon.shells).first(plan.botSkill || weapon.shells.empty() ? weapon.shells.size() : 1)) {
            GLACIS_CHECK(withContext(plan.name, shellFor(shell)));
        }
    }
    Tank& tank =
        tanks_.emplace_back(Tank{.type = type,
                                 .state = {.pose = type->startPose,
                                           .weapons = std::vector<WeaponState>(specs.weapons.size()),
                                           .hitPoints = specs.hitPointsInUse(),
                                           .damage = std::make_shared<const Damage>(Damage::noneOn(type->vehicle))},
                                 .motion = {*stance * Transform{Mat3(1), type->centreOfMassM}},
                                 .specs = specs,
                                 .plan = std::move(plan)});
    tank.damage = *tank.state.damage;
    for (const Weapon& weapon : specs.weapons) {
        tank.state.weapons[tank.gunners.size()].roundsLeft = weapon.rounds;
        tank.gunners.emplace_back().loaded = weapon.shells.empty() ? Reference<Shell>() : weapon.shells.front();
    }
    std::ranges::for_each(type->warnings, [&](const std::string& warning) { warn(tank, warning); });
    tank.body =
        physics_.addConvex(Physics::Kind::Vehicle, type->hullPointsM, tank.motion.pose, specs.massKg, type->gyrationM2);
    tank.body.setDriven(tank.drives());
    overhangM_ = std::max(overhangM_, type->reachM - type->chassisM.size().x / 2);
    tank.followMotion();
    index_.add(tank.state.hull.translation, glm::length(glm::max(type->bodyM.max, -type->bodyM.min)));
    numbers_.emplace(tank.plan.name, tanks_.size() - 1);
    tank.hullBefore = tank.state.hull;
    scripts_.emplace_back(keepsOrders_);
    chores_.emplace_back();
    return tanks_.size() - 1;
}

void World::remove(UnitNumber unit) {
    Tank& tank = tanks_[unit];
    if (std::exchange(tank.isRemoved, true)) {
        return;
    }
    ++removed_;
    tank.state.wreckedAtS = tank.state.wreckedAtS.value_or(timeS());
    tank.state.velocityMps = tank.motion.velocityMps = Vec3(0);
    if (std::exchange(tank.isSimulated, false)) {
        physics_.setSimulated(tank.body, false);
    }
    index_.remove(unit);
    controllers_.erase(unit);
    unsettled_.erase(unit);
    numbers_.erase(tank.plan.name);
    focus_ = focus_ == unit ? std::nullopt : focus_;
    for (Tank& other : tanks_) {
        for (std::size_t weapon = 0; weapon < other.gunners.size(); ++weapon) {
            if (other.state.weapons[weapon].target == unit) {
                other.aimAt(weapon, std::nullopt);
            }
        }
    }
}

std::optional<UnitNumber> World::unitNamed(std::string_view name) const {
    const auto found = numbers_.find(name);
    return found != numbers_.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<UnitIndex::Hit> World::unitsOnRay(const Ray& ray, double reachM, double leewayM) const {
    return index_.onRay(ray, reachM, leewayM, [this](UnitNumber unit) {
        return std::pair(tanks_[unit].state.hull, tanks_[unit].type->bodyM);
    });
}

/// It also loads the shells that the order names.
Result<> World::checkOrder(const Tank& tank, const Order& order) {
    if (!order.weapon.empty() && findByName(tank.specs.weapons, order.weapon) == nullptr) {
        return fail("it has no weapon named \"{}\"", order.weapon);
    }
    if (const auto* name = order.aim ? std::get_if<std::string>(&*order.aim) : nullptr;
        name != nullptr && !unitNamed(*name) && !expectsMoreUnits_) {
        return fail("it aims at \"{}\", and no unit has that name", *name);
    }
    for (const std::optional<Reference<Shell>>& reference : {order.load, order.fire}) {
        GLACIS_CHECK(reference ? shellFor(*reference) : Shell());
    }
    return {};
}

Result<Shell> World::shellFor(const Reference<Shell>& reference) {
    if (const auto found = std::ranges::find(shells_, reference, &decltype(shells_)::value_type::first);
        found != shells_.end()) {
        return found->second;
    }
    GLACIS_TRY(Shell shell, Catalogue<Shell>::load(reference));
    return shells_.emplace_back(reference, std::move(shell)).second;
}

Result<> World::give(UnitNumber unit, Order order) {
    order.timeS = timeS();
    return schedule(unit, std::move(order));
}

Result<> World::schedule(UnitNumber unit, Order order) {
    GLACIS_CHECK(checkOrder(tanks_[unit], order));
    scripts_[unit].add(std::move(order));
    return {};
}

void World::addController(UnitNumber unit, std::unique_ptr<Controller> controller) {
    controllers_.emplace(unit, std::move(controller));
}

void World::announce(UnitNumber unit, const Order& order) {
    for (const auto& [listener, controller] : controllers_) {
        controller->noteOrder(*this, listener, unit, order);
    }
}

void World::engage(UnitNumber unit, UnitNumber target) {
    for (std::size_t weapon = 0; weapon < tanks_[unit].gunners.size(); ++weapon) {
        tanks_[unit].aimAt(weapon, target);
        tanks_[unit].gunners[weapon].firesAtWill = true;
    }
}

void World::obey(UnitNumber unit, const Order& order) {
    Tank& tank = tanks_[unit];
    const std::vector<Weapon>& weapons = tank.specs.weapons;
    const auto weapon =
        static_cast<std::size_t>(order.weapon.empty() ? 0 : findByName(weapons, order.weapon) - weapons.data());
    Gunner& gunner = tank.gunners[weapon];
    if (order.player) {
        std::tie(tank.player, tank.throttle, tank.steer) = std::tuple(*order.player, 0, 0);
        for (std::size_t each = 0; each < weapons.size(); ++each) {
            tank.aimAt(each, std::nullopt);
        }
        controllers_.erase(unit);
        handedOver_.insert(unit);
    }
    tank.throttle = order.throttle.value_or(tank.throttle);
    tank.steer = order.steer.value_or(tank.steer);
    if (order.aim) {
        const auto* name = std::get_if<std::string>(&*order.aim);
        const auto* point = std::get_if<Vec3>(&*order.aim);
        tank.aimAt(weapon, name != nullptr ? unitNamed(*name) : std::nullopt,
                   point != nullptr ? std::optional(*point) : std::nullopt);
        gunner.spotM = order.spotM;
    }
    if (order.load) {
        gunner.loaded = *order.load;
    }
    if (order.fire) {
        gunner.toFire.push_back(*order.fire);
    }
    for (const auto& [number, value] : order.set.specs) {
        number.in(tank.specs) = value;
        tank.specs.fitGearsToTopSpeed();
        tank.body.setMass(tank.specs.massKg, tank.type->gyrationM2);
        tank.state.weapons[0].reloadS = std::min(tank.state.weapons[0].reloadS, weapons[0].reloadS);
    }
    for (const auto& change : order.set.shell) {
        std::erase_if(tank.changes.shell, [&](const auto& earlier) { return earlier.first == change.first; });
        tank.changes.shell.push_back(change);
    }
    gunner.nextSolve = order.load || !order.set.shell.empty() ? 0 : gunner.nextSolve;
}

void World::warn(const Tank& tank, std::string_view trouble) {
    warn(fmt::format("{} {}", tank.plan.name, trouble));
}

void World::warn(std::string warning) {
    constexpr std::size_t mostWarnings = 100;
    if (warnings_.size() < mostWarnings && std::ranges::count(warnings_, warning) == 0) {
        warnings_.push_back(std::move(warning));
    }
}

/// Fetches what a unit points to, and the next unit itself.
void World::prefetch(UnitNumber unit, Stage stage) const {
    // GCC drops the calls of a function that does nothing but fetch.
    asm volatile("");
    constexpr std::size_t lineBytes = 64;
    const auto fetch = [](const void* first, const void* end) {
        for (const auto* line = static_cast<const char*>(first); line < end; line += lineBytes) {
            __builtin_prefetch(line);
        }
    };
    const auto fetchAll = [&](const auto& list) { fetch(list.data(), list.data() + list.size()); };
    const Tank& tank = tanks_[unit];
    fetch(&tanks_[unit + 1], &tanks_[unit + 1].damage.condition);
    fetchAll(tank.state.pose.joints);
    fetchAll(tank.state.weapons);
    fetchAll(tank.gunners);
    if (stage == Stage::Aiming) {
        fetchAll(tank.specs.weapons);
        return;
    }
    fetchAll(tank.chassis.contacts());
    tank.groundReader.prefetch(ground_);
    for (const PropBody* near : tank.near) {
        fetch(near, near + 1);
    }
}

void World::forRanges(const std::function<void(UnitNumber, UnitNumber)>& work) const {
    if (tanks_.size() <= tanksWorthSharing) {
        work(0, tanks_.size());
        return;
    }
    // Each core keeps the same tanks from step to step, and so keeps them in its cache.
    thread_local tbb::affinity_partitioner affinity;
    tbb::parallel_for(
        tbb::blocked_range<UnitNumber>(0, tanks_.size(), tanksWorthSharing / 2),
        [&](const auto& some) { work(some.begin(), some.end()); }, affinity);
}

void World::step() {
    events_.clear();
    handedOver_.clear();
    for (UnitNumber unit = 0; unit < tanks_.size(); ++unit) {
        scripts_[unit].command(*this, unit);
    }
    for (const auto& [unit, controller] : controllers_) {
        controller->command(*this, unit);
    }
    findCrowds();
    aimAndFire();
    driveAll();
    ++steps_;
    for (const PropBody* propBody : propBodies_.step()) {
        note(WorldEvent::Kind::Crash,
             {transformed(propBody->placement(), propBody->kind->shape->boundsM.centre()), axisY});
    }
    std::ranges::for_each(flying_, [this](FlyingShell& shell) { fly(shell); });
    std::erase_if(flying_, [this](const FlyingShell& shell) { return shots_.at(shell.shot).isOver; });
    tendDamage();
    if (referee_) {
        referee_->judge(*this);
    }
}

std::string World::nameOfHit(const FiredShot& shot) const {
    return shot.struck() == Struck::Unit ? tanks_[shot.hit()->victim].plan.name : std::string(nameOf(shot.struck()));
}

std::vector<std::string> World::namesOfHits(const FiredShot& shot) const {
    std::vector<std::string> names;
    for (const ShotEvent& event : shot.events) {
        if (event.what == Struck::Unit) {
            names.push_back(tanks_[event.victim].plan.name);
        }
    }
    return names;
}

std::size_t World::treesDown() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        propBodies_.moved(), [](const PropBody* propBody) { return propBody->isDown() && propBody->kind->isTree(); }));
}

std::uint64_t World::stateHash() const {
    std::vector<double> values{timeS()};
    const auto add = [&](const Vec3& v) { values.insert(values.end(), {v.x, v.y, v.z}); };
    for (const Tank& tank : tanks_) {
        const UnitState& state = tank.state;
        const MainAngles angles = mainAnglesOf(tank.type->vehicle, state.pose);
        std::ranges::for_each(std::array{state.hull.translation, state.hull.rotation[1], state.hull.rotation[2],
                                         state.velocityMps, Vec3(angles.turretDeg, angles.gunDeg, state.hitPoints)},
                              add);
        for (const auto& [box, taken] : rules_.behindArmour ? tank.damage.condition.taken : std::map<BoxId, double>()) {
            values.push_back(taken);
        }
        std::ranges::for_each(std::span(state.weapons).subspan(1),
                              [&](const WeaponState& weapon) { add(weapon.bore.direction); });
    }
    shots_.addToHash(values);
    std::ranges::for_each(propBodies_.moved(),
                          [&](const PropBody* propBody) { add(transformed(propBody->placement(), Vec3(1))); });
    return XXH3_64bits(values.data(), values.size() * sizeof(double));
}

} // namespace glacis
