#pragma once

#include "editor/core/Severity.h"
#include "editor/level/units/VehicleCache.h"

namespace glacis {

/// A fault's spelling is the problem's id on the command line.
enum class LevelFault : std::uint8_t {
    MissingVehicle,
    MissingData,
    MissingRules,
    UnderWater,
    InsideProp,
    TooSteep,
    OffTerrain,
    Unreachable,
    IncompleteTrigger
};
constexpr std::array<std::string_view, 9> spellings(LevelFault) {
    return {"missing-vehicle", "missing-data", "missing-rules", "under-water",       "inside-prop",
            "too-steep",       "off-terrain",  "unreachable",   "incomplete-trigger"};
}

struct LevelFix {
    std::string label;                     ///< The label is also the name of the undo step.
    std::function<Result<>(Level&)> apply; ///< Null if the user must choose another file for the unit's vehicle.
};

struct LevelProblem {
    LevelFault fault = LevelFault::MissingData;
    Severity severity = Severity::Error;
    std::string message;
    std::optional<Vec2> atM;
    UnitId unit;
    MarkerId marker;
    std::vector<LevelFix> fixes;
};

struct CheckedLevel {
    const Level& level;
    const Terrain& ground; ///< The terrain with its roads applied.
    const VehicleCache& vehicleCache;
};

void checkLevelData(const CheckedLevel& checked, std::vector<LevelProblem>& problems);
void checkStanding(const CheckedLevel& checked, std::vector<LevelProblem>& problems);
void checkOffTerrain(const CheckedLevel& checked, std::vector<LevelProblem>& problems);
void checkTriggers(const CheckedLevel& checked, std::vector<LevelProblem>& problems);
void checkRoutes(const CheckedLevel& checked, std::vector<LevelProblem>& problems);

/// Returns the problems, errors first. If the level has objectives, the check builds its navigation mesh.
std::vector<LevelProblem> findLevelProblems(const CheckedLevel& checked);

template <typename Thing>
LevelFix fixByMoving(std::string label, std::vector<Thing> Level::* things, Id<Thing> id, const Vec2& toM) {
    return {std::move(label), [=](Level& level) {
                if (Thing* thing = findById(level.*things, id)) {
                    thing->atM = glm::round(toM * 100.0) / 100.0;
                }
                return Result<>();
            }};
}

template <typename Thing>
LevelFix fixByDeleting(std::string label, std::vector<Thing> Level::* things, Id<Thing> id) {
    return {std::move(label), [=](Level& level) {
                eraseById(level.*things, id);
                return Result<>();
            }};
}

} // namespace glacis
