#include "sim/api/godot/Methods.h"

#include "glacis/Basics.h"

#include <fmt/format.h>

#include <algorithm>

namespace glacis::godot {

namespace {

using sim::detail::listed;

template <typename Entry>
std::span<const Entry> spanOf(const Entry* first, std::int32_t count) {
    return {first, static_cast<std::size_t>(count)};
}

/// Takes a path, and perhaps a dictionary of files' contents by their paths.
template <auto Load>
Variant load(const Arguments& given) {
    const Variant keys = given[1].call("keys");
    std::vector<std::string> paths;
    std::vector<GlacisFile> files;
    paths.reserve(static_cast<std::size_t>(keys.size()));
    for (std::int64_t i = 0; i < keys.size(); ++i) {
        const std::string_view bytes = given[1][keys[i]].bytes();
        files.push_back({paths.emplace_back(keys[i].text()).c_str(), bytes.data(), bytes.size()});
    }
    return Load(given[0].text().c_str(), files.empty() ? nullptr : files.data(),
                static_cast<std::int32_t>(files.size()))
        .id;
}

Variant vehicleInfo(const Arguments& given) {
    const GlacisVehicleInfo* info = glacisVehicleInfo(given.handle<GlacisVehicle>(0));
    const auto part = [](const GlacisPartInfo& own) {
        return Variant::dictionary(
            {{"name", own.name}, {"role", own.role}, {"id", own.id}, {"parent", own.parent}, {"pivot", own.pivotM}});
    };
    const auto weapon = [](const GlacisWeaponInfo& own) {
        return Variant::dictionary({{"name", own.name}, {"reload_s", own.reloadS}, {"shell_count", own.shellCount}});
    };
    const auto box = [](const GlacisBoxInfo& own) {
        return Variant::dictionary(
            {{"name", own.name}, {"kind", own.kind}, {"crew_role", own.crewRole}, {"hit_points", own.hitPoints}});
    };
    return info == nullptr
               ? Variant()
               : Variant::dictionary({{"name", info->name},
                                      {"parts", Variant::array(spanOf(info->parts, info->partCount), part)},
                                      {"weapons", Variant::array(spanOf(info->weapons, info->weaponCount), weapon)},
                                      {"boxes", Variant::array(spanOf(info->boxes, info->boxCount), box)},
                                      {"hit_points", info->hitPoints},
                                      {"low", info->lowM},
                                      {"high", info->highM}});
}

/// It destroys the handle.
Variant describeShot(GlacisShot handle) {
    const sim::detail::Shared<GlacisShot> owner(handle);
    const GlacisShotInfo* shot = handle.id != 0 ? glacisShotInfo(handle) : nullptr;
    const auto layer = [](const GlacisLayer& own) {
        return Variant::dictionary({{"name", own.name},
                                    {"point", own.pointM},
                                    {"normal", own.normal},
                                    {"angle_deg", own.angleDeg},
                                    {"nominal_mm", own.nominalMm},
                                    {"effective_mm", own.effectiveMm},
                                    {"penetration_mm", own.penetrationMm}});
    };
    return shot == nullptr
               ? Variant()
               : Variant::dictionary(
                     {{"verdict", shot->verdict},
                      {"outcome", glacisOutcomeName(shot->outcome)},
                      {"kill", glacisKillName(shot->kill)},
                      {"chance", shot->chance},
                      {"damage", shot->damage},
                      {"layers", Variant::array(spanOf(shot->layers, shot->layerCount), layer)},
                      {"damaged", Variant::array(spanOf(shot->damaged, shot->damagedCount), std::identity())}});
}

Variant vehicleShoot(const Arguments& given) {
    const Variant line = given[3];
    const GlacisProbe probe{line["from"].vector(),    line["direction"].vector(),
                            line["range_m"].number(), line["turret_deg"].number(),
                            line["gun_deg"].number(), static_cast<std::uint64_t>(line["seed"].integer()),
                            !line["seed"].isNil()};
    return describeShot(glacisVehicleShoot(given.handle<GlacisVehicle>(0), given.handle<GlacisShell>(1),
                                           given.handle<GlacisRules>(2), &probe));
}

/// A unit's place is two floats and not a Vector3, which would round it and so change the run.
Variant levelInfo(const Arguments& given) {
    const GlacisLevelInfo* info = glacisLevelInfo(given.handle<GlacisLevel>(0));
    const auto place = [](const GlacisVec3& atM) { return Variant::array(std::array{atM.x, atM.z}, std::identity()); };
    const auto unit = [&](const GlacisLevelUnit& own) {
        return Variant::dictionary(
            {{"name", own.def.name},
             {"at", place(own.def.atM)},
             {"heading_deg", own.def.headingDeg},
             {"team", own.def.team},
             {"waypoints", Variant::array(spanOf(own.def.waypointsM, own.def.waypointCount), place)},
             {"returns_fire", own.def.returnsFire},
             {"is_bot", own.def.isBot},
             {"skill", own.def.skill},
             {"vehicle", *own.vehiclePath != '\0' ? own.vehiclePath : own.sample},
             {"is_player", own.isPlayer}});
    };
    return info == nullptr ? Variant()
                           : Variant::dictionary({{"name", info->name},
                                                  {"units", Variant::array(spanOf(info->units, info->unitCount), unit)},
                                                  {"columns", info->columns},
                                                  {"rows", info->rows},
                                                  {"cell_m", info->cellM},
                                                  {"north_west", info->northWestM}});
}

Variant levelHeight(const Arguments& given) {
    double heightM = 0;
    return glacisLevelHeight(given.handle<GlacisLevel>(0), given[1].number(), given[2].number(), &heightM) ? heightM
                                                                                                           : Variant();
}

Variant levelHeights(const Arguments& given) {
    const auto level = given.handle<GlacisLevel>(0);
    const GlacisLevelInfo* info = glacisLevelInfo(level);
    const std::size_t count =
        info != nullptr ? static_cast<std::size_t>(info->columns) * static_cast<std::size_t>(info->rows) : 0;
    return Variant::floats(count, [&](float* heightsM) { glacisLevelHeights(level, heightsM, count); });
}

constexpr std::array struckNames{"nothing", "unit", "terrain", "water", "tree", "prop", "building"};

Variant levelLook(const Arguments& given) {
    GlacisSight sight{};
    return !glacisLevelLook(given.handle<GlacisLevel>(0), given[1].vector(), given[2].vector(), &sight)
               ? Variant()
               : Variant::dictionary(
                     {{"clear_m", sight.clearM}, {"blocker", struckNames[sight.blocker]}, {"trees", sight.trees}});
}

/// Takes the level, the rules or 0, and a seed or -1.
Variant worldCreate(const Arguments& given) {
    const std::int64_t seed = given[2].isNil() ? -1 : given[2].integer();
    const GlacisWorldDef def{given.handle<GlacisRules>(1), static_cast<std::uint32_t>(seed), seed >= 0};
    return glacisWorldCreate(given.handle<GlacisLevel>(0), &def).id;
}

Variant worldAddUnit(const Arguments& given) {
    const Variant start = given[2];
    const auto place = [](const Variant& at) { return GlacisVec3{at[0].number(), 0, at[1].number()}; };
    const std::string name = start["name"].text();
    std::vector<GlacisVec3> route(static_cast<std::size_t>(start["waypoints"].size()));
    for (std::size_t i = 0; i < route.size(); ++i) {
        route[i] = place(start["waypoints"][std::uint64_t{i}]);
    }
    const GlacisUnitDef def{name.c_str(),
                            place(start["at"]),
                            start["heading_deg"].number(),
                            route.data(),
                            static_cast<std::int32_t>(route.size()),
                            static_cast<std::int32_t>(start["team"].integer()),
                            start["returns_fire"].flag(),
                            start["is_bot"].flag(),
                            !start["skill"].isNil(),
                            start["skill"].number()};
    return glacisWorldAddUnit(given.handle<GlacisWorld>(0), given.handle<GlacisVehicle>(1), &def);
}

/// The order's "aim" is a unit's number, a point, or false for nothing.
Variant worldGive(const Arguments& given) {
    const Variant asked = given[2];
    const Variant aim = asked["aim"];
    const auto shell = [&](const char* key) { return GlacisShell{static_cast<std::uint64_t>(asked[key].integer())}; };
    const GlacisOrder order{asked["throttle"].number(),
                            asked["steer"].number(),
                            aim.vector(),
                            shell("load"),
                            shell("fire"),
                            aim.isNil()                   ? GlacisAimAsBefore
                            : aim.type() == Type::Int     ? GlacisAimAtUnit
                            : aim.type() == Type::Vector3 ? GlacisAimAtPoint
                                                          : GlacisAimNowhere,
                            static_cast<std::int32_t>(aim.integer()),
                            static_cast<std::int32_t>(asked["weapon"].integer()),
                            !asked["throttle"].isNil(),
                            !asked["steer"].isNil()};
    return glacisWorldGive(given.handle<GlacisWorld>(0), given.index(1), &order);
}

/// Returns the step's events.
Variant worldStep(const Arguments& given) {
    constexpr std::array kinds{"firing", "armour_hit", "ground_hit", "splash", "splinters",
                               "creak",  "crash",      "wreck",      "burst",  "drowning"};
    glacisWorldStep(given.handle<GlacisWorld>(0));
    return Variant::array(listed<GlacisEvent>(glacisWorldEvents, given.handle<GlacisWorld>(0)),
                          [&](const GlacisEvent& event) {
                              return Variant::dictionary({{"kind", kinds[event.kind]},
                                                          {"at", event.atM},
                                                          {"direction", event.direction},
                                                          {"unit", event.unit},
                                                          {"shell", event.shell},
                                                          {"is_bullet", event.isBullet}});
                          });
}

Variant worldStateHash(const Arguments& given) {
    std::uint64_t hash = 0;
    return glacisWorldStateHash(given.handle<GlacisWorld>(0), &hash) ? fmt::format("{:016x}", hash).c_str() : Variant();
}

/// Nil unless a match is on.
Variant worldMatch(const Arguments& given) {
    constexpr std::array endings{"", "capture", "elimination", "time-limit", "trigger"};
    const auto world = given.handle<GlacisWorld>(0);
    const auto team = [](const GlacisTeamScore& own) {
        return Variant::dictionary({{"team", own.team}, {"units_left", own.unitsLeft}, {"held_s", own.heldS}});
    };
    GlacisMatch match{};
    return !glacisWorldMatch(world, &match) || !match.isOn
               ? Variant()
               : Variant::dictionary(
                     {{"time_limit_s", match.timeLimitS},
                      {"capture_s", match.captureS},
                      {"ending", endings[match.ending]},
                      {"winner", match.winner},
                      {"teams", Variant::array(listed<GlacisTeamScore>(glacisWorldTeams, world), team)}});
}

Variant worldUnitCount(const Arguments& given) {
    GlacisWorldInfo info{};
    glacisWorldInfo(given.handle<GlacisWorld>(0), &info);
    return info.unitCount;
}

Variant worldUnit(const Arguments& given) {
    GlacisUnitState state{};
    return !glacisWorldUnit(given.handle<GlacisWorld>(0), given.index(1), &state)
               ? Variant()
               : Variant::dictionary({{"transform", state.hull},
                                      {"velocity", state.velocityMps},
                                      {"turret_deg", state.turretDeg},
                                      {"gun_deg", state.gunDeg},
                                      {"hit_points", state.hitPoints},
                                      {"kill", glacisKillName(state.kill)},
                                      {"is_destroyed", state.isDestroyed},
                                      {"team", state.team},
                                      {"copy_of", state.copyOf}});
}

template <typename Entry, typename Fill>
std::vector<Entry> ofUnit(Fill fill, const Arguments& given) {
    return listed<Entry>(fill, given.handle<GlacisWorld>(0), given.index(1));
}

Variant worldWeapons(const Arguments& given) {
    return Variant::array(ofUnit<GlacisWeaponState>(glacisWorldWeapons, given), [](const GlacisWeaponState& own) {
        return Variant::dictionary({{"muzzle", own.muzzleM},
                                    {"direction", own.direction},
                                    {"reload_s", own.reloadS},
                                    {"rounds_left", own.roundsLeft},
                                    {"can_fire", own.canFire}});
    });
}

Variant worldBoxes(const Arguments& given) {
    return Variant::array(ofUnit<GlacisBoxState>(glacisWorldBoxes, given), [](const GlacisBoxState& own) {
        return Variant::dictionary(
            {{"hit_points", own.hitPoints}, {"is_broken", own.isBroken}, {"is_burning", own.isBurning}});
    });
}

/// As the buffer of a MultiMesh.
Variant worldTrackLinks(const Arguments& given) {
    const std::vector<GlacisTransform> links = ofUnit<GlacisTransform>(glacisWorldTrackLinks, given);
    return Variant::floats(links.size() * 12, [&](float* next) {
        std::ranges::for_each(links,
                              [&](const GlacisTransform& link) { next = std::ranges::copy(rowsOf(link), next).out; });
    });
}

Variant worldMovedProps(const Arguments& given) {
    return Variant::array(
        listed<GlacisMovedProp>(glacisWorldMovedProps, given.handle<GlacisWorld>(0)), [](const GlacisMovedProp& own) {
            return Variant::dictionary({{"kind", own.kind}, {"stood_at", own.stoodAtM}, {"transform", own.placement}});
        });
}

Variant worldShell(const Arguments& given) {
    GlacisFiredShell shell{};
    return !glacisWorldShell(given.handle<GlacisWorld>(0), given[1].integer(), &shell)
               ? Variant()
               : Variant::dictionary({{"position", shell.positionM},
                                      {"velocity", shell.velocityMps},
                                      {"range_m", shell.rangeM},
                                      {"struck", struckNames[shell.struck]},
                                      {"shooter", shell.shooter},
                                      {"weapon", shell.weapon},
                                      {"victim", shell.victim},
                                      {"is_flying", shell.isFlying}});
}

constexpr auto allMethods = std::to_array<Method>({
    {"last_error", [](const Arguments&) -> Variant { return glacisLastError(); }},
    {"destroy",
     [](const Arguments& given) {
         glacisDestroy(given.handle<std::uint64_t>(0));
         return Variant();
     }},
    {"vehicle_load", load<glacisVehicleLoad>},
    {"level_load", load<glacisLevelLoad>},
    {"shell_load", load<glacisShellLoad>},
    {"rules_load", load<glacisRulesLoad>},
    {"shell_name", [](const Arguments& given) -> Variant { return glacisShellName(given.handle<GlacisShell>(0)); }},
    {"vehicle_info", vehicleInfo},
    {"vehicle_shell",
     [](const Arguments& given) -> Variant {
         return glacisVehicleShell(given.handle<GlacisVehicle>(0), given.index(1), given.index(2)).id;
     }},
    {"vehicle_shoot", vehicleShoot},
    {"level_info", levelInfo},
    {"level_height", levelHeight},
    {"level_heights", levelHeights},
    {"level_look", levelLook},
    {"world_create", worldCreate},
    {"world_add_unit", worldAddUnit},
    {"world_remove_unit",
     [](const Arguments& given) -> Variant {
         return glacisWorldRemoveUnit(given.handle<GlacisWorld>(0), given.index(1));
     }},
    {"world_set_focus",
     [](const Arguments& given) -> Variant {
         return glacisWorldSetFocus(given.handle<GlacisWorld>(0), given.index(1));
     }},
    {"world_give", worldGive},
    {"world_step", worldStep},
    {"world_state_hash", worldStateHash},
    {"world_match", worldMatch},
    {"world_unit_count", worldUnitCount},
    {"world_unit_name",
     [](const Arguments& given) -> Variant {
         return glacisWorldUnitName(given.handle<GlacisWorld>(0), given.index(1));
     }},
    {"world_unit", worldUnit},
    {"world_weapons", worldWeapons},
    {"world_boxes", worldBoxes},
    {"world_parts",
     [](const Arguments& given) {
         return Variant::array(ofUnit<GlacisTransform>(glacisWorldParts, given), std::identity());
     }},
    {"world_track_links", worldTrackLinks},
    {"world_moved_props", worldMovedProps},
    {"world_shell", worldShell},
    {"world_shot",
     [](const Arguments& given) {
         return describeShot(glacisWorldShot(given.handle<GlacisWorld>(0), given[1].integer()));
     }},
});

} // namespace

std::span<const Method> methods() {
    return allMethods;
}

} // namespace glacis::godot
