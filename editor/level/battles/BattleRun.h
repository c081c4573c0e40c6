#pragma once

#include "sim/battle/series/Series.h"

namespace glacis {

/// Some battles, and all that is needed to fight any of them again.
struct BattleRun {
    Level level;
    std::uint64_t revision = 0; ///< Of the document, when the level was taken from it.
    TrialAssets assets;         ///< Holds its vehicles.
    BattleResults results;
};
using SharedBattleRun = std::shared_ptr<const BattleRun>;

/// A battle to replay, perhaps from just before something happened at a place.
struct BattleMoment {
    SharedBattleRun run;
    std::uint32_t seed = 0;
    double timeS = 0;
    std::optional<Vec2> atM;
};

/// The battle in which the most happened near a point.
inline std::optional<BattleMoment> momentNear(const SharedBattleRun& run, Heat kind, const Vec2& pointM,
                                              double reachM) {
    const HeatMap::value_type* spot =
        run ? hotSpotNear(run->results, kind, pointM, std::max(reachM, run->results.heatCellM)) : nullptr;
    return spot == nullptr
               ? std::nullopt
               : std::optional(BattleMoment{run, spot->second.seed, static_cast<double>(spot->second.firstS),
                                            (spot->first.vec() + 0.5) * run->results.heatCellM});
}

} // namespace glacis
