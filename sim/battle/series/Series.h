#pragma once

#include "sim/battle/TrialRun.h"
#include "sim/battle/series/Results.h"

namespace glacis {

/// The trial that plays a level's battle with that seed. A bot drives the player's unit, and the computer's units of
/// any team that has no bot.
Trial battleTrial(const Level& level, const Reference<Level>& reference, std::uint32_t seed, double durationS);

/// A level that is ready to have any number of battles fought on it.
class Series {
public:
    /// Fails for a level on which no match can be fought.
    static Result<Series> make(const Reference<Level>& level, TrialAssets& assets, double limitS);

    /// Results that have no battle yet.
    const BattleResults& blank() const { return blank_; }
    /// Returns nothing if it is cancelled. Any number of threads may call it.
    std::optional<BattleResults> fight(std::uint32_t seed, const Progress& progress) const;
    /// Fights on every core, and hands on each battle as it ends, one at a time. It stops if that fails.
    Result<> fightAll(std::span<const std::uint32_t> seeds, Progress& progress,
                      const std::function<Result<>(const BattleResults&)>& take) const;

private:
    Series() = default;

    WorldSetup setup_;
    std::shared_ptr<const Battlefield> field_;
    BattleResults blank_;
};

} // namespace glacis
