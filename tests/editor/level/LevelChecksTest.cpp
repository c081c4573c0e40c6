#include "editor/level/LevelProblem.h"
#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/objects/Scatter.h"
#include "editor/level/samples/SampleLevels.h"
#include "editor/level/units/UnitEdits.h"
#include "sim/model/level/Grading.h"
#include "sim/model/level/Sight.h"
#include "tests/support/Levels.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class LevelChecksTest : public QObject {
    Q_OBJECT

    VehicleCache vehicleCache_;

    std::vector<LevelProblem> problemsOf(const Level& level) {
        vehicleCache_.loadFor(level);
        return findLevelProblems({level, groundOf(level), vehicleCache_});
    }

    /// The level has that fault alone, and each of its fixes leaves none.
    void expectFixable(const Level& level, LevelFault fault) {
        const std::vector<LevelProblem> problems = problemsOf(level);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].fault, fault);
        QVERIFY(!problems[0].fixes.empty());
        for (const LevelFix& fix : problems[0].fixes) {
            Level fixed = level;
            VERIFY_OK(fix.apply(fixed));
            QVERIFY2(problemsOf(fixed).empty(), fix.label.c_str());
        }
    }

    static Level withUnit(Level level, const Vec2& atM) {
        addUnit(level, {.vehicle = {"t-34-85"}, .atM = atM}).value();
        return level;
    }

    static Level withRoute(Level level, const Vec2& spawnM, const Vec2& objectiveM) {
        addMarker(level, {.kind = MarkerKind::Spawn, .atM = spawnM});
        addMarker(level, {.kind = MarkerKind::Objective, .atM = objectiveM});
        return level;
    }

