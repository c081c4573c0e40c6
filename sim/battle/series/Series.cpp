#include "sim/battle/series/Series.h"

#include "sim/battle/LevelHash.h"
#include "sim/battle/series/Layout.h"
#include "sim/format/Catalogue.h"
#include "sim/format/DefinitionFormat.h"
#include "sim/format/RecordJson.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/VehicleJson.h"
#include "sim/model/level/Grading.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace glacis {

namespace {

Result<std::string> fingerprintOfBattle(const WorldSetup& setup, const Terrain& ground) {
    const Level& level = setup.level;
    Hasher hasher;
    hasher.addGroundSettings(level);
    for (const GridPoint place : ground.chunks.places()) {
        hasher.add(place);
        hasher.addChunk(*ground.chunks.at(place));
    }
    hasher.addText(Json{jsonOf(level.markers), jsonOf(level.match), jsonOf(level.triggers), jsonOf(level.wind),
                        definitionJson(setup.rules)}
                       .dump());
    std::map<const VehicleType*, std::string> vehicles;
    for (const auto& [plan, type] : setup.units) {
        if (!vehicles.contains(type.get())) {
            GLACIS_TRY(Vehicle vehicle, withContext(plan.name, selfContained(type->vehicle)));
            vehicle.source = {};
            BlobSet unused;
            vehicles[type.get()] = fingerprintOf(writeVehicle(vehicle, {}, unused).dump());
        }
        hasher.addText(Json{plan.name, vehicles[type.get()], toJson(plan.atM), plan.headingDeg, plan.team,
                            jsonOf(plan.waypointsM), toJson(plan.botSkill)}
                           .dump());
    }
    return fmt::format("{:016x}", hasher.value());
}

/// Keeps the account of one battle as it is fought.
class Scorer {
public:
    Scorer(const World& world, BattleResults blank) : world_(world), results_(std::move(blank)) {
        record_.seed = *world.seed();
    }

    void noteStep() {
        for (const WorldEvent& event : world_.events()) {
            if (event.unit) {
                note(event, world_.tanks()[*event.unit]);
            }
        }
        if (world_.steps() % static_cast<int>(stepsPerS) != 0) {
            return;
        }
        for (const Tank& tank : world_.tanks()) {
            if (!tank.state.wreckedAtS && tank.plan.team != 0) {
                warm(Heat::Presence, onMap(tank.centreM()), world_.timeS());
            }
        }
    }

    BattleResults finish() {
        const Match& match = matchOf(world_);
        for (const Tank& tank : world_.tanks()) {
            if (tank.plan.team != 0) {
                ++tallyOf(tank).fielded;
            }
        }
        for (const Sticking& sticking : match.stickings()) {
            record_.stuck.push_back(
                {world_.tanks()[sticking.unit].plan.name, glm::round(sticking.atM * 10.0) / 10.0, sticking.timeS});
            warm(Heat::Stuck, sticking.atM, sticking.timeS);
        }
        record_.winner = match.standing().winner;
        record_.ending = *match.standing().ending;
        record_.durationS = world_.timeS();
        record_.stateHash = fmt::format("{:016x}", world_.stateHash());
        results_.battles = {record_};
        return results_;
    }

private:
    VehicleTally& tallyOf(const Tank& tank) { return results_.vehicles[{tank.plan.team, tank.type->vehicle.name}]; }

    void warm(Heat kind, const Vec2& atM, double timeS) {
        HeatCell& cell =
            results_.heat[static_cast<std::size_t>(kind)]
                .try_emplace(roundedDown(atM / results_.heatCellM), HeatCell{0, 0, record_.seed, std::llround(timeS)})
                .first->second;
        cell.peak = ++cell.count;
    }

    void note(const WorldEvent& event, const Tank& tank) {
        using enum WorldEvent::Kind;
        if (event.kind == Firing) {
            record_.firstShotS = record_.firstShotS.value_or(event.timeS);
            if (!event.isBullet) {
                ++tallyOf(tank).shots;
                warm(Heat::Firing, onMap(tank.centreM()), event.timeS);
            }
        } else if (event.kind == ArmourHit && tank.state.wreckedAtS.value_or(infinity) >= event.timeS &&
                   tank.plan.team != 0) {
            const FiredShot& shot = world_.shots().at(*event.shot);
            const Tank& shooter = world_.tanks()[shot.shooter];
            if (shooter.plan.team == tank.plan.team) {
                ++results_.friendlyHits;
                return;
            }
            attackers_[*event.unit] = shot.shooter;
            if (!event.isBullet && shot.hit()->victim == *event.unit) {
                ++tallyOf(shooter).hits;
                tallyOf(shooter).penetrations += shot.outcome() == Outcome::Penetration ? 1 : 0;
            }
        } else if ((event.kind == Wreck || event.kind == Drowning) && tank.plan.team != 0) {
            ++tallyOf(tank).lost;
            warm(Heat::Deaths, onMap(tank.centreM()), event.timeS);
            if (event.kind == Wreck && attackers_.contains(*event.unit)) {
                ++tallyOf(world_.tanks()[attackers_[*event.unit]]).kills;
            }
        }
    }

