#pragma once

#include "sim/battle/Match.h"

namespace glacis {

struct BattleRecord {
    struct Stuck {
        std::string unit;
        Vec2 atM{0};
        double timeS = 0;
    };

    std::uint32_t seed = 0;
    std::optional<int> winner;
    MatchEnding ending = MatchEnding::TimeLimit;
    double durationS = 0;
    std::optional<double> firstShotS;
    std::string stateHash;
    std::vector<Stuck> stuck;
};

/// Sums over all the units of one vehicle in one team. They are whole numbers, so that runs merge exactly.
struct VehicleTally {
    std::int64_t fielded = 0;
    std::int64_t lost = 0;
    std::int64_t kills = 0;
    std::int64_t shots = 0; ///< Bullets are not counted.
    std::int64_t hits = 0;
    std::int64_t penetrations = 0;

    static void fields(auto declare) {
        const auto count = [](std::string_view key) { return Field{key}.in("", {0, 1e15}); };
        declare(&VehicleTally::fielded, count("fielded"));
        declare(&VehicleTally::lost, count("lost"));
        declare(&VehicleTally::kills, count("kills"));
        declare(&VehicleTally::shots, count("shots"));
        declare(&VehicleTally::hits, count("hits"));
        declare(&VehicleTally::penetrations, count("penetrations"));
    }
};

enum class Heat : std::uint8_t { Presence, Deaths, Firing, Stuck };
constexpr std::array<std::string_view, 4> spellings(Heat) {
    return {"presence", "deaths", "firing", "stuck"};
}

/// How often something happened in a square, and the battle in which it happened there most.
struct HeatCell {
    std::int64_t count = 0;
    std::int64_t peak = 0;
    std::uint32_t seed = 0;
    std::int64_t firstS = 0; ///< When it first did in that battle.
};
using HeatMap = std::map<GridPoint, HeatCell>;

/// What some battles on one level came to.
struct BattleResults {
    std::string levelName;
    std::string fingerprint; ///< Of the level, its vehicles and its rules.
    double limitS = 0;
    std::vector<int> teams;
    std::vector<std::string> layoutFindings; ///< What is lopsided about the level itself.
    double heatCellM = 8;

    std::vector<BattleRecord> battles;                            ///< In order of seed.
    std::map<std::pair<int, std::string>, VehicleTally> vehicles; ///< By team and name.
    std::array<HeatMap, enumCount<Heat>> heat;
    std::int64_t friendlyHits = 0;

    const HeatMap& heatOf(Heat kind) const { return heat[static_cast<std::size_t>(kind)]; }
    bool hasSeed(std::uint32_t seed) const {
        return std::ranges::binary_search(battles, seed, {}, &BattleRecord::seed);
    }
    /// The order of merging has no bearing on the result. Fails, and changes nothing, for battles of another level or
    /// with a seed that is here already.
    Result<> merge(const BattleResults& more);
};

struct WinRate {
    std::size_t wins = 0;
    double rate = 0;
    Range interval{0, 1}; ///< Wilson's, at 95%.
};
WinRate winRateOf(const BattleResults& results, int team);
inline std::ptrdiff_t drawsOf(const BattleResults& results) {
    return std::ranges::count(results.battles, std::optional<int>(), &BattleRecord::winner);
}

/// Each is nothing if there was no such battle.
std::optional<double> medianDurationS(const BattleResults& results);
std::optional<double> medianFirstShotS(const BattleResults& results);
/// Of all the bots of all the battles, the share that was ever stuck.
double stuckShareOf(const BattleResults& results);
/// The square within reach of a point in which the most happened, or null.
const HeatMap::value_type* hotSpotNear(const BattleResults& results, Heat kind, const Vec2& pointM, double reachM);

/// What is lopsided, in sentences.
std::vector<std::string> findingsOf(const BattleResults& results);

} // namespace glacis