private Q_SLOTS:
    void theSamplesHaveNoProblem() {
        for (const SampleLevel sample : allOf<SampleLevel>()) {
            QVERIFY(problemsOf(makeSampleLevel(sample)).empty());
        }
    }

    void underWater() {
        Level level = withUnit(levelOf({4, 2}, [](const Vec2& at) { return at.x * 0.1; }), {8, 16});
        level.waterM = 3;
        expectFixable(level, LevelFault::UnderWater);
    }

    void tooSteep() {
        expectFixable(
            withUnit(levelOf({4, 2}, [](const Vec2& at) { return std::max(at.x - 32, 0.0) * 1.2; }), {45, 16}),
            LevelFault::TooSteep);
    }

    void insideAProp() {
        Level level = withUnit(levelOf({2, 2}), {16, 16});
        placeObject(level, {kindNamed(level, "boulder")}, {16.5, 0, 17}).value();
        expectFixable(level, LevelFault::InsideProp);
    }

    void offTheTerrain() { expectFixable(withUnit(levelOf({2, 2}), {-40, 16}), LevelFault::OffTerrain); }

    void aCliffCutsAnObjectiveOffUnlessItHasAGap() {
        for (const bool hasGap : {true, false}) {
            const Lie cliff = [=](const Vec2& at) {
                return std::abs(at.x - 64) < 3 && (!hasGap || at.y > 16) ? 12 : 0;
            };
            const Level level = withRoute(levelOf({8, 4}, cliff), {10, 50}, {110, 50});
            if (hasGap) {
                QVERIFY(problemsOf(level).empty());
            } else {
                expectFixable(level, LevelFault::Unreachable);
            }
        }
    }

    void aWalledYardNeedsAGate() {
        // Twelve walls of 6 m make a yard 18 m square.
        for (const double cellM : {1.0, 4.0}) {
            for (const double turnDeg : {0.0, 30.0, 45.0}) {
                for (const bool hasGate : {true, false}) {
                    Level level = levelOf({4, 4}, [](const Vec2& at) { return at.x * 0.05; });
                    level.terrain.cellM = cellM;
                    for (int wall = hasGate ? 1 : 0; wall < 12; ++wall) {
                        const double headingDeg = turnDeg + 90 * (wall % 4);
                        const int along = wall / 4 - 1;
                        const Vec2 atM = Vec2(40) + onMap(rotationToHeading(headingDeg) * Vec3(along * 6, 0, 9));
                        const PropInstance instance{.kind = kindNamed(level, "wall"),
                                                    .headingDeg = static_cast<float>(headingDeg)};
                        placeObject(level, instance, groundPointAt(level.terrain, atM)).value();
                    }
                    level = withRoute(level, {6, 6}, {40, 40});
                    if (hasGate) {
                        QVERIFY(problemsOf(level).empty());
                    } else {
                        expectFixable(level, LevelFault::Unreachable);
                    }
                }
            }
        }
    }

    void anObjectiveMayHaveATowerOnIt() {
        Level level = withRoute(levelOf({4, 4}), {6, 6}, {40, 40});
        placeObject(level, {kindNamed(level, "tower")}, {40, 0, 40}).value();
        QVERIFY(problemsOf(level).empty());
    }

    void aRouteGoesOverABridgeOrUnderIt() {
        const auto bridged = [](double depthM, double liftM) {
            Level level = levelOf({8, 4}, [=](const Vec2& at) { return std::abs(at.x - 64) < 9 ? -depthM : 0; });
            placeBridge(level, {64, liftM, 32}, {26, 0.5, 8});
            return level;
        };
        const auto isCutOff = [&](const Level& level, const Vec2& spawnM, const Vec2& objectiveM) {
            return !problemsOf(withRoute(level, spawnM, objectiveM)).empty();
        };
        const Vec2 west(10, 50);
        const Vec2 east(110, 50);
        QVERIFY(!isCutOff(bridged(6, 0), west, east));
        QVERIFY(isCutOff(bridged(6, 1.5), west, east));
        Level flooded = bridged(6, 0);
        flooded.waterM = -1;
        QVERIFY(!isCutOff(flooded, west, east));

        const Vec2 upstream(64, 5);
        const Vec2 downstream(64, 60);
        QVERIFY(!isCutOff(bridged(6, 0), upstream, downstream));
        QVERIFY(isCutOff(bridged(1.5, 0), upstream, downstream));
        QVERIFY(isCutOff(bridged(6, 0), upstream, east));
    }

    void aGapABridgeOrAPassMustBeAsWideAsTheTank() {
        // The tank that is taken where a level has none is 3 m wide.
        for (const auto& [widthM, fits] : {std::pair(2.2, false), {4.0, true}}) {
            Level walled = levelOf({4, 2});
            for (const double side : {-1, 1}) {
                placeBridge(walled, {32, 3, 16 + side * (widthM / 2 + 7.75)}, {1, 3, 15.5});
            }
            QCOMPARE(problemsOf(withRoute(walled, {6, 6}, {58, 6})).empty(), fits);

            Level bridged = levelOf({4, 2}, [](const Vec2& at) { return std::abs(at.x - 32) < 5 ? -6 : 0; });
            placeBridge(bridged, {32, 0, 16}, {16, 0.5, widthM - (fits ? 0 : 0.4)});
            QCOMPARE(problemsOf(withRoute(bridged, {6, 6}, {58, 6})).empty(), fits);

            const double halfM = fits ? 3 : 1;
            const Level pass = levelOf(
                {4, 2}, [=](const Vec2& at) { return std::abs(at.x - 32) < 5 && std::abs(at.y - 16) > halfM ? 9 : 0; });
            QCOMPARE(problemsOf(withRoute(pass, {6, 6}, {58, 6})).empty(), fits);
        }
    }

    void aWoodHidesATankAndALoneTreeDoesNot() {
        Level level = levelOf({12, 8});
        scatter(level, level.terrain, {{70, 0}, {120, 50}}, {.kinds = {kindNamed(level, "oak")}, .spacingM = 6}, 1)
            .value();
        placeObject(level, {kindNamed(level, "oak")}, {95, 0, 110}).value();
        const auto shedFrom = [&](double zM) { return viewshedFrom(level, level.terrain, {20, 2, zM}, 300); };
        QVERIFY((shedFrom(25).concealedM[{150, 25}]) > 3);
        QCOMPARE((shedFrom(25).hiddenM[{150, 25}]), 0);
        QCOMPARE((shedFrom(25).concealedM[{50, 25}]), 0);
        QCOMPARE((shedFrom(110).concealedM[{150, 110}]), 0);
    }
};

GLACIS_TEST(LevelChecksTest);

} // namespace glacis::test

#include "LevelChecksTest.moc"
