#include "app/cli/LevelCommands.h"
#include "editor/level/battles/BattleFigures.h"
#include "editor/level/battles/HeatDrawing.h"
#include "editor/play/SampleAssets.h"
#include "sim/battle/series/ResultsFile.h"
#include "sim/format/TrialFile.h"

namespace glacis::cli {

namespace {

Result<std::vector<std::uint32_t>> seedsOf(const Arguments& arguments) {
    constexpr std::size_t mostSeeds = 1'000'000;
    const std::string text = arguments.has("--seeds") ? arguments.text("--seeds") : "1-200";
    std::set<std::uint32_t> seeds;
    for (const std::string_view part : split(text, ',')) {
        std::vector<std::uint64_t> ends;
        for (const std::string_view end : split(part, '-')) {
            Arguments one;
            one.set("end", {std::string(trimmed(end))});
            ends.push_back(one.wholeNumber("end").value_or(std::nullopt).value_or(UINT64_MAX));
        }
        if (ends.empty() || ends.size() > 2 || ends.front() > ends.back() || ends.back() > UINT32_MAX) {
            return fail("--seeds: \"{}\" is not a seed or a range of them, as in 1-200", part);
        }
        if (seeds.size() + ends.back() - ends.front() >= mostSeeds) {
            return fail("--seeds: one run has at most {} battles", withThousands(mostSeeds));
        }
        for (std::uint64_t seed = ends.front(); seed <= ends.back(); ++seed) {
            seeds.insert(static_cast<std::uint32_t>(seed));
        }
    }
    return seeds.empty() ? fail("--seeds: it needs a range, as in 1-200")
                         : Result<std::vector<std::uint32_t>>({seeds.begin(), seeds.end()});
}

/// A level with its series.
struct Arena {
    Reference<Level> reference;
    Level level;
    Series series;
};

Result<Arena> loadArena(const Path& file, double limitS) {
    const Reference<Level> reference{.file = file};
    TrialAssets assets = assetsWithSamples();
    GLACIS_TRY(Series series, Series::make(reference, assets, limitS));
    return Arena{reference, assets.level(reference).value(), std::move(series)};
}

Path heatFile(const Arguments& arguments, Heat kind) {
    return fmt::format("{}-{}.png", arguments.text("--heat"), nameOf(kind));
}

Result<Report> finishBattles(const BattleResults& results, const Level* level, const Arguments& arguments) {
    Report report{.json = resultsJson(results)};
    GLACIS_CHECK(writeOutput(arguments.text("-o"), formatJson(report.json), OutputKind::Battles, arguments.replace()));
    if (arguments.has("--heat")) {
        const Terrain ground = groundOf(*level);
        for (const Heat kind : allOf<Heat>()) {
            GLACIS_CHECK(writeOutput(heatFile(arguments, kind),
                                     markedPng(encodePng(heatPicture(*level, ground, results, kind)), OutputKind::Map),
                                     OutputKind::Map, arguments.replace()));
        }
    }
    for (const BattleFigure& figure : figuresOf(results)) {
        report.text += fmt::format("{:<28}{}\n", figure.name, figure.value);
    }
    std::ranges::for_each(findingsOf(results), [&](const std::string& finding) { report.text += finding + '\n'; });
    return report;
}

Result<Report> mergeBattles(const Arguments& arguments) {
    std::optional<BattleResults> all;
    std::vector<std::string> warnings;
    for (const std::string& file : arguments.all("FILE")) {
        GLACIS_TRY(const Json json, withContext(file, readJsonFile(file)));
        GLACIS_TRY(const BattleResults results, withContext(file, readResults(json)));
        GLACIS_CHECK(all ? withContext(file, all->merge(results)) : Result<>().map([&] { all = results; }));
        if (json.contains("interrupted")) {
            warnings.push_back(
                fmt::format("{}: that run was interrupted after {}", file, counted(results.battles.size(), "battle")));
        }
    }
    std::optional<Arena> arena;
    if (arguments.has("--heat")) {
        GLACIS_CHECK(arguments.has("--level") ? Result<>() : fail("With --merge, --heat needs the --level to draw on"));
        GLACIS_TRY(arena, loadArena(arguments.text("--level"), all->limitS));
        GLACIS_CHECK(withContext(arguments.all("FILE").front(), BattleResults(arena->series.blank()).merge(*all)));
    }
    GLACIS_TRY(Report report, finishBattles(*all, arena ? &arena->level : nullptr, arguments));
    report.warnings = warnings;
    return report;
}

Result<Report> saveBattleAsTrial(const Arena& arena, const Arguments& arguments) {
    const Path output = arguments.text("-o");
    GLACIS_TRY(const auto seed, arguments.numbers("--replay", 1, limits::seed, Numbers::Whole, "a seed"));
    GLACIS_CHECK(checkDocumentName(output, trialExtension, "trial"));
    const BattleRecord battle =
        arena.series.fight(static_cast<std::uint32_t>(seed->front()), Progress())->battles.front();
    GLACIS_CHECK(saveTrial(
        battleTrial(arena.level, {.file = resolvedPath(arena.reference.file)}, battle.seed, battle.durationS), output));
    return Report{fmt::format("Wrote {}, battle {}\n", output.string(), describeBattle(battle)),
                  {{"file", output.string()}, {"state_hash", battle.stateHash}}};
}

/// The file always holds the battles that have ended, and a run that was interrupted goes on from there.
Result<Report> fightBattles(const Arena& arena, std::vector<std::uint32_t> seeds, const Arguments& arguments) {
    const Path output = arguments.text("-o");
    BattleResults results = arena.series.blank();
    if (const Result<Json> json = readJsonFile(output); json && json->contains("interrupted")) {
        const Result<BattleResults> earlier = readResults(*json);
        const auto isAsked = [&](const BattleRecord& battle) { return std::ranges::binary_search(seeds, battle.seed); };
        if ((!earlier || !std::ranges::all_of(earlier->battles, isAsked) || !results.merge(*earlier)) &&
            !arguments.has("--force")) {
            return fail(
                "{}: it holds an interrupted run of other battles. Choose another name, or replace it with --force",
                output.string());
        }
    }
    std::erase_if(seeds, [&](std::uint32_t seed) { return results.hasSeed(seed); });
    Progress progress;
    std::chrono::steady_clock::time_point nextSave;
    GLACIS_CHECK(arena.series.fightAll(seeds, progress, [&](const BattleResults& battle) -> Result<> {
        GLACIS_CHECK(results.merge(battle));
        // Where battles end faster than the file can be written, saving takes at most a fifth of the time.
        if (const auto start = std::chrono::steady_clock::now(); start >= nextSave) {
            Json json = resultsJson(results);
            json["interrupted"] = true;
            GLACIS_CHECK(withContext(output.string(), writeFileAtomically(output, formatJson(json))));
            nextSave = start + (std::chrono::steady_clock::now() - start) * 5;
        }
        return {};
    }));
    return finishBattles(results, &arena.level, arguments);
}

Result<Report> runBattle(const Arguments& arguments) {
    GLACIS_CHECK(arguments.oneOf({"--seeds", "--merge", "--replay"}, Need::Optional));
    GLACIS_CHECK(arguments.oneOf({"--duration", "--merge"}, Need::Optional));
    GLACIS_CHECK(arguments.oneOf({"--heat", "--replay"}, Need::Optional));
    if (!arguments.has("--replay")) {
        GLACIS_CHECK(checkOutputName(arguments.text("-o"), ".json"));
        GLACIS_CHECK(checkReplaceable(arguments.text("-o"), OutputKind::Battles, arguments.replace()));
    }
    for (const Heat kind : allOf<Heat>()) {
        GLACIS_CHECK(arguments.has("--heat")
                         ? checkReplaceable(heatFile(arguments, kind), OutputKind::Map, arguments.replace())
                         : Result<>());
    }
    if (arguments.has("--merge")) {
        return mergeBattles(arguments);
    }
    if (arguments.all("FILE").size() > 1 || arguments.has("--level")) {
        return fail("Give one level, or join the results of several runs with --merge");
    }
    GLACIS_TRY(const std::optional<double> limitS, arguments.number("--duration", {1, Trial::durationRangeS.max}));
    GLACIS_TRY(std::vector<std::uint32_t> seeds, seedsOf(arguments));
    GLACIS_TRY(const Arena arena, loadArena(arguments.text("FILE"), limitS.value_or(600)));
    return arguments.has("--replay") ? saveBattleAsTrial(arena, arguments)
                                     : fightBattles(arena, std::move(seeds), arguments);
}

} // namespace

Command battleCommand() {
    return {
        "battle",
        "Have a level's bots fight many battles, and report who wins and where",
        "battle village.glevel --seeds 1-200 -o results.json --heat village",
        {{"FILE", "", "A .glevel file, or with --merge the results to join", Need::Required, Takes::Several},
         {"-o,--output", "OUT.json", "The results. If it holds this run, interrupted, that goes on", Need::Required},
         {"--seeds", "A-B", "One battle for each (default: 1-200)"},
         {"--duration", "S", "The longest that a battle lasts (default: 600)"},
         {"--heat", "PREFIX", "Also draw PREFIX-presence.png, and those of deaths, firing and stuck"},
         flag("--merge", "Join the results of runs with different seeds"),
         {"--level", "LEVEL", "With --merge and --heat, the level to draw on"},
         {"--replay", "SEED", "Write that battle as a .gtrial file, to watch in the window"},
         forceOption},
        runBattle};
}

} // namespace glacis::cli
