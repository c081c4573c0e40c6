#include "sim/api/Calls.h"
#include "sim/api/Handles.h"
#include "sim/battle/Match.h"

namespace glacis::api {
namespace {

static_assert(GlacisStruckBuilding == static_cast<int>(Struck::Building) &&
              GlacisEndingTrigger == static_cast<int>(MatchEnding::Trigger) + 1 &&
              GlacisEventDrowning == static_cast<int>(WorldEvent::Kind::Drowning));

/// Each calls `read`, which returns a Result, with what the handle and the number name.
template <typename Read>
auto readWorld(GlacisWorld world, Read read) {
    return guarded(
        [&] { return heldBy<HeldWorld>(world).and_then([&](const auto& held) { return read(*held->world); }); });
}

template <typename Read>
auto readUnit(GlacisWorld world, std::int32_t unit, Read read) {
    return guarded([&] {
        return heldBy<HeldWorld>(world).and_then([&](const auto& held) {
            return checkedIndex(unit, held->vehicles.size(), "unit").and_then([&](UnitNumber number) {
                return read(*held->world, held->world->tanks()[number], held->vehicles[number]->animation);
            });
        });
    });
}

template <typename Read>
auto readShell(GlacisWorld world, std::int64_t shell, Read read) {
    return readWorld(world, [&](const World& own) -> std::invoke_result_t<Read, const FiredShot&> {
        GLACIS_TRY(const std::size_t number, checkedIndex(shell, own.shots().count(), "shell"));
        return number < own.shots().first() ? fail("The world has forgotten that shell") : read(own.shots().at(number));
    });
}

template <typename Value>
Result<> store(const Value& value, Value* place) {
    return checkNotNull({place}).map([&] { *place = value; });
}

} // namespace

} // namespace glacis::api

using namespace glacis;
using namespace glacis::api;

bool glacisWorldInfo(GlacisWorld world, GlacisWorldInfo* info) {
    return readWorld(world, [=](const World& own) {
        return store({own.timeS(), static_cast<std::int64_t>(own.shots().count()),
                      static_cast<std::int64_t>(own.shots().first()), countOf(own.tanks()), countOf(own.warnings())},
                     info);
    });
}

bool glacisWorldMatch(GlacisWorld world, GlacisMatch* match) {
    return readWorld(world, [=](const World& own) {
        const Standing& standing = matchOf(own).standing();
        return store({own.level().match.timeLimitS, own.level().match.captureS,
                      static_cast<GlacisEnding>(standing.ending ? static_cast<int>(*standing.ending) + 1 : 0),
                      standing.winner.value_or(0), matchOf(own).isOn()},
                     match);
    });
}

const char* glacisWorldUnitName(GlacisWorld world, std::int32_t unit) {
    return readUnit(world, unit, [](const World&, const Tank& tank, const Animation&) {
        return Result<const char*>(tank.plan.name.c_str());
    });
}

bool glacisWorldStateHash(GlacisWorld world, std::uint64_t* hash) {
    return readWorld(world, [=](const World& own) { return store(own.stateHash(), hash); });
}

const char* glacisWorldWarning(GlacisWorld world, std::int32_t index) {
    return readWorld(world, [=](const World& own) {
        return checkedIndex(index, own.warnings().size(), "warning").map([&](std::size_t place) {
            return own.warnings()[place].c_str();
        });
    });
}

bool glacisWorldUnit(GlacisWorld world, std::int32_t unit, GlacisUnitState* state) {
    return readUnit(world, unit, [=](const World& own, const Tank& tank, const Animation&) {
        const MainAngles angles = mainAnglesOf(tank.type->vehicle, tank.state.pose);
        const std::optional<UnitNumber> original = matchOf(own).originalOf(static_cast<UnitNumber>(unit));
        return store({outward(tank.state.hull.matrix()), outward(tank.state.velocityMps), angles.turretDeg,
                      angles.gunDeg, tank.state.hitPoints, tank.chassis.runM()[1], tank.chassis.runM()[0],
                      static_cast<GlacisKill>(tank.damage.kill(tank.type->vehicle, own.rules())), tank.plan.team,
                      tank.state.wreckedAtS.has_value(), tank.isRemoved,
                      original ? static_cast<std::int32_t>(*original) : -1},
                     state);
    });
}

bool glacisWorldShell(GlacisWorld world, std::int64_t shell, GlacisFiredShell* state) {
    return readShell(world, shell, [=](const FiredShot& shot) {
        return store({outward(shot.path.back().positionM), outward(shot.path.back().velocityMps), shot.rangeM(),
                      static_cast<GlacisStruck>(shot.struck()), static_cast<std::int32_t>(shot.shooter),
                      static_cast<std::int32_t>(shot.weapon),
                      shot.impact() != nullptr ? static_cast<std::int32_t>(shot.hit()->victim) : -1, !shot.isOver},
                     state);
    });
}

