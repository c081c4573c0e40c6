#pragma once

#include "sim/battle/Match.h"
#include "sim/core/Progress.h"
#include "sim/world/World.h"

namespace glacis {

/// Makes the levels and vehicles that a trial names with no file. A game that has none leaves these empty.
struct SampleMakers {
    std::function<Result<Level>(const std::string& name)> level;
    std::function<Result<Vehicle>(const std::string& name)> vehicle;
};

/// The level and the vehicles that trials name. Each is loaded once, and one that is put here stands in for its file.
class TrialAssets {
public:
    explicit TrialAssets(SampleMakers samples = {}) : samples_(std::move(samples)) {}

    void put(const Reference<Level>& reference, Level level) { level_ = {reference, std::move(level)}; }
    void put(const Reference<Vehicle>& reference, SharedVehicleType type) {
        types_.emplace(types_.begin(), reference, std::move(type));
    }
    /// Whether exactly this vehicle is loaded under that name.
    bool holds(const Reference<Vehicle>& reference, const Vehicle& vehicle) const;

    /// A reference may name a file or a sample.
    Result<Level> level(const Reference<Level>& reference);
    Result<SharedVehicleType> type(const Reference<Vehicle>& reference);

private:
    SampleMakers samples_;
    std::optional<std::pair<Reference<Level>, Level>> level_;
    std::vector<std::pair<Reference<Vehicle>, SharedVehicleType>> types_;
};

/// Converts a level's unit for a trial. The computer's units follow their routes and return fire.
TrialUnit trialUnitOf(const Unit& unit);

/// Reads every file that the trial needs. Its own units come before the level's.
Result<WorldSetup> loadWorldSetup(const Trial& trial, TrialAssets& assets);

/// The result of one expectation or probe.
struct Verdict {
    std::string name;
    std::optional<std::string> failure;
};

/// A line for each that failed, and then a count.
std::string describeVerdicts(std::span<const Verdict> verdicts);

std::vector<Verdict> judgeShots(const Trial& trial, const World& world);
Result<std::vector<Verdict>> judgeProbes(const Trial& trial, TrialAssets& assets);

struct TrialResult {
    std::unique_ptr<World> world; ///< The world at the end. Null for a trial of probes alone.
    std::vector<Verdict> verdicts;
};

Result<TrialResult> runTrial(const Trial& trial, TrialAssets& assets, Progress& progress);

/// The trial that plays a run again, and expects of each shot what it did.
Trial trialOfRun(Trial loaded, const World& world);
/// The trial that expects of a vehicle's saved shots what they do now.
Result<Trial> trialOfShots(const Vehicle& vehicle, const Reference<Vehicle>& reference);

} // namespace glacis
