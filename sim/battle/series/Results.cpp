#include "sim/battle/series/Results.h"

namespace glacis {

namespace {

std::optional<double> medianOfAll(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? std::nullopt
                          : std::optional((values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2);
}

std::string percentText(double share) {
    return fmt::format("{:.0f}%", share * 100);
}

} // namespace

Result<> BattleResults::merge(const BattleResults& more) {
    if (more.fingerprint != fingerprint) {
        return fail("its battles were fought on a different level, or with different vehicles or rules{}",
                    more.levelName != levelName ? fmt::format(" (\"{}\", not \"{}\")", more.levelName, levelName) : "");
    }
    if (more.limitS != limitS) {
        return fail("its battles had a different duration: at most {} s, not {} s", more.limitS, limitS);
    }
    for (const BattleRecord& battle : more.battles) {
        GLACIS_CHECK(hasSeed(battle.seed) ? fail("its seeds overlap those before it: both have seed {}", battle.seed)
                                          : Result<>());
    }
    for (const BattleRecord& battle : more.battles) {
        battles.insert(std::ranges::upper_bound(battles, battle.seed, {}, &BattleRecord::seed), battle);
    }
    for (const auto& [key, tally] : more.vehicles) {
        VehicleTally::fields([&own = vehicles[key], &added = tally](std::int64_t VehicleTally::* member, const Field&) {
            own.*member += added.*member;
        });
    }
    for (std::size_t kind = 0; kind < heat.size(); ++kind) {
        for (const auto& [square, added] : more.heat[kind]) {
            HeatCell& own = heat[kind][square];
            const std::int64_t count = own.count + added.count;
            own = std::pair(added.peak, own.seed) > std::pair(own.peak, added.seed) ? added : own;
            own.count = count;
        }
    }
    friendlyHits += more.friendlyHits;
    return {};
}

WinRate winRateOf(const BattleResults& results, int team) {
    constexpr double z = 1.959964;
    const auto wins = static_cast<std::size_t>(std::ranges::count(results.battles, team, &BattleRecord::winner));
    const auto count = static_cast<double>(results.battles.size());
    if (count == 0) {
        return {};
    }
    const double rate = static_cast<double>(wins) / count;
    const double middle = (rate + z * z / (2 * count)) / (1 + z * z / count);
    const double half = z * std::sqrt(rate * (1 - rate) / count + z * z / (4 * count * count)) / (1 + z * z / count);
    return {wins, rate, {std::clamp(middle - half, 0.0, rate), std::clamp(middle + half, rate, 1.0)}};
}

std::optional<double> medianDurationS(const BattleResults& results) {
    std::vector<double> timesS;
    std::ranges::transform(results.battles, std::back_inserter(timesS), &BattleRecord::durationS);
    return medianOfAll(timesS);
}

std::optional<double> medianFirstShotS(const BattleResults& results) {
    std::vector<double> timesS;
    for (const BattleRecord& battle : results.battles) {
        if (battle.firstShotS) {
            timesS.push_back(*battle.firstShotS);
        }
    }
    return medianOfAll(timesS);
}

double stuckShareOf(const BattleResults& results) {
    std::set<std::pair<std::uint32_t, std::string>> stuck;
    for (const BattleRecord& battle : results.battles) {
        std::ranges::for_each(battle.stuck,
                              [&](const BattleRecord::Stuck& each) { stuck.emplace(battle.seed, each.unit); });
    }
    std::int64_t fielded = 0;
    std::ranges::for_each(results.vehicles, [&](const auto& each) { fielded += each.second.fielded; });
    return fielded > 0 ? static_cast<double>(stuck.size()) / static_cast<double>(fielded) : 0;
}

const HeatMap::value_type* hotSpotNear(const BattleResults& results, Heat kind, const Vec2& pointM, double reachM) {
    const HeatMap::value_type* best = nullptr;
    for (const HeatMap::value_type& cell : results.heatOf(kind)) {
        if (glm::distance((cell.first.vec() + 0.5) * results.heatCellM, pointM) <= reachM &&
            (best == nullptr || cell.second.count > best->second.count)) {
            best = &cell;
        }
    }
    return best;
}

std::vector<std::string> findingsOf(const BattleResults& results) {
    std::vector<std::string> findings;
    const auto count = static_cast<double>(results.battles.size());
    const auto draws = static_cast<double>(drawsOf(results));
    const double fairShare = (count - draws) / std::max(count, 1.0) / static_cast<double>(results.teams.size());
    for (const int team : results.teams) {
        if (const WinRate wins = winRateOf(results, team); wins.interval.min > fairShare && wins.wins > 0) {
            findings.push_back(fmt::format("Team {} wins {} of the battles, which is too many to be luck.", team,
                                           percentText(wins.rate)));
        }
    }
    findings.insert(findings.end(), results.layoutFindings.begin(), results.layoutFindings.end());
    if (draws > count / 5) {
        findings.push_back(fmt::format("{} of the battles have no winner.", percentText(draws / count)));
    }
    if (const std::optional<double> firstS = medianFirstShotS(results); count > 0 && (!firstS || *firstS < 15)) {
        findings.push_back(firstS ? fmt::format("The first shot comes after only {:.0f} s.", *firstS)
                                  : "No shot is ever fired.");
    }
    if (const HeatMap::value_type* worst = hotSpotNear(results, Heat::Stuck, {}, infinity)) {
        const Vec2 atM = (worst->first.vec() + 0.5) * results.heatCellM;
        findings.push_back(fmt::format("{:.1f}% of the bots get stuck, most often near {:.0f}, {:.0f}.",
                                       stuckShareOf(results) * 100, atM.x, atM.y));
    }
    return findings;
}

} // namespace glacis