GlacisShot glacisWorldShot(GlacisWorld world, std::int64_t shell) {
    return readShell(world, shell, [](const FiredShot& shot) -> Result<GlacisShot> {
        return handleFor(shot.impact() != nullptr ? shot.impact()->shot : ShotResult{});
    });
}

std::int32_t glacisWorldTeams(GlacisWorld world, GlacisTeamScore* teams, std::int32_t capacity) {
    return readWorld(world, [=](const World& own) {
        std::vector<GlacisTeamScore> all;
        for (const TeamScore& score : matchOf(own).standing().teams) {
            all.push_back({score.heldS, score.team, static_cast<std::int32_t>(score.unitsLeft)});
        }
        return fillIn(all, teams, capacity);
    });
}

std::int32_t glacisWorldEvents(GlacisWorld world, GlacisEvent* events, std::int32_t capacity) {
    return readWorld(world, [=](const World& own) {
        std::vector<GlacisEvent> all;
        for (const WorldEvent& event : own.events()) {
            all.push_back({outward(event.at.origin), outward(event.at.direction),
                           event.shot ? static_cast<std::int64_t>(*event.shot) : -1,
                           static_cast<GlacisEventKind>(event.kind),
                           event.unit ? static_cast<std::int32_t>(*event.unit) : -1, event.isBullet});
        }
        return fillIn(all, events, capacity);
    });
}

std::int32_t glacisWorldWeapons(GlacisWorld world, std::int32_t unit, GlacisWeaponState* weapons,
                                std::int32_t capacity) {
    return readUnit(world, unit, [=](const World&, const Tank& tank, const Animation&) {
        std::vector<GlacisWeaponState> all;
        all.reserve(tank.state.weapons.size());
        for (const WeaponState& weapon : tank.state.weapons) {
            all.push_back({outward(weapon.bore.origin), outward(weapon.bore.direction), weapon.reloadS,
                           weapon.roundsLeft ? static_cast<std::int32_t>(*weapon.roundsLeft) : -1,
                           !tank.state.wreckedAtS && tank.damage.canFire(all.size())});
        }
        return fillIn(all, weapons, capacity);
    });
}

std::int32_t glacisWorldBoxes(GlacisWorld world, std::int32_t unit, GlacisBoxState* boxes, std::int32_t capacity) {
    return readUnit(world, unit, [=](const World&, const Tank& tank, const Animation&) {
        std::vector<GlacisBoxState> all;
        for (const Box& box : tank.type->vehicle.boxes) {
            all.push_back({std::max(box.hitPoints - tank.damage.condition.takenBy(box.id), 0.0),
                           tank.damage.condition.isBroken(box),
                           std::ranges::count(tank.damage.fires, box.id, &Damage::Fire::box) > 0});
        }
        return fillIn(all, boxes, capacity);
    });
}

std::int32_t glacisWorldParts(GlacisWorld world, std::int32_t unit, GlacisTransform* parts, std::int32_t capacity) {
    return readUnit(world, unit, [=](const World& own, const Tank& tank, const Animation& animation) {
        const PartTransforms posed = animation.parts(frameOf(tank), own.timeS());
        std::vector<GlacisTransform> all;
        for (const Part& part : tank.type->vehicle.parts) {
            all.push_back(outward((posed[part.id] * Transform{Mat3(1), part.pivotM}).matrix()));
        }
        return fillIn(all, parts, capacity);
    });
}

std::int32_t glacisWorldTrackLinks(GlacisWorld world, std::int32_t unit, GlacisTransform* links,
                                   std::int32_t capacity) {
    return readUnit(world, unit, [=](const World&, const Tank& tank, const Animation& animation) {
        const UnitFrame frame = frameOf(tank);
        std::vector<GlacisTransform> all;
        for (const TrackPath& track : animation.tracks()) {
            for (const Mat4& link : track.pieces(frame.risesM, frame.runM[track.isLeft() ? 1 : 0])) {
                all.push_back(outward(link));
            }
        }
        return fillIn(all, links, capacity);
    });
}

std::int32_t glacisWorldMovedProps(GlacisWorld world, GlacisMovedProp* props, std::int32_t capacity) {
    return readWorld(world, [=](const World& own) {
        std::vector<GlacisMovedProp> all;
        for (const PropBody* prop : own.movedProps()) {
            all.push_back({prop->kind->name.c_str(), outward(prop->standing.translation), outward(prop->placement())});
        }
        return fillIn(all, props, capacity);
    });
}

std::int32_t glacisWorldVictims(GlacisWorld world, std::int64_t shell, std::int32_t* units, std::int32_t capacity) {
    return readShell(world, shell, [=](const FiredShot& shot) {
        std::vector<std::int32_t> all;
        for (const ShotEvent& event : shot.events) {
            if (event.what == Struck::Unit) {
                all.push_back(static_cast<std::int32_t>(event.victim));
            }
        }
        return fillIn(all, units, capacity);
    });
}
