#include "editor/checks/level/LevelProblem.h"
#include "editor/edits/level/ObjectEdits.h"
#include "editor/edits/level/ThingEdits.h"
#include "editor/samples/SampleLevels.h"
#include "sim/model/level/Roads.h"
#include "tests/support/Levels.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class LevelChecksTest : public QObject {
    Q_OBJECT

    Garage garage_;

    std::vector<LevelProblem> problemsOf(const Level& level) {
        garage_.stockFor(level);
        return findLevelProblems({level, groundOf(level), garage_});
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
            Level level = levelOf(
                {8, 4}, [=](const Vec2& at) { return std::abs(at.x - 64) < 3 && (!hasGap || at.y > 16) ? 12 : 0; });
            addMarker(level, {.kind = MarkerKind::Spawn, .atM = {10, 50}});
            addMarker(level, {.kind = MarkerKind::Objective, .atM = {110, 50}});
            if (hasGap) {
                QVERIFY(problemsOf(level).empty());
            } else {
                expectFixable(level, LevelFault::Unreachable);
            }
        }
    }
};

GLACIS_TEST(LevelChecksTest);

} // namespace glacis::test

#include "LevelChecksTest.moc"
