#include "sim/battle/Match.h"

#include "sim/battle/Crew.h"
#include "sim/battle/bots/Bot.h"
#include "sim/battle/navigation/Reach.h"
#include "sim/model/level/Grading.h"
#include "sim/model/level/Objects.h"

namespace glacis {

namespace {

bool isFighting(const Tank& tank) {
    return !tank.state.wreckedAtS && tank.plan.team != 0;
}

/// Such a building may have a way through, so its floor stays on the mesh even where it has no way out.
bool isInImportedBuilding(const Terrain& ground, const Vec2& pointM) {
    bool isInside = false;
    forEachStructure(ground, ground.samplesAround(pointM, 1), [&](const Structure& structure) {
        if (structure.role == Structure::Role::Building && !structure.isGenerated) {
            const Bounds boundsM = structure.kind.shape->boundsM.transformed(structure.placement());
            isInside = isInside || boundsM.contains(atHeight(pointM, boundsM.centre().y));
        }
    });
    return isInside;
}

} // namespace

Result<std::unique_ptr<World>> startBattle(WorldSetup setup) {
    const auto field =
        std::make_shared<const Battlefield>(setup.level, setup.ground ? *setup.ground : groundOf(setup.level));
    return startBattleOn(field, std::move(setup));
}

Result<std::unique_ptr<World>> startBattleOn(const std::shared_ptr<const Battlefield>& field, WorldSetup setup) {
    setup.ground = field->ground;
    std::ranges::stable_sort(setup.units, {}, [](const auto& unit) { return unit.first.entersS; });
    const auto firstLate = std::ranges::find_if(setup.units, [](const auto& unit) { return unit.first.entersS > 0; });
    const Match::Latecomers latecomers(firstLate, setup.units.end());
    setup.units.erase(firstLate, setup.units.end());
    for (const auto& [plan, type] : latecomers) {
        GLACIS_CHECK(heightAt(field->ground, plan.atM) ? Result<>() : fail("{} is off the terrain", plan.name));
    }
    setup.expectsMoreUnits = setup.expectsMoreUnits || !latecomers.empty() ||
                             std::ranges::count(setup.level.triggers, TriggerAction::SendIn, &Trigger::action) > 0;
    GLACIS_TRY(std::unique_ptr<World> world, World::make(std::move(setup)));
    world->setReferee(std::make_unique<Match>(field, latecomers));
    for (UnitNumber unit = 0; unit < world->tanks().size(); ++unit) {
        matchOf(*world).enlist(*world, unit);
    }
    return world;
}

std::optional<NavPoint> placeOf(const World& world, const Tank& tank, const NavMesh& mesh) {
    constexpr double strayM = 30;
    const Vec3 footM =
        tank.state.hull.point(tank.type->chassisM.centre() * Vec3(1, 0, 1) + axisY * tank.type->chassisM.min.y);
    const double aboveM = std::max(footM.y - groundPointAt(world.ground(), onMap(footM)).y, 0.0);
    const std::optional<NavPoint> under = mesh.nearest(onMap(footM), 3, {}, aboveM);
    return under ? under : mesh.nearest(onMap(footM), strayM, {}, aboveM);
}

void Match::enlist(World& world, UnitNumber unit) {
    const Tank& tank = world.tanks()[unit];
    if (tank.plan.botSkill) {
        isOn_ = true;
        field_->sight();
        world.addController(unit, makeBot(*this, world, unit));
    } else if (tank.plan.returnsFire || !tank.plan.waypointsM.empty()) {
        world.addController(unit, makeCrew(*this));
    }
    // So that the first step is not held up.
    if (tank.plan.botSkill || !tank.plan.waypointsM.empty()) {
        pathfinderFor(*tank.type);
    }
}

Pathfinder& Match::pathfinderFor(const VehicleType& type) {
    Pathfinder*& own = byType_[&type];
    if (own == nullptr) {
        const std::shared_ptr<const NavMesh> mesh = field_->meshFor(type);
        own = &pathfinders_.try_emplace(mesh.get(), mesh).first->second;
    }
    return *own;
}

std::optional<UnitNumber> Match::originalOf(UnitNumber unit) const {
    return originals_.contains(unit) ? std::optional(originals_.at(unit)) : std::nullopt;
}

void Match::countUnits(const World& world) {
    std::vector<TeamScore>& teams = standing_.teams;
    std::ranges::for_each(teams, [](TeamScore& score) { score.unitsLeft = 0; });
    for (const Tank& tank : world.tanks()) {
        if (isFighting(tank)) {
            const auto place = std::ranges::lower_bound(teams, tank.plan.team, {}, &TeamScore::team);
            ++(place != teams.end() && place->team == tank.plan.team ? place : teams.insert(place, {tank.plan.team}))
                  ->unitsLeft;
        }
    }
}

/// A team does not score on an objective that is its own, but keeps others from doing so.
void Match::countHolding(const World& world, double seconds) {
    for (const Marker& marker : field_->level.markers) {
        if (marker.kind != MarkerKind::Objective) {
            continue;
        }
        std::set<int> present;
        for (const Tank& tank : world.tanks()) {
            if (isFighting(tank) && isWithin(marker, onMap(tank.state.hull.translation))) {
                present.insert(tank.plan.team);
            }
        }
        if (present.size() == 1 && *present.begin() != marker.team) {
            std::ranges::find(standing_.teams, *present.begin(), &TeamScore::team)->heldS += seconds;
        }
    }
}

bool Match::isSetOff(const World& world, const Trigger& trigger) const {
    const auto isMeant = [&](const Tank& tank) { return trigger.byTeam == 0 || tank.plan.team == trigger.byTeam; };
    const Marker* zone = findById(field_->level.markers, trigger.zone);
    switch (trigger.cause) {
    case TriggerCause::Time:
        return world.timeS() >= trigger.timeS;
    case TriggerCause::Enter:
        return zone != nullptr && std::ranges::any_of(world.tanks(), [&](const Tank& tank) {
                   return isMeant(tank) && isFighting(tank) && isWithin(*zone, onMap(tank.state.hull.translation));
               });
    case TriggerCause::Kill:
        return std::ranges::count_if(world.tanks(), [&](const Tank& tank) {
                   return isMeant(tank) && tank.state.wreckedAtS && !tank.isRemoved;
               }) >= trigger.losses;
    }
    return false;
}

std::optional<Vec2> Match::freePlaceNear(const World& world, const VehicleType& type, const Vec2& pointM) {
    const double apartM = type.chassisM.size().z * 1.6;
    const NavMesh& mesh = pathfinderFor(type).mesh();
    const auto onSpiral = [](int turn) { return towardHeading(turn * goldenAngleDeg) * (std::sqrt(turn) * 4); };
    const auto isIndoors = [&](const NavPoint& point) { return isInImportedBuilding(world.ground(), point.atM); };
    std::optional<NavPoint> middle = mesh.nearest(pointM, 100);
    for (int turn = 1; middle && isIndoors(*middle) && turn < 2000; ++turn) {
        middle = mesh.nearest(pointM + onSpiral(turn), 100);
    }
    for (int turn = 0; middle && turn < 2000; ++turn) {
        const Vec2 atM = middle->atM + onSpiral(turn);
        const auto isTaken = [&](const Tank& tank) {
            return !tank.isRemoved && glm::distance(onMap(tank.state.hull.translation), atM) < apartM;
        };
        const auto isDrivable = [&](GridPoint side) {
            return mesh.nearest(atM + side.vec() * 2.0, 0.1, middle->sameRegion()).has_value();
        };
        if (std::ranges::none_of(world.tanks(), isTaken) && std::ranges::all_of(gridSides, isDrivable)) {
            return atM;
        }
    }
    return std::nullopt;
}

void Match::sendIn(World& world, const Trigger& trigger, const Marker& place) {
    const Unit* named = findById(field_->level.units, trigger.like);
    const auto first =
        std::ranges::find_if(world.tanks(), [&](const Tank& tank) { return tank.plan.team == trigger.team; });
    const UnitNumber original =
        (named != nullptr ? world.unitNamed(named->name) : std::nullopt)
            .value_or(first != world.tanks().end() ? static_cast<UnitNumber>(first - world.tanks().begin()) : 0);
    const SharedVehicleType type = world.tanks()[original].type;
    const TrialUnit like = world.tanks()[original].plan;
    for (std::uint32_t sent = 1; sent <= trigger.count; ++sent) {
        const std::optional<Vec2> atM = freePlaceNear(world, *type, place.atM);
        if (!atM) {
            return;
        }
        std::string name = fmt::format("{} {}", trigger.name, sent);
        while (world.unitNamed(name)) {
            name += '+';
        }
        if (const Result<UnitNumber> unit = world.add({.name = name,
                                                       .vehicle = like.vehicle,
                                                       .atM = *atM,
                                                       .headingDeg = place.headingDeg,
                                                       .team = trigger.team,
                                                       .botSkill = like.botSkill.value_or(usualSkill)},
                                                      type)) {
            originals_[*unit] = original;
            enlist(world, *unit);
        }
    }
}

void Match::followHandOvers(World& world) {
    for (const UnitNumber unit : world.handedOver()) {
        isOn_ = true;
        if (world.tanks()[unit].player.empty()) {
            world.addController(unit, makeBot(*this, world, unit));
        }
    }
}

void Match::admitLatecomers(World& world) {
    for (; entered_ < latecomers_.size() && latecomers_[entered_].first.entersS < world.timeS() + stepS / 2;
         ++entered_) {
        auto& [plan, type] = latecomers_[entered_];
        std::vector<Order> orders = std::exchange(plan.orders, {});
        Result<> entered = world.add(plan, type).map([&](UnitNumber unit) { enlist(world, unit); });
        for (Order& order : orders) {
            entered = entered ? world.schedule(world.tanks().size() - 1, std::move(order)) : entered;
        }
        if (!entered) {
            world.warn(fmt::format("{}: {}", plan.name, entered.error().message));
        }
    }
}

void Match::act(World& world, const Trigger& trigger) {
    const Marker* place = findById(field_->level.markers, trigger.place);
    if (trigger.action == TriggerAction::End) {
        end(world, MatchEnding::Trigger, trigger.team != 0 ? std::optional(trigger.team) : std::nullopt);
    } else if (trigger.action == TriggerAction::Order) {
        orders_[trigger.team] = place;
    } else if (place != nullptr) {
        sendIn(world, trigger, *place);
    }
}

bool Match::awaitsReinforcements(int team) const {
    return std::ranges::any_of(field_->level.triggers, [&](const Trigger& trigger) {
        return trigger.cause == TriggerCause::Time && trigger.action == TriggerAction::SendIn && trigger.team == team &&
               !spent_.contains(&trigger);
    });
}

void Match::end(const World& world, MatchEnding ending, std::optional<int> winner) {
    if (!standing_.ending) {
        std::tie(standing_.ending, standing_.endedAtS, standing_.winner) = std::tuple(ending, world.timeS(), winner);
    }
}

/// A team that has kept its own objective wins, and otherwise the one that has held objectives longest, or has most
/// units left.
void Match::callTime(const World& world) {
    std::set<int> owners;
    for (const Marker& marker : field_->level.markers) {
        if (marker.kind == MarkerKind::Objective) {
            owners.insert(marker.team);
        }
    }
    const std::vector<TeamScore>& teams = standing_.teams;
    const auto rankOf = [](const TeamScore& score) { return std::pair(score.heldS, score.unitsLeft); };
    const auto best = std::ranges::max_element(teams, {}, rankOf);
    const bool isAhead = teams.size() > 1 && std::ranges::count(teams, rankOf(*best), rankOf) == 1;
    end(world, MatchEnding::TimeLimit,
        owners.size() == 1 && *owners.begin() != 0 ? std::optional(*owners.begin())
        : isAhead                                  ? std::optional(best->team)
                                                   : std::nullopt);
}

void Match::judge(World& world) {
    followHandOvers(world);
    applyRules(world);
    admitLatecomers(world);
}

void Match::applyRules(World& world) {
    constexpr std::uint64_t stepsBetween = 30;
    if (!isOn_ || standing_.ending || (world.steps() % stepsBetween != 0 && world.steps() != 1)) {
        return;
    }
    const MatchRules& rules = field_->level.match;
    for (const Trigger& trigger : field_->level.triggers) {
        if (!spent_.contains(&trigger) && isSetOff(world, trigger)) {
            spent_.insert(&trigger);
            act(world, trigger);
        }
    }
    countUnits(world);
    countHolding(world, world.steps() > 1 ? stepsBetween * stepS : 0);
    std::vector<int> holders;
    std::vector<int> left;
    for (const TeamScore& score : standing_.teams) {
        if (score.heldS >= rules.captureS) {
            holders.push_back(score.team);
        }
        if (score.unitsLeft > 0 || awaitsReinforcements(score.team)) {
            left.push_back(score.team);
        }
    }
    const auto soleOf = [](const std::vector<int>& teams) {
        return teams.size() == 1 ? std::optional(teams[0]) : std::nullopt;
    };
    if (!holders.empty()) {
        end(world, MatchEnding::Capture, soleOf(holders));
    } else if (standing_.teams.size() > 1 && left.size() < (rules.endsByElimination ? 2 : 1)) {
        end(world, MatchEnding::Elimination, soleOf(left));
    } else if (world.timeS() >= rules.timeLimitS) {
        callTime(world);
    }
}

} // namespace glacis