    const World& world_;
    BattleResults results_;
    BattleRecord record_;
    std::map<UnitNumber, UnitNumber> attackers_; ///< The last enemy to hit each unit.
};

} // namespace

Trial battleTrial(const Level& level, const Reference<Level>& reference, std::uint32_t seed, double durationS) {
    Trial trial{.name = fmt::format("{}, battle {}", level.name, seed),
                .level = reference,
                .durationS = durationS,
                .seed = seed,
                .hasLevelUnits = false};
    std::set<int> teamsWithBots;
    for (const Unit& unit : level.units) {
        teamsWithBots.insert(unit.role == UnitRole::Bot ? unit.team : 0);
    }
    for (Unit unit : level.units) {
        if (unit.team != 0 && (unit.role == UnitRole::Player ||
                               (unit.role == UnitRole::Computer && !teamsWithBots.contains(unit.team)))) {
            unit.role = UnitRole::Bot;
        }
        trial.units.push_back(trialUnitOf(unit));
    }
    return trial;
}

Result<Series> Series::make(const Reference<Level>& level, TrialAssets& assets, double limitS) {
    GLACIS_TRY(const Level loaded, assets.level(level));
    Series series;
    const auto prepare = [&]() -> Result<> {
        GLACIS_TRY(series.setup_, loadWorldSetup(battleTrial(loaded, level, 0, limitS), assets));
        series.setup_.keepsOrders = false;
        series.field_ = std::make_shared<const Battlefield>(loaded, groundOf(loaded));
        GLACIS_TRY(const std::unique_ptr<World> world, startBattleOn(series.field_, series.setup_));
        GLACIS_CHECK(checkFightable(*world));
        GLACIS_CHECK(matchOf(*world).isOn() ? Result<>() : fail("a battle needs bots, and all its units are targets"));
        BattleResults& blank = series.blank_;
        blank = {.levelName = loaded.name, .limitS = limitS, .layoutFindings = describeLayout(*world)};
        GLACIS_TRY(blank.fingerprint, fingerprintOfBattle(series.setup_, series.field_->ground));
        std::set<int> teams;
        std::ranges::for_each(loaded.units, [&](const Unit& unit) { teams.insert(unit.team); });
        blank.teams.assign(teams.upper_bound(0), teams.end());
        const Vec3 sizeM = series.field_->ground.boundsM().size();
        blank.heatCellM = std::clamp(std::exp2(std::round(std::log2(std::max(sizeM.x, sizeM.z) / 200))), 4.0, 16.0);
        return {};
    };
    GLACIS_CHECK(withContext(level.file.empty() ? loaded.name : level.file.string(), prepare()));
    return series;
}

std::optional<BattleResults> Series::fight(std::uint32_t seed, const Progress& progress) const {
    WorldSetup setup = setup_;
    setup.seed = seed;
    // The same setup has been started once already.
    const std::unique_ptr<World> world = startBattleOn(field_, std::move(setup)).value();
    Match& match = matchOf(*world);
    Scorer scorer(*world, blank_);
    while (!match.standing().ending) {
        if (progress.cancelled()) {
            return std::nullopt;
        }
        world->step();
        scorer.noteStep();
        if (world->timeS() >= blank_.limitS - stepS / 2) {
            match.callTime(*world);
        }
    }
    return scorer.finish();
}

Result<> Series::fightAll(std::span<const std::uint32_t> seeds, Progress& progress,
                          const std::function<Result<>(const BattleResults&)>& take) const {
    std::atomic<std::size_t> next = 0;
    std::size_t done = 0;
    std::mutex mutex;
    Result<> result;
    // Each core takes the next seed, so that the battles end roughly in order.
    tbb::parallel_for(
        0, tbb::this_task_arena::max_concurrency(),
        [&](int) {
            for (std::size_t index = next++; index < seeds.size() && !progress.cancelled(); index = next++) {
                const std::optional<BattleResults> battle =
                    tbb::this_task_arena::isolate([&] { return fight(seeds[index], progress); });
                const std::scoped_lock lock(mutex);
                if (battle && result) {
                    result = take(*battle);
                    ++done;
                    progress.report(fmt::format("Battle {} of {}", done, seeds.size()),
                                    static_cast<double>(done) / static_cast<double>(seeds.size()));
                }
                if (!result) {
                    progress.cancel();
                }
            }
        },
        tbb::simple_partitioner());
    return result;
}

} // namespace glacis
