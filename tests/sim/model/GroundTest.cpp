#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/roads/RoadEdits.h"
#include "editor/level/units/UnitEdits.h"
#include "sim/core/Random.h"
#include "sim/model/level/Grading.h"
#include "sim/model/level/Mobility.h"
#include "sim/model/level/Sight.h"
#include "tests/support/Levels.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class GroundTest : public QObject {
    Q_OBJECT

    static double rolling(const Vec2& at) { return 4 * std::sin(at.x / 5) + 3 * std::cos(at.y / 7); }

private Q_SLOTS:
    void aPlaneHasItsHeightAndSlope() {
        const Terrain terrain = levelOf({2, 2}, [](const Vec2& at) { return at.x * 0.5 + 3; }).terrain;
        const GroundPoint point = groundAt(terrain, {16, 20.3}).value();
        VERIFY_NEAR(point.positionM.y, 11, 1e-6);
        VERIFY_NEAR(point.slopeDeg(), 26.565, 1e-3);
        QVERIFY(heightAt(terrain, {32, 32}));
        QVERIFY(!heightAt(terrain, {32.01, 5}));
        QVERIFY(!heightAt(terrain, {5, -0.01}));
    }

    void headingsFollowTheCompass() {
        VERIFY_NEAR(towardHeading(0), Vec2(0, -1), 1e-12);
        VERIFY_NEAR(rotationToHeading(90) * axisZ, axisX, 1e-12);
        VERIFY_NEAR(headingOf({-1, 0}), 270, 1e-9);
    }

    void aRayStopsWhereAMarchAlongItDoes() {
        const Terrain terrain = levelOf({4, 4}, rolling).terrain;
        Random random(5);
        for (int i = 0; i < 300; ++i) {
            const Vec3 from(random.between(0, 64), 12, random.between(0, 64));
            // Every third is aimed at a corner of the grid.
            const Vec3 to(random.between(1, 63), -8, random.between(1, 63));
            const Ray ray{from, glm::normalize((i % 3 == 0 ? glm::round(to) : to) - from)};
            double marchedM = 0;
            while (ray.at(marchedM).y > heightAt(terrain, onMap(ray.at(marchedM))).value()) {
                marchedM += 0.005;
            }
            VERIFY_NEAR(distanceToGround(terrain, ray).value(), marchedM, 0.006);
        }
    }

    void aRoadGradesTheGroundAndClearsTreesUntilItIsMoved() {
        Level level = levelOf({4, 4}, [](const Vec2& at) { return at.y * 0.3; });
        must(placeObject(level, {kindNamed(level, "pine")}, {30, 0, 33}).map([](auto) {}));
        addRoad(level, {.pointsM = {{2, 32}, {62, 32}}});
        Grader grader;
        const Terrain graded = grader.groundOf(level);
        VERIFY_NEAR(heightAt(graded, {30, 30}).value(), 9.6, 0.01);
        VERIFY_NEAR(heightAt(graded, {30, 34}).value(), 9.6, 0.01);
        VERIFY_NEAR(heightAt(graded, {30, 50}).value(), 15, 1e-5);
        QCOMPARE(groundAt(graded, {30, 32})->mix.strongest(), Surface::Road);
        QCOMPARE(widestCrackM(graded), 0);
        QVERIFY(objectsIn(graded).empty());

        level.roads[0].pointsM = {{2, 10}, {62, 10}};
        const Terrain moved = grader.groundOf(level);
        VERIFY_NEAR(heightAt(moved, {30, 34}).value(), 10.2, 1e-5);
        QCOMPARE(objectsIn(moved).size(), 1U);
        QVERIFY(moved == groundOf(level));
    }

    void aRidgeHidesWhatSimilarTrianglesSay() {
        // From 2 m up at x = 4, the line over a crest 3 m high at x = 24 is 4 m up at x = 44.
        const Level level = levelOf({4, 2}, [](const Vec2& at) { return at.x == 24 ? 3 : 0; });
        const Viewshed shed = viewshedFrom(level, level.terrain, {4, 2, 16}, 50);
        const auto hiddenAt = [&](double xM) {
            return static_cast<double>(shed.hiddenM[nearestGridPoint(Vec2(xM, 16) / shed.stepM)]);
        };
        VERIFY_NEAR(hiddenAt(15), 0, 1e-6);
        VERIFY_NEAR(hiddenAt(44), 4, 0.1);
        QCOMPARE(lookAlong(level, level.terrain, {4, 2, 16}, {44, 3.8, 16}).blocker, SightLine::Blocker::Ground);
        QCOMPARE(lookAlong(level, level.terrain, {4, 2, 16}, {44, 4.2, 16}).blocker, SightLine::Blocker::None);
    }

    void aWallGivesCoverAndATreeDoesNot() {
        for (const std::string name : {"wall", "pine"}) {
            Level level = levelOf({2, 4});
            const KindId kind = kindNamed(level, name);
            addObjects(level.terrain, {objectAt(level.terrain, {.kind = kind}, {16, 24}).value()});
            const double topM = findById(level.kinds, kind)->shape->boundsM.max.y;
            // From 1 m up and 20 m before it, to 20 m behind it.
            const Viewshed shed = viewshedFrom(level, level.terrain, {16, 1, 4}, 50);
            VERIFY_NEAR(static_cast<double>(shed.hiddenM[GridPoint(16, 44)]), name == "wall" ? 2 * topM - 1 : 0, 0.1);
            VERIFY_NEAR(static_cast<double>(shed.hiddenM[GridPoint(30, 44)]), 0, 1e-6);
        }
    }

    void mudIsHarderToClimbThanGrass() {
        Level level = levelOf({1, 1}, [](const Vec2& at) { return at.x * 0.45; });
        const auto effort = [&] {
            return climbEffort(level, level.terrain, Specs{}, level.terrain.extent(), 1)[{8, 8}];
        };
        QVERIFY(effort() < 1);
        SurfaceMix mud;
        mud.cover(Surface::Mud, 1);
        writePaint(level.terrain, Raster<SurfaceMix>(level.terrain.extent(), mud));
        QVERIFY(effort() > 1);
        level.waterM = 6;
        QVERIFY(std::isinf(effort()));
    }
};

GLACIS_TEST(GroundTest);

} // namespace glacis::test

#include "GroundTest.moc"
