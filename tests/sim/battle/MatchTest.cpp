#include "editor/level/units/UnitEdits.h"
#include "editor/play/SampleAssets.h"
#include "sim/battle/series/Series.h"
#include "tests/support/Testing.h"
#include "tests/support/Worlds.h"

namespace glacis::test {

class MatchTest : public QObject {
    Q_OBJECT

    static void addBot(Level& level, int team, const Vec2& atM, double headingDeg, double skill = usualSkill) {
        addUnit(level, {.vehicle = {"t-34-85"},
                        .role = UnitRole::Bot,
                        .team = team,
                        .atM = atM,
                        .headingDeg = headingDeg,
                        .skill = skill})
            .value();
    }
    static MarkerId addObjective(Level& level, const Vec2& atM) {
        return addMarker(level,
                         {.kind = MarkerKind::Objective, .shape = ZoneShape::Circle, .atM = atM, .sizeM = Vec2(40)});
    }
    static void addBlock(Level& level, const Vec2& lowM, const Vec2& highM) {
        level.buildings.push_back({.id = level.newId<Building>(),
                                   .name = std::to_string(level.buildings.size()),
                                   .pointsM = {lowM, {highM.x, lowM.y}, highM, {lowM.x, highM.y}}});
    }
    /// Two a side, with a building that hides each side from the other.
    static Level mirrored(double skill = usualSkill, double otherSkill = usualSkill) {
        Level level = fieldOf(256);
        for (const double xM : {110.0, 146.0}) {
            addBot(level, 1, {xM, 236}, 0, skill);
            addBot(level, 2, {xM, 20}, 180, otherSkill);
        }
        addBlock(level, {100, 180}, {156, 190});
        addBlock(level, {100, 66}, {156, 76});
        addObjective(level, {128, 128});
        level.match.captureS = 15;
        return level;
    }
    /// A bot, and an enemy that stands out of sight behind a building.
    static Level lone() {
        Level level = fieldOf(256);
        addBot(level, 1, {128, 230}, 0);
        addUnit(level, {.vehicle = {"t-34-85"}, .role = UnitRole::Target, .team = 2, .atM = {128, 10}}).value();
        addBlock(level, {-5, 25}, {261, 35});
        return level;
    }
    static Result<Series> seriesOn(const Level& level) {
        TrialAssets assets = assetsWithSamples();
        assets.put(Reference<Level>{"field"}, level);
        return Series::make({"field"}, assets, 600);
    }
    static BattleResults fought(const Level& level, std::uint32_t count) {
        const Series series = seriesOn(level).value();
        BattleResults results = series.blank();
        std::vector<std::uint32_t> seeds;
        std::ranges::copy(std::views::iota(1U, count + 1), std::back_inserter(seeds));
        Progress progress;
        series.fightAll(seeds, progress, [&](const BattleResults& battle) { return results.merge(battle); });
        return results;
    }
    static std::unique_ptr<World> startedOn(const Level& level, std::uint32_t seed) {
        TrialAssets assets = assetsWithSamples();
        assets.put(Reference<Level>{"field"}, level);
        return loadWorldSetup(battleTrial(level, {"field"}, seed, 600), assets).and_then(startBattle).value();
    }
    static std::unique_ptr<World> playedOut(const Level& level) {
        std::unique_ptr<World> world = startedOn(level, 1);
        while (!matchOf(*world).standing().ending) {
            world->step();
        }
        return world;
    }

private Q_SLOTS:
    void aMirroredMapIsFair() {
        const BattleResults results = fought(mirrored(), 200);
        QVERIFY(winRateOf(results, 1).interval.contains(0.5));
        QVERIFY(winRateOf(results, 2).interval.contains(0.5));
        QVERIFY(results.layoutFindings.empty());
        QCOMPARE(results.friendlyHits, 0);
        QVERIFY(stuckShareOf(results) < 0.01);
    }

    void theMoreSkilledSideWins() {
        Level level = mirrored(1, 0);
        level.match.captureS = 600;
        QVERIFY(winRateOf(fought(level, 40), 1).interval.min > 0.5);
    }

    void botsInTheValleyDoNotStickOrShootFriends() {
        const BattleResults results = fought(makeSampleLevel(SampleLevel::Valley), 12);
        QVERIFY(stuckShareOf(results) < 0.01);
        QCOMPARE(results.friendlyHits, 0);
        QVERIFY(medianFirstShotS(results).has_value());
    }

