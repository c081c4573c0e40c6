#include "sim/net/Turns.h"

#include "sim/format/Catalogue.h"

namespace glacis {

namespace {

Result<> applyOne(World& world, const turn::Orders& given) {
    const NetOrder& asked = given.order;
    const auto* target = asked.aim ? std::get_if<std::uint16_t>(&*asked.aim) : nullptr;
    const auto* point = asked.aim ? std::get_if<std::array<float, 3>>(&*asked.aim) : nullptr;
    const Vec3 pointM = point != nullptr ? Vec3((*point)[0], (*point)[1], (*point)[2]) : Vec3(0);
    if (given.unit >= world.tanks().size() || asked.weapon >= world.tanks()[given.unit].specs.weapons.size() ||
        (target != nullptr && *target >= world.tanks().size()) || !isInSpace(pointM) ||
        std::abs(asked.throttle.value_or(0)) > 1 || std::abs(asked.steer.value_or(0)) > 1) {
        return fail("an order was out of range");
    }
    const Weapon& weapon = world.tanks()[given.unit].specs.weapons[asked.weapon];
    Order order{.throttle = asked.throttle,
                .steer = asked.steer,
                .weapon = world.tanks()[given.unit].weaponInOrder(asked.weapon)};
    if (asked.aim) {
        order.aim = target != nullptr  ? AimOrder(world.tanks()[*target].plan.name)
                    : point != nullptr ? AimOrder(pointM)
                                       : AimOrder();
    }
    for (const auto& [number, shell] : {std::pair(asked.load, &order.load), {asked.fire, &order.fire}}) {
        GLACIS_CHECK(number >= weapon.shells.size() ? fail("an order named a shell that is not carried") : Result<>());
        *shell = number ? std::optional(weapon.shells[*number]) : std::nullopt;
    }
    return world.give(given.unit, std::move(order));
}

Result<> applyOne(World& world, const turn::HandOver& given) {
    return given.unit >= world.tanks().size()
               ? fail("there is no such unit")
               : world.give(given.unit, {.player = given.player.empty() ? "" : playerNameFrom(given.player)});
}

/// It starts at its team's spawn, or else where a unit of its team did.
Result<> applyOne(World& world, const turn::NewUnit& given) {
    if (given.like >= world.tanks().size() || !teamRange.contains(given.team)) {
        return fail("there is no such team or vehicle");
    }
    const SharedVehicleType type = world.tanks()[given.like].type;
    const auto friendly =
        std::ranges::find_if(world.tanks(), [&](const Tank& tank) { return tank.plan.team == given.team; });
    const TrialUnit& beside = (friendly != world.tanks().end() ? *friendly : world.tanks()[given.like]).plan;
    TrialUnit plan{.name = fmt::format("Guest {}", world.tanks().size()),
                   .vehicle = world.tanks()[given.like].plan.vehicle,
                   .atM = beside.atM,
                   .headingDeg = beside.headingDeg,
                   .team = given.team,
                   .entersS = world.timeS()};
    for (const Marker& marker : world.level().markers) {
        if (marker.kind == MarkerKind::Spawn && marker.team == given.team) {
            std::tie(plan.atM, plan.headingDeg) = std::tuple(marker.atM, marker.headingDeg);
        }
    }
    while (world.unitNamed(plan.name)) {
        plan.name += '+';
    }
    const std::optional<Vec2> atM = matchOf(world).freePlaceNear(world, *type, plan.atM);
    plan.atM = atM.value_or(plan.atM);
    return atM ? world.add(plan, type).map([](UnitNumber) {})
               : fail("there is no room for another unit where that team starts");
}

} // namespace

Result<std::unique_ptr<World>> startSharedWorld(const SharedLevel& shared, std::uint32_t seed) {
    TrialAssets assets = shared.assets();
    GLACIS_TRY(std::unique_ptr<World> world, loadWorldSetup(shared.trial(seed), assets).and_then(startBattle));
    // A bot may take over at any time, and must not hold the match up.
    matchOf(*world).field().sight();
    std::ranges::for_each(shared.vehicles,
                          [&](const SharedVehicleType& type) { matchOf(*world).pathfinderFor(*type); });
    return world;
}

Result<> applyChange(World& world, const turn::Change& change) {
    return std::visit([&](const auto& given) { return applyOne(world, given); }, change);
}

Result<NetOrder> netOrderOf(const World& world, UnitNumber unit, const Order& order) {
    const std::vector<Weapon>& weapons = world.tanks()[unit].specs.weapons;
    const Weapon* weapon = order.weapon.empty() ? weapons.data() : findByName(weapons, order.weapon);
    if (weapon == nullptr || order.set != SpecChanges{} || order.spotM) {
        return weapon == nullptr ? fail("it has no weapon named \"{}\"", order.weapon)
                                 : fail("a player's order cannot have \"set\" or \"spot\"");
    }
    NetOrder made{
        .throttle = order.throttle, .steer = order.steer, .weapon = static_cast<std::uint8_t>(weapon - weapons.data())};
    if (order.aim) {
        made.aim = NetOrder::Aim();
        if (const auto* name = std::get_if<std::string>(&*order.aim)) {
            GLACIS_CHECK(world.unitNamed(*name) ? Result<>()
                                                : fail("it aims at \"{}\", and no unit has that name", *name));
            made.aim = static_cast<std::uint16_t>(*world.unitNamed(*name));
        } else if (const auto* point = std::get_if<Vec3>(&*order.aim)) {
            made.aim =
                std::array{static_cast<float>(point->x), static_cast<float>(point->y), static_cast<float>(point->z)};
        }
    }
    for (const auto& [shell, number] : {std::pair(&order.load, &made.load), {&order.fire, &made.fire}}) {
        if (*shell) {
            GLACIS_TRY(const Shell wanted, Catalogue<Shell>::load(**shell));
            const auto carried = std::ranges::find(weapon->shells, wanted.name, &Reference<Shell>::builtIn);
            GLACIS_CHECK(carried != weapon->shells.end() ? Result<>()
                                                         : fail("it does not carry the shell \"{}\"", wanted.name));
            *number = static_cast<std::uint8_t>(carried - weapon->shells.begin());
        }
    }
    return made;
}

std::string playerNameFrom(std::string_view text) {
    constexpr std::size_t mostLetters = 24;
    const std::string name = tamed(text, mostLetters);
    return name.empty() ? "Player" : name;
}

} // namespace glacis
