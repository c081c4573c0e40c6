#include "sim/world/World.h"

#include "sim/format/Catalogue.h"
#include "sim/model/level/Roads.h"

#include <tbb/parallel_for.h>
#include <xxhash.h>

namespace glacis {

World::World(WorldSetup& setup)
    : level_(std::move(setup.level)), ground_(groundOf(level_)), boundsM_(ground_.boundsM()),
      rules_(std::move(setup.rules)), random_(setup.seed ? std::optional(Random(*setup.seed)) : std::nullopt),
      shots_(setup.keepsAllShots), keepsOrders_(setup.keepsOrders) {}

Result<std::unique_ptr<World>> World::make(WorldSetup setup) {
    if (setup.units.size() > limits::units) {
        return fail("It has more than the limit of {} units", withThousands(limits::units));
    }
    std::unique_ptr<World> world(new World(setup));
    for (auto& [plan, type] : setup.units) {
        GLACIS_CHECK(world->addTank(std::move(plan), type));
    }
    for (Tank& tank : world->tanks_) {
        for (const Order& order : tank.plan.orders) {
            GLACIS_CHECK(withContext(tank.plan.name, world->checkOrder(order)));
            tank.isToldWhatToLoad = tank.isToldWhatToLoad || order.load;
        }
    }
    world->focus_ = world->unitNamed(setup.focus);
    if (!world->focus_ && !setup.focus.empty()) {
        return fail("The focus is \"{}\", and no unit has that name", setup.focus);
    }
    return world;
}

Result<> World::addTank(TrialUnit plan, const SharedVehicleType& type) {
    std::optional<Transform> stance = standOn(ground_, plan.atM, plan.headingDeg, onMap(type->chassisM.size()));
    if (!stance) {
        return fail("{} is off the terrain, at {}, {}", plan.name, formatNumber(plan.atM.x), formatNumber(plan.atM.y));
    }
    stance->translation -= stance->rotation[1] * type->chassisM.min.y;
    const Specs& specs = type->vehicle.specs;
    Tank& tank = tanks_.emplace_back(
        Tank{.plan = std::move(plan), .type = type, .specs = specs, .state = {.hitPoints = specs.hitPointsInUse()}});
    if (!specs.shells.empty()) {
        tank.loaded = specs.shells.front();
        GLACIS_CHECK(withContext(tank.plan.name, checkOrder({.load = tank.loaded})));
    }
    std::ranges::for_each(type->warnings, [&](const std::string& warning) { warn(tank, warning); });
    tank.body = physics_.addConvex(Physics::Kind::Vehicle, type->hullPointsM,
                                   *stance * Transform{Mat3(1), type->centreOfMassM}, specs.massKg, type->gyrationM2);
    tank.body.setDriven(tank.drives());
    overhangM_ = std::max(overhangM_, type->reachM - type->chassisM.size().x / 2);
    readBody(tank);
    index_.put(tanks_.size() - 1, tank.state.hull, type->bodyM);
    numbers_.emplace(tank.plan.name, tanks_.size() - 1);
    tank.hullBefore = tank.state.hull;
    return {};
}

std::optional<UnitNumber> World::unitNamed(std::string_view name) const {
    const auto found = numbers_.find(name);
    return found != numbers_.end() ? std::optional(found->second) : std::nullopt;
}

/// It also loads the shells that the order names.
Result<> World::checkOrder(const Order& order) {
    if (const auto* name = order.aim ? std::get_if<std::string>(&*order.aim) : nullptr;
        name != nullptr && !unitNamed(*name)) {
        return fail("it aims at \"{}\", and no unit has that name", *name);
    }
    for (const std::optional<Reference<Shell>>& reference : {order.load, order.fire}) {
        if (reference && std::ranges::count(shells_, *reference, &decltype(shells_)::value_type::first) == 0) {
            GLACIS_TRY(Shell shell, Catalogue<Shell>::load(*reference));
            shells_.emplace_back(*reference, std::move(shell));
        }
    }
    return {};
}

Result<> World::give(UnitNumber unit, Order order) {
    GLACIS_CHECK(checkOrder(order));
    Tank& tank = tanks_[unit];
    order.timeS = timeS();
    tank.isToldWhatToLoad = tank.isToldWhatToLoad || order.load;
    tank.plan.orders.insert(std::ranges::upper_bound(tank.plan.orders, order.timeS + stepS / 2, {}, &Order::timeS),
                            std::move(order));
    return {};
}

/// Those of its team that have no orders of their own take its target too, if that is an enemy.
void World::rallyTeamOf(const Tank& leader) {
    const std::optional<UnitNumber> target = leader.state.target;
    if (!target || leader.plan.team == 0 || tanks_[*target].plan.team == leader.plan.team) {
        return;
    }
    for (Tank& tank : tanks_) {
        if (&tank != &leader && tank.plan.team == leader.plan.team && tank.plan.returnsFire &&
            tank.plan.orders.empty() && !tank.hasObeyed) {
            tank.aimAt(target);
            tank.fightsBack = true;
        }
    }
}

void World::obey(UnitNumber unit, const Order& order) {
    Tank& tank = tanks_[unit];
    tank.hasObeyed = true;
    tank.throttle = order.throttle.value_or(tank.throttle);
    tank.steer = order.steer.value_or(tank.steer);
    tank.nextWaypoint = order.throttle ? tank.plan.waypointsM.size() : tank.nextWaypoint;
    if (order.aim) {
        const auto* name = std::get_if<std::string>(&*order.aim);
        const auto* point = std::get_if<Vec3>(&*order.aim);
        tank.aimAt(name != nullptr ? unitNamed(*name) : std::nullopt,
                   point != nullptr ? std::optional(*point) : std::nullopt);
        tank.fightsBack = false;
        rallyTeamOf(tank);
    }
    tank.loaded = order.load.value_or(tank.loaded);
    if (order.fire) {
        tank.toFire.push_back(*order.fire);
    }
    for (const auto& [member, value] : order.set.specs) {
        tank.specs.*member = value;
        tank.body.setMass(tank.specs.massKg, tank.type->gyrationM2);
        tank.state.reloadS = std::min(tank.state.reloadS, tank.specs.reloadS);
    }
    for (const auto& change : order.set.shell) {
        std::erase_if(tank.changes.shell, [&](const auto& earlier) { return earlier.first == change.first; });
        tank.changes.shell.push_back(change);
    }
    tank.laying.nextSolve = order.load || !order.set.shell.empty() ? 0 : tank.laying.nextSolve;
}

void World::warn(const Tank& tank, std::string_view trouble) {
    constexpr std::size_t mostWarnings = 100;
    if (std::string warning = fmt::format("{} {}", tank.plan.name, trouble);
        warnings_.size() < mostWarnings && std::ranges::count(warnings_, warning) == 0) {
        warnings_.push_back(std::move(warning));
    }
}

void World::forEachTank(const std::function<void(Tank&)>& work) {
    constexpr std::size_t tanksPerTask = 64;
    tbb::parallel_for(tbb::blocked_range(tanks_.begin(), tanks_.end(), tanksPerTask),
                      [&](const auto& some) { std::ranges::for_each(some, std::cref(work)); });
}

void World::step() {
    events_.clear();
    for (UnitNumber unit = 0; unit < tanks_.size(); ++unit) {
        Tank& tank = tanks_[unit];
        while (tank.nextOrder < tank.plan.orders.size() &&
               tank.plan.orders[tank.nextOrder].timeS < timeS() + stepS / 2) {
            obey(unit, tank.plan.orders[tank.nextOrder++]);
        }
        if (constexpr std::size_t batch = 64; !keepsOrders_ && tank.nextOrder >= batch) {
            std::vector<Order>& orders = tank.plan.orders;
            orders.erase(orders.begin(),
                         orders.begin() + static_cast<std::ptrdiff_t>(std::exchange(tank.nextOrder, 0)));
        }
    }
    forEachTank([this](Tank& tank) { aimGun(tank); });
    for (UnitNumber unit = 0; unit < tanks_.size(); ++unit) {
        fireIfReady(unit);
    }
    driveAll();
    physics_.step();
    ++steps_;
    readBodies();
    for (const PropBody* propBody : propBodies_.step()) {
        note(WorldEvent::Kind::Crash,
             {transformed(propBody->placement(), propBody->kind->shape->boundsM.centre()), axisY});
    }
    std::ranges::for_each(flying_, [this](FlyingShell& shell) { fly(shell); });
    std::erase_if(flying_, [this](const FlyingShell& shell) { return shots_.at(shell.shot).isOver; });
}

std::string World::nameOfHit(const FiredShot& shot) const {
    return shot.struck == Struck::Unit ? tanks_[shot.victim].plan.name : std::string(nameOf(shot.struck));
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
        std::ranges::for_each(std::array{state.hull.translation, state.hull.rotation[1], state.hull.rotation[2],
                                         state.velocityMps,
                                         Vec3(state.pose.turretDeg, state.pose.gunDeg, state.hitPoints)},
                              add);
    }
    shots_.addToHash(values);
    std::ranges::for_each(propBodies_.moved(),
                          [&](const PropBody* propBody) { add(transformed(propBody->placement(), Vec3(1))); });
    return XXH3_64bits(values.data(), values.size() * sizeof(double));
}

} // namespace glacis
