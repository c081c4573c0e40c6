#include "sim/battle/TrialRun.h"

#include "sim/ballistics/Explanation.h"
#include "sim/format/Catalogue.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/Rig.h"
#include "sim/model/level/Objects.h"

namespace glacis {
namespace {

Result<ShotResult> fireProbe(const Probe& probe, const VehicleType& type) {
    const Target target = type.atRest->inPose(poseOf(type.vehicle, probe.angles));
    GLACIS_TRY(const ShotParameters parameters, loadShotParameters(probe.firing));
    return resolveShot(target, parameters, probe.ray);
}

std::optional<std::string> killFailure(std::optional<Kill> expected, Kill found) {
    return expected.value_or(found) == found ? std::nullopt
                                             : std::optional(fmt::format("expected the kill to be {}, and it was {}",
                                                                         nameOf(*expected), nameOf(found)));
}

template <typename Value>
Result<Value> makeSampleWith(const std::function<Result<Value>(const std::string&)>& make, const std::string& name) {
    return make ? make(name) : fail("\"{}\" names a sample, and this program has none. Name its file", name);
}

} // namespace

Result<Level> TrialAssets::level(const Reference<Level>& reference) {
    if (!level_ || level_->first != reference) {
        GLACIS_TRY(Level loaded, reference.file.empty() ? makeSampleWith(samples_.level, reference.builtIn)
                                                        : loadLevel(reference.file));
        GLACIS_CHECK(withContext(reference.file.string(), checkNothingIsLost(loaded)));
        put(reference, std::move(loaded));
    }
    return level_->second;
}

Result<SharedVehicleType> TrialAssets::type(const Reference<Vehicle>& reference) {
    if (const auto found = std::ranges::find(types_, reference, &decltype(types_)::value_type::first);
        found != types_.end()) {
        return found->second;
    }
    GLACIS_TRY(Vehicle vehicle, reference.file.empty() ? makeSampleWith(samples_.vehicle, reference.builtIn)
                                                       : loadVehicle(reference.file));
    GLACIS_TRY(SharedVehicleType made, withContext(reference.label(), makeVehicleType(std::move(vehicle))));
    put(reference, made);
    return made;
}

bool TrialAssets::holds(const Reference<Vehicle>& reference, const Vehicle& vehicle) const {
    const auto found = std::ranges::find(types_, reference, &decltype(types_)::value_type::first);
    return found != types_.end() && found->second->vehicle == vehicle;
}

std::string describeVerdicts(std::span<const Verdict> verdicts) {
    std::string text;
    std::size_t held = 0;
    for (const Verdict& verdict : verdicts) {
        text += verdict.failure ? fmt::format("FAILED {}: {}\n", verdict.name, *verdict.failure) : "";
        held += verdict.failure ? 0 : 1;
    }
    return text + fmt::format("{} of {} held", held, counted(verdicts.size(), "expectation"));
}

TrialUnit trialUnitOf(const Unit& unit) {
    return {unit.name,
            unit.vehicle,
            unit.atM,
            unit.headingDeg,
            unit.team,
            unit.role != UnitRole::Player ? unit.waypointsM : std::vector<Vec2>(),
            unit.role == UnitRole::Computer,
            {},
            unit.role == UnitRole::Bot ? std::optional(unit.skill) : std::nullopt};
}

Result<WorldSetup> loadWorldSetup(const Trial& trial, TrialAssets& assets) {
    if (!trial.level) {
        return fail("It has only probes, and no level to play on");
    }
    WorldSetup setup{.seed = trial.seed, .focus = trial.focus, .keepsOrders = true};
    GLACIS_TRY(setup.level, assets.level(*trial.level));
    GLACIS_TRY(setup.rules, Catalogue<Rules>::load(trial.rules.value_or(setup.level.rules)));
    std::vector<TrialUnit> units = trial.units;
    for (const Unit& unit : trial.hasLevelUnits ? setup.level.units : std::span<const Unit>()) {
        if (findByName(trial.units, unit.name) == nullptr) {
            units.push_back(trialUnitOf(unit));
        }
    }
    for (TrialUnit& unit : units) {
        GLACIS_TRY(SharedVehicleType type, withContext(unit.name, assets.type(unit.vehicle)));
        setup.units.emplace_back(std::move(unit), std::move(type));
    }
    return setup;
}

std::vector<Verdict> judgeShots(const Trial& trial, const World& world) {
    std::vector<Verdict> verdicts;
    for (const Expectation& expected : trial.expectations) {
        Verdict& verdict = verdicts.emplace_back(Verdict{fmt::format("shot {}", expected.shot)});
        if (expected.shot >= world.shots().count() || expected.shot < world.shots().first()) {
            verdict.failure = expected.shot < world.shots().first() ? "the window no longer has it. Use glacis-cli run"
                                                                    : "it was never fired";
            continue;
        }
        const FiredShot& shot = world.shots().at(expected.shot);
        if (const std::string hit = world.nameOfHit(shot); expected.hit.value_or(hit) != hit) {
            verdict.failure = fmt::format("expected to hit {}, and it hit {}{}", *expected.hit, hit,
                                          shot.isOver ? "" : " before the trial ended");
        } else if (expected.outcome.value_or(shot.outcome()) != shot.outcome()) {
            verdict.failure =
                fmt::format("expected {}, and it was {}{}", nameOf(*expected.outcome), nameOf(shot.outcome()),
                            shot.impact() != nullptr ? ". " + verdictOf(shot.impact()->shot) : "");
        } else {
            verdict.failure = killFailure(expected.kill, shot.kill());
        }
    }
    return verdicts;
}

Result<std::vector<Verdict>> judgeProbes(const Trial& trial, TrialAssets& assets) {
    std::vector<Verdict> verdicts;
    for (const Probe& probe : trial.probes) {
        GLACIS_TRY(const SharedVehicleType type, assets.type(probe.vehicle));
        GLACIS_TRY(const ShotResult shot, fireProbe(probe, *type));
        verdicts.push_back(
            {fmt::format("probe {} ({} at {} from {} m)", verdicts.size(), asUtf8(probe.firing.shell.label()),
                         type->vehicle.name, formatNumber(probe.firing.rangeM))});
        if (shot.outcome != probe.outcome) {
            verdicts.back().failure = fmt::format("expected {}, and it was {}. {}", nameOf(probe.outcome),
                                                  nameOf(shot.outcome), verdictOf(shot));
        } else {
            verdicts.back().failure = killFailure(probe.kill, shot.kill());
        }
    }
    return verdicts;
}

Result<TrialResult> runTrial(const Trial& trial, TrialAssets& assets, Progress& progress) {
    TrialResult result;
    GLACIS_TRY(result.verdicts, judgeProbes(trial, assets));
    if (!trial.level) {
        return trial.expectations.empty() ? Result<TrialResult>(std::move(result))
                                          : fail("It expects something of a shot, and has no level");
    }
    GLACIS_TRY(WorldSetup setup, loadWorldSetup(trial, assets));
    setup.keepsAllShots = true;
    GLACIS_TRY(result.world, startBattle(std::move(setup)));
    while (result.world->timeS() < trial.durationS - stepS / 2 && !progress.cancelled()) {
        result.world->step();
    }
    std::ranges::move(judgeShots(trial, *result.world), std::back_inserter(result.verdicts));
    return result;
}

Trial trialOfRun(Trial loaded, const World& world) {
    loaded.durationS = world.timeS();
    const std::vector<TrialUnit> own = loaded.units;
    for (TrialUnit& unit : loaded.units) {
        const std::optional<UnitNumber> number = world.unitNamed(unit.name);
        unit.orders = number ? world.scriptOf(*number).orders() : unit.orders;
    }
    // The units that were made for players who joined.
    for (UnitNumber unit = 0; unit < world.tanks().size(); ++unit) {
        if (const TrialUnit& plan = world.tanks()[unit].plan;
            findByName(own, plan.name) == nullptr && !loaded.hasLevelUnits && !matchOf(world).originalOf(unit)) {
            loaded.units.emplace_back(plan).orders = world.scriptOf(unit).orders();
        }
    }
    loaded.expectations.clear();
    for (std::size_t i = world.shots().first(); i < world.shots().count(); ++i) {
        if (const FiredShot& shot = world.shots().at(i); shot.isOver) {
            loaded.expectations.push_back({i, world.nameOfHit(shot), shot.outcome(),
                                           world.rules().behindArmour ? std::optional(shot.kill()) : std::nullopt});
        }
    }
    return loaded;
}

Result<Trial> trialOfShots(const Vehicle& vehicle, const Reference<Vehicle>& reference) {
    GLACIS_TRY(const SharedVehicleType type, makeVehicleType(vehicle));
    Trial trial{.name = "Shots at " + vehicle.name};
    for (const SavedShot& saved : vehicle.shots) {
        Probe& probe =
            trial.probes.emplace_back(Probe{reference, saved.ray, saved.firing, mainAnglesOf(vehicle, vehicle.pose)});
        GLACIS_TRY(const ShotResult shot, fireProbe(probe, *type));
        probe.outcome = shot.outcome;
        probe.kill = shot.aftermath ? std::optional(shot.kill()) : std::nullopt;
    }
    return trial;
}

} // namespace glacis