    void botsAmongHousesDoNotFireAtWalls() {
        Level level = fieldOf(256);
        GridRect::ofSize(6, 4).forEach([&](GridPoint block) {
            const Vec2 lowM = Vec2(20 + block.z % 2 * 14, 58) + block.vec() * Vec2(36, 42);
            addBlock(level, lowM, lowM + 14.0);
        });
        for (const double xM : {60.0, 105.0, 150.0, 195.0}) {
            addBot(level, 1, {xM, 236}, 0);
            addBot(level, 2, {xM, 20}, 180);
        }
        addObjective(level, {128, 128});
        level.match.captureS = 60;
        int shots = 0;
        for (std::uint32_t seed = 1; seed <= 8; ++seed) {
            const std::unique_ptr<World> world = startedOn(level, seed);
            while (!matchOf(*world).standing().ending) {
                world->step();
                for (const WorldEvent& event : world->events()) {
                    if (event.kind != WorldEvent::Kind::Firing) {
                        continue;
                    }
                    ++shots;
                    const WeaponState& weapon =
                        world->tanks()[*event.unit].state.weapons[world->shots().at(*event.shot).weapon];
                    const double rangeM =
                        glm::distance(weapon.bore.origin, world->tanks()[weapon.target.value()].centreM());
                    // Each metre of the line of fire, as far as the target's hull. It may graze a corner.
                    for (int alongM = 0; alongM < rangeM - 4; ++alongM) {
                        const Vec2 atM = onMap(weapon.bore.at(alongM));
                        QVERIFY(std::ranges::none_of(level.buildings, [&](const Building& house) {
                            return glm::clamp(atM, house.pointsM[0] + 0.3, house.pointsM[2] - 0.3) == atM;
                        }));
                    }
                }
            }
        }
        QVERIFY(shots > 100);
    }

    void anIntervalIsWilsons() {
        // Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263.
        BattleResults results;
        results.battles.resize(263);
        std::ranges::for_each(std::span(results.battles).first(81), [](BattleRecord& battle) { battle.winner = 1; });
        VERIFY_NEAR(winRateOf(results, 1).interval.min, 0.2553, 1e-4);
        VERIFY_NEAR(winRateOf(results, 1).interval.max, 0.3662, 1e-4);
    }

    void aBotCapturesAndHoldsItsFireAtWhatItCannotSee() {
        Level level = lone();
        const MarkerId zone = addObjective(level, {128, 128});
        level.match.captureS = 20;
        const std::unique_ptr<World> world = playedOut(level);
        QCOMPARE(matchOf(*world).standing().ending, MatchEnding::Capture);
        QCOMPARE(matchOf(*world).standing().winner, 1);
        QVERIFY(findById(level.markers, zone)->contains(onMap(world->tanks()[0].centreM())));
        QCOMPARE(world->shots().count(), 0U);
    }

    void timeRunsOut() {
        Level level = lone();
        level.match.timeLimitS = 5;
        const Standing standing = matchOf(*playedOut(level)).standing();
        QCOMPARE(standing.ending, MatchEnding::TimeLimit);
        QCOMPARE(standing.endedAtS, 5.0);
        QVERIFY(!standing.winner);
        addBot(level, 1, {100, 230}, 0);
        QCOMPARE(matchOf(*playedOut(level)).standing().winner, 1);
    }

    void triggersSendInOrderAndEnd() {
        Level level = lone();
        const MarkerId gate = addMarker(
            level, {.kind = MarkerKind::Other, .shape = ZoneShape::Circle, .atM = {30, 200}, .sizeM = Vec2(30)});
        const MarkerId exit = addMarker(
            level, {.kind = MarkerKind::Other, .shape = ZoneShape::Circle, .atM = {230, 70}, .sizeM = Vec2(30)});
        // They must not be put inside it.
        addBlock(level, {15, 185}, {45, 215});
        level.triggers = {{.name = "Help", .timeS = 2, .place = gate, .count = 3},
                          {.name = "Go", .timeS = 3, .action = TriggerAction::Order, .place = exit},
                          {.name = "Out",
                           .cause = TriggerCause::Enter,
                           .zone = exit,
                           .byTeam = 1,
                           .action = TriggerAction::End,
                           .team = 2}};
        const std::unique_ptr<World> world = playedOut(level);
        QCOMPARE(world->tanks().size(), 5U);
        QCOMPARE(world->tanks()[4].plan.name, "Help 3");
        QVERIFY(!encloses(level.buildings.back().pointsM, world->tanks()[2].plan.atM));
        QCOMPARE(matchOf(*world).standing().ending, MatchEnding::Trigger);
        QCOMPARE(matchOf(*world).standing().winner, 2);
    }

    void aKillSetsOffATrigger() {
        Level level = mirrored();
        level.match.captureS = 600;
        level.triggers = {
            {.name = "First blood", .cause = TriggerCause::Kill, .action = TriggerAction::End, .team = 0}};
        const Standing standing = matchOf(*playedOut(level)).standing();
        QCOMPARE(standing.ending, MatchEnding::Trigger);
        QCOMPARE(standing.teams[0].unitsLeft + standing.teams[1].unitsLeft, 3U);
    }

    void whatIsLopsidedIsSaid() {
        Level level = fieldOf(256);
        addBot(level, 1, {128, 236}, 0);
        addBot(level, 2, {128, 20}, 180);
        addObjective(level, {128, 176});
        const std::string said = fmt::to_string(fmt::join(seriesOn(level).value().blank().layoutFindings, " "));
        QVERIFY2(said.find("Team 1's spawn can be shot from team 2's") != std::string::npos, said.c_str());
        QVERIFY2(said.find("Team 1 has the shorter drive to Objective") != std::string::npos, said.c_str());
    }
};

GLACIS_TEST(MatchTest);

} // namespace glacis::test

#include "MatchTest.moc"
