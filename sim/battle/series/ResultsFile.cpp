#include "sim/battle/series/ResultsFile.h"

#include "sim/format/RecordJson.h"

namespace glacis {

namespace {

constexpr int battlesFormatVersion = 1;
constexpr Range tallyRange{0, 1e15};

Json battleJson(const BattleRecord& battle) {
    return {{"seed", battle.seed},
            {"winner", toJson(battle.winner)},
            {"ended_by", nameOf(battle.ending)},
            {"duration_s", battle.durationS},
            {"first_shot_s", toJson(battle.firstShotS)},
            {"state_hash", battle.stateHash}};
}

std::uint32_t readSeed(const JsonReader& json) {
    return static_cast<std::uint32_t>(json.wholeNumber(limits::seed));
}

void readBattles(const JsonReader& root, BattleResults& results) {
    std::map<std::uint32_t, BattleRecord> bySeed;
    for (const JsonReader& json : root["battles"].items()) {
        const BattleRecord battle{readSeed(json["seed"]),
                                  json["winner"].present() ? std::optional(json["winner"].integer(teamRange))
                                                           : std::nullopt,
                                  json["ended_by"].choice<MatchEnding>(),
                                  json["duration_s"].number(Trial::durationRangeS),
                                  json["first_shot_s"].optionalNumber(Trial::durationRangeS),
                                  json["state_hash"].text()};
        if (!bySeed.emplace(battle.seed, battle).second) {
            json["seed"].reject("is the seed of an earlier battle too");
        }
    }
    for (const JsonReader& json : root["stuck"].items()) {
        if (const auto battle = bySeed.find(readSeed(json["seed"])); battle != bySeed.end()) {
            battle->second.stuck.push_back(
                {json["unit"].text(), json["at"].vec2(), json["t"].number(Trial::durationRangeS)});
        } else {
            json["seed"].reject("is the seed of no battle");
        }
    }
    std::ranges::for_each(bySeed, [&](const auto& entry) { results.battles.push_back(entry.second); });
}

} // namespace

Json resultsJson(const BattleResults& results) {
    Json json{{"kind", "battles"},
              {"format_version", battlesFormatVersion},
              {"level", results.levelName},
              {"fingerprint", results.fingerprint},
              {"duration_limit_s", results.limitS}};
    json["teams"] = toJsonList(results.teams, [&](int team) {
        const WinRate wins = winRateOf(results, team);
        return Json{{"team", team},
                    {"wins", wins.wins},
                    {"win_rate", wins.rate},
                    {"interval", {wins.interval.min, wins.interval.max}}};
    });
    json["draws"] = drawsOf(results);
    json["median_duration_s"] = toJson(medianDurationS(results));
    json["median_first_shot_s"] = toJson(medianFirstShotS(results));
    json["friendly_hits"] = results.friendlyHits;
    json["findings"] = findingsOf(results);
    json["layout_findings"] = results.layoutFindings;
    json["vehicles"] = toJsonList(results.vehicles, [](const auto& entry) {
        Json own{{"team", entry.first.first}, {"vehicle", entry.first.second}};
        own.update(jsonOf(entry.second));
        return own;
    });
    json["battles"] = toJsonList(results.battles, battleJson);
    json["stuck"] = Json::array();
    for (const BattleRecord& battle : results.battles) {
        for (const BattleRecord::Stuck& stuck : battle.stuck) {
            json["stuck"].push_back(
                {{"seed", battle.seed}, {"unit", stuck.unit}, {"at", toJson(stuck.atM)}, {"t", stuck.timeS}});
        }
    }
    json["heat"]["cell_m"] = results.heatCellM;
    for (const Heat kind : allOf<Heat>()) {
        json["heat"][std::string(nameOf(kind))] =
            toJsonList(results.heatOf(kind), [](const HeatMap::value_type& entry) {
                const auto& [square, cell] = entry;
                return Json{square.x, square.z, cell.count, cell.peak, cell.seed, cell.firstS};
            });
    }
    return json;
}

Result<BattleResults> readResults(const Json& json) {
    const JsonReader root(json);
    GLACIS_CHECK(checkKindAndVersion(root, "battles", battlesFormatVersion));
    BattleResults results{.levelName = root["level"].text(),
                          .fingerprint = root["fingerprint"].text(),
                          .limitS = root["duration_limit_s"].number(Trial::durationRangeS),
                          .heatCellM = root["heat"]["cell_m"].number(limits::cellM),
                          .friendlyHits = root["friendly_hits"].wholeNumber(tallyRange)};
    readValue(root["layout_findings"], {}, {}, results.layoutFindings);
    std::ranges::for_each(root["teams"].items(),
                          [&](const JsonReader& team) { results.teams.push_back(team["team"].integer(teamRange)); });
    for (const JsonReader& vehicle : root["vehicles"].items()) {
        results.vehicles[{vehicle["team"].integer(teamRange), vehicle["vehicle"].text()}] =
            readRecord<VehicleTally>(vehicle);
    }
    readBattles(root, results);
    for (const Heat kind : allOf<Heat>()) {
        for (const JsonReader& entry : root["heat"][nameOf(kind)].items()) {
            const std::vector<JsonReader> numbers = entry.tuple(6);
            results.heat[static_cast<std::size_t>(kind)]
                        [{numbers[0].integer(limits::coordinateM), numbers[1].integer(limits::coordinateM)}] = {
                numbers[2].wholeNumber(tallyRange), numbers[3].wholeNumber(tallyRange), readSeed(numbers[4]),
                numbers[5].wholeNumber(tallyRange)};
        }
    }
    return root.finish(std::move(results));
}

} // namespace glacis
