#include "sim/api/Calls.h"
#include "sim/api/Handles.h"
#include "sim/battle/Match.h"
#include "sim/format/Catalogue.h"

namespace glacis::api {
namespace {

static_assert(GLACIS_STEP_S == stepS);

Result<UnitNumber> presentUnit(const World& world, std::int32_t unit) {
    GLACIS_TRY(const UnitNumber number, checkedIndex(unit, world.tanks().size(), "unit"));
    return world.tanks()[number].isRemoved ? fail("{} has been removed", world.tanks()[number].plan.name)
                                           : Result<UnitNumber>(number);
}

Result<TrialUnit> planOf(const GlacisUnitDef& def, const World& world) {
    const bool isNamed = def.name != nullptr && *def.name != '\0';
    TrialUnit plan{.name = isNamed ? def.name : fmt::format("Unit {}", world.tanks().size()),
                   .atM = onMap(inward(def.atM)),
                   .headingDeg = def.headingDeg,
                   .team = def.team,
                   .returnsFire = def.returnsFire};
    GLACIS_CHECK(def.waypointCount > 0 ? checkNotNull({def.waypointsM}) : Result<>());
    const std::span route(def.waypointsM, static_cast<std::size_t>(std::max(def.waypointCount, 0)));
    std::ranges::transform(route, std::back_inserter(plan.waypointsM), onMap, inward);
    if (def.isBot) {
        plan.botSkill = def.hasSkill ? def.skill : usualSkill;
        GLACIS_CHECK(limits::fraction.contains(*plan.botSkill) ? Result<>() : fail("A bot's skill runs from 0 to 1"));
    }
    if (world.unitNamed(plan.name)) {
        return fail("Two units are named \"{}\"", plan.name);
    }
    if (!isInSpace(inward(def.atM)) || !std::isfinite(def.headingDeg) ||
        !std::ranges::all_of(route, isInSpace, inward)) {
        return fail("{} has a place or a heading that is out of range", plan.name);
    }
    return plan;
}

Result<Order> orderOf(const GlacisOrder& given, const World& world, UnitNumber unit) {
    if (constexpr Range lever{-1, 1};
        !lever.contains(given.throttle) || !lever.contains(given.steer) || !isInSpace(inward(given.aimAtM))) {
        return fail("The throttle and the steering run from -1 to 1, and a point must be finite");
    }
    const std::vector<Weapon>& weapons = world.tanks()[unit].specs.weapons;
    GLACIS_TRY(const std::size_t weapon, checkedIndex(given.weapon, weapons.size(), "weapon"));
    Order order{.throttle = given.setsThrottle ? std::optional(given.throttle) : std::nullopt,
                .steer = given.setsSteer ? std::optional(given.steer) : std::nullopt,
                .weapon = weapon > 0 ? weapons[weapon].name : ""};
    if (given.aim == GlacisAimAtUnit) {
        GLACIS_TRY(const UnitNumber target, presentUnit(world, given.aimAtUnit));
        order.aim = world.tanks()[target].plan.name;
    } else if (given.aim != GlacisAimAsBefore) {
        order.aim = given.aim == GlacisAimAtPoint ? AimOrder(inward(given.aimAtM)) : AimOrder();
    }
    for (const auto& [handle, shell] : {std::pair(given.load, &order.load), {given.fire, &order.fire}}) {
        if (handle.id != 0) {
            GLACIS_TRY(const auto held, heldBy<HeldShell>(handle));
            *shell = held->reference;
        }
    }
    return order;
}

} // namespace

} // namespace glacis::api

using namespace glacis;
using namespace glacis::api;

GlacisWorld glacisWorldCreate(GlacisLevel level, const GlacisWorldDef* def) {
    return guarded([=]() -> Result<GlacisWorld> {
        const GlacisWorldDef options = def != nullptr ? *def : GlacisWorldDef{};
        GLACIS_TRY(const auto held, heldBy<HeldLevel>(level));
        WorldSetup setup{.level = held->level,
                         .seed = options.hasSeed ? std::optional(options.seed) : std::nullopt,
                         .keepsAllShots = options.keepsAllShells};
        setup.ground = held->ground;
        GLACIS_TRY(setup.rules, options.rules.id == 0
                                    ? Catalogue<Rules>::load(held->level.rules)
                                    : heldBy<HeldRules>(options.rules).map([](const auto& own) { return own->rules; }));
        GLACIS_TRY(std::unique_ptr<World> world, startBattle(std::move(setup)));
        return handleFor(std::make_shared<HeldWorld>(HeldWorld{std::move(world)}));
    });
}

std::int32_t glacisWorldAddUnit(GlacisWorld world, GlacisVehicle vehicle, const GlacisUnitDef* def) {
    return guarded([=]() -> Result<std::int32_t> {
        GLACIS_CHECK(checkNotNull({def}));
        GLACIS_TRY(const auto held, heldBy<HeldWorld>(world));
        GLACIS_TRY(const auto kind, heldBy<HeldVehicle>(vehicle));
        GLACIS_TRY(TrialUnit plan, planOf(*def, *held->world));
        GLACIS_TRY(const UnitNumber unit, held->world->add(std::move(plan), kind->type));
        held->vehicles.push_back(kind);
        matchOf(*held->world).enlist(*held->world, unit);
        return static_cast<std::int32_t>(unit);
    });
}

bool glacisWorldRemoveUnit(GlacisWorld world, std::int32_t unit) {
    return guarded([=]() -> Result<> {
        GLACIS_TRY(const auto held, heldBy<HeldWorld>(world));
        return presentUnit(*held->world, unit).map([&](UnitNumber number) { held->world->remove(number); });
    });
}

bool glacisWorldSetFocus(GlacisWorld world, std::int32_t unit) {
    return guarded([=]() -> Result<> {
        GLACIS_TRY(const auto held, heldBy<HeldWorld>(world));
        std::optional<UnitNumber> focus;
        if (unit != -1) {
            GLACIS_TRY(focus, presentUnit(*held->world, unit));
        }
        held->world->setFocus(focus);
        return {};
    });
}

bool glacisWorldGive(GlacisWorld world, std::int32_t unit, const GlacisOrder* order) {
    return guarded([=]() -> Result<> {
        GLACIS_CHECK(checkNotNull({order}));
        GLACIS_TRY(const auto held, heldBy<HeldWorld>(world));
        GLACIS_TRY(const UnitNumber number, presentUnit(*held->world, unit));
        GLACIS_TRY(Order own, orderOf(*order, *held->world, number));
        return held->world->give(number, std::move(own));
    });
}

bool glacisWorldStep(GlacisWorld world) {
    return guarded([=]() -> Result<> {
        GLACIS_TRY(const auto held, heldBy<HeldWorld>(world));
        held->world->step();
        while (held->vehicles.size() < held->world->tanks().size()) {
            held->vehicles.push_back(
                held->vehicles.at(matchOf(*held->world).originalOf(held->vehicles.size()).value()));
        }
        return {};
    });
}
