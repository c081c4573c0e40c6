#include "editor/level/battles/BattleFigures.h"

namespace glacis {

std::string minutesText(double seconds) {
    const long whole = std::lround(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::vector<BattleFigure> figuresOf(const BattleResults& results) {
    const auto share = [](std::int64_t part, std::int64_t whole) {
        return whole > 0 ? fmt::format("{:.0f}%", 100.0 * static_cast<double>(part) / static_cast<double>(whole)) : "–";
    };
    const auto time = [](std::optional<double> seconds) { return seconds ? minutesText(*seconds) : "–"; };
    std::vector<BattleFigure> rows{{"Battles", std::to_string(results.battles.size())}};
    for (const int team : results.teams) {
        const WinRate wins = winRateOf(results, team);
        rows.push_back(
            {fmt::format("Team {} wins", team), fmt::format("{:.0f}% ({:.0f}–{:.0f})", wins.rate * 100,
                                                            wins.interval.min * 100, wins.interval.max * 100)});
    }
    rows.push_back({"Draws", share(drawsOf(results), std::ssize(results.battles))});
    rows.push_back({"First shot", time(medianFirstShotS(results))});
    rows.push_back({"Duration", time(medianDurationS(results))});
    rows.push_back({"Bots stuck", fmt::format("{:.1f}%", stuckShareOf(results) * 100)});
    rows.push_back({"Friendly hits", std::to_string(results.friendlyHits)});
    for (const auto& [key, tally] : results.vehicles) {
        const std::string name = fmt::format("{}: {:.14}", key.first, key.second);
        rows.push_back({name + " lost", share(tally.lost, tally.fielded)});
        rows.push_back({name + " kills",
                        fmt::format("{:.2f} each", static_cast<double>(tally.kills) /
                                                       static_cast<double>(std::max<std::int64_t>(tally.fielded, 1)))});
        rows.push_back({name + " hits", share(tally.hits, tally.shots)});
        rows.push_back({name + " gets in", share(tally.penetrations, tally.hits)});
    }
    return rows;
}

std::string describeBattle(const BattleRecord& battle) {
    constexpr std::array how{"by capture", "by elimination", "on time", "by a trigger"};
    return fmt::format("{}: {} {}, {}", battle.seed, battle.winner ? fmt::format("team {}", *battle.winner) : "a draw",
                       how[static_cast<std::size_t>(battle.ending)], minutesText(battle.durationS));
}

} // namespace glacis
