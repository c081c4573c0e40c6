#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/objects/Scatter.h"
#include "editor/level/roads/RoadEdits.h"
#include "editor/level/terrain/ChunkEdits.h"
#include "editor/level/terrain/PaintEdits.h"
#include "editor/level/units/UnitEdits.h"
#include "sim/core/Random.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/level/Grading.h"
#include "tests/support/Levels.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class LevelEditsTest : public QObject {
    Q_OBJECT

    static double heightOf(const Level& level, const Vec2& atM) { return heightAt(level.terrain, atM).value(); }

private Q_SLOTS:
    void aRecolouredModelIsAnotherKind() {
        Level level = levelOf({1, 1});
        ObjectKind kind = level.kinds.front();
        QCOMPARE(addKind(level, kind), kind.id);
        DetailedModel red = *kind.shape;
        red.model.appearances.front().colour = {1, 0, 0};
        kind.shape = std::make_shared<const DetailedModel>(red);
        QVERIFY(addKind(level, kind) != kind.id);
    }

    void noEditOpensACrack() {
        Level level = newLevel({3, 3}, 16, 2, {Relief::Ridges, 7}).value();
        Random random(11);
        const auto anyPlace = [&] { return roundedDown({random.between(-2, 5), random.between(-2, 5)}); };
        for (int step = 0; step < 200; ++step) {
            const std::vector<GridPoint> places = level.terrain.chunks.places();
            const ChunkPlaces some{places[random.next() % places.size()]};
            const Vec3 atM(random.between(-30, 130), random.between(0, 20), random.between(-30, 130));
            if (step % 5 == 0) {
                must(addChunks(level, {anyPlace(), anyPlace()}));
            } else if (step % 5 == 1) {
                moveChunks(level, some, anyPlace() - some[0], step % 4, Overlap::Replace).value();
            } else if (step % 5 == 2) {
                placeChunks(level, turnedGroup(chunkGroup(level.terrain, some), 32, step % 4), anyPlace(),
                            Overlap::Replace)
                    .value();
            } else {
                sculpt(level.terrain,
                       {static_cast<Sculpting>(random.next() % enumCount<Sculpting>), {30, 1}, atM, {40, 5, 40}});
            }
            QCOMPARE(widestCrackM(level.terrain), 0);
        }
    }

    void aNewChunkLeavesItsNeighboursAlone() {
        Level level = levelOf({1, 1}, [](const Vec2& at) { return 500 + at.y; });
        const SharedChunk before = level.terrain.chunks.at({0, 0});
        must(addChunks(level, {{-1, 0}}));
        QVERIFY(*level.terrain.chunks.at({0, 0}) == *before);
        VERIFY_NEAR(heightOf(level, {-15, 8}), 508, 4);
    }

    void aQuarterTurnTakesNorthToEast() {
        Level level = levelOf({1, 1}, [](const Vec2& at) { return at == Vec2(8, 2) ? 5 : 0; });
        placeObject(level, {kindNamed(level, "crate")}, {8, 0, 3}).value();
        addUnit(level, {.atM = {8, 4}}).value();
        moveChunks(level, {{0, 0}}, {}, 1).value();
        QCOMPARE(heightOf(level, {14, 8}), 5);
        VERIFY_NEAR(objectsIn(level.terrain).at(0).atM(level.terrain), Vec2(13, 8), 1e-5);
        VERIFY_NEAR(level.units[0].atM, Vec2(12, 8), 1e-6);
        QCOMPARE(level.units[0].headingDeg, 90);
    }

    void eachBrushDoesWhatItSays() {
        const Level bumpy = levelOf({4, 4}, [](const Vec2& at) { return at == Vec2(32) ? 6 : 0; });
        const auto after = [&](Sculpting sculpting, const Vec2& atM, int dabs = 40) {
            Level level = bumpy;
            for (int dab = 0; dab < dabs; ++dab) {
                sculpt(level.terrain, {sculpting, {10, 1, 0.3}, {32, 2, 32}, {12, 10, 32}});
            }
            return heightOf(level, atM);
        };
        QVERIFY(after(Sculpting::Raise, {35, 32}) > 1);
        QVERIFY(after(Sculpting::Lower, {35, 32}) < -1);
        QVERIFY(after(Sculpting::Smooth, {32, 32}) < 1);
        QVERIFY(after(Sculpting::Erode, {32, 32}) < 5);
        QVERIFY(after(Sculpting::Noise, {35, 33}) != 0);
        VERIFY_NEAR(after(Sculpting::Flatten, {35, 32}), 2, 0.02);
        VERIFY_NEAR(after(Sculpting::SetHeight, {32, 32}), 2, 0.02);
        VERIFY_NEAR(after(Sculpting::Ramp, {22, 32}, 1), 6, 0.02);
        for (const Sculpting sculpting : allOf<Sculpting>()) {
            QCOMPARE(after(sculpting, {43, 32}), 0);
        }
    }

    void paintKeepsToItsSlopes() {
        Level level = levelOf({2, 1}, [](const Vec2& at) { return std::max(at.x - 16, 0.0); });
        paintEverywhere(level.terrain, std::array{PaintRule{Surface::Rock, {30, 90}}});
        QCOMPARE(groundAt(level.terrain, {24, 8})->mix.share(Surface::Rock), 1);
        QCOMPARE(groundAt(level.terrain, {8, 8})->mix.share(Surface::Grass), 1);
    }

    void aBarrelStaysOnItsTower() {
        Level level = levelOf({2, 2});
        const LevelObject tower = placeObject(level, {kindNamed(level, "tower")}, {15.8, 0, 16}).value();
        const KindId barrel = kindNamed(level, "barrel");
        placeObject(level, {barrel}, {16.3, 9, 16}, tower).value();
        const auto barrelAt = [&] {
            const ObjectList objects = objectsIn(level.terrain);
            return positionOf(level.terrain, *std::ranges::find(objects, barrel, [](const LevelObject& it) {
                                  return it.instance.kind;
                              }));
        };
        HeightRaster slope(level.terrain.extent());
        slope.rect.forEach([&](GridPoint p) { slope[p] = static_cast<float>(p.x); });
        writeHeights(level.terrain, slope);
        VERIFY_NEAR(barrelAt(), Vec3(16.3, 15.8 + 9, 16), 1e-4);
        const ObjectList moved = rearrangeObjects(level, {tower}, {.shiftM = {5, 0, 0}}).value();
        VERIFY_NEAR(barrelAt(), Vec3(21.3, 20.8 + 9, 16), 1e-4);
        removeObjects(level, moved);
        VERIFY_NEAR(barrelAt(), Vec3(21.3, 21.3, 16), 1e-4);
    }

    void scatterKeepsItsSpacingAndStaysOffWhatItShould() {
        Level level = levelOf({8, 8}, [](const Vec2& at) { return at.x < 16 ? -3 : std::max(at.x - 112, 0.0); });
        level.waterM = -1;
        addRoad(level, {.pointsM = {{64, 0}, {64, 128}}});
        const Scattering how{{kindNamed(level, "pine")}, 4};
        const std::size_t first = scatter(level, groundOf(level), MapArea::disc({40, 40}, 15), how, 1).value();
        QVERIFY(first > 15);
        QVERIFY(first + scatter(level, groundOf(level), {}, how, 2).value() > 86 * 128 / (2 * 4 * 4));
        const ObjectList trees = objectsIn(level.terrain);
        for (const LevelObject& tree : trees) {
            const Vec2 atM = tree.atM(level.terrain);
            QVERIFY(atM.x > 15.5);
            QVERIFY(atM.x < 112.5);
            QVERIFY(std::abs(atM.x - 64) > 3);
            QCOMPARE(
                std::ranges::count_if(
                    trees, [&](const LevelObject& other) { return glm::distance(other.atM(level.terrain), atM) < 4; }),
                1);
        }
    }

    void aCountIsSpreadOverTheWholeLevel() {
        Level level = levelOf({16, 16});
        QCOMPARE(
            scatter(level, level.terrain, {}, {.kinds = {kindNamed(level, "pine")}, .spacingM = 2, .count = 400}, 3)
                .value(),
            400U);
        Raster<int> quarters(GridRect::ofSize(2, 2));
        forEachObject(level.terrain, [&](const LevelObject& tree) { ++quarters[dividedDown(tree.chunk, 8)]; });
        QVERIFY(std::ranges::min(quarters.values) > 70);
    }

    void oneUnitAtMostIsThePlayer() {
        Level level = levelOf({1, 1});
        addUnit(level, {}).value();
        setUnitRole(level, addUnit(level, {}).value(), UnitRole::Player);
        QCOMPARE(level.units[0].role, UnitRole::Computer);
        QCOMPARE(level.units[1].role, UnitRole::Player);
        QCOMPARE(level.units[1].name, "Unit 2");
    }

    void aChunkThatTouchesNoOtherIsAsHighAsTheNearestGround() {
        Level level = levelOf({2, 2}, [](const Vec2& at) { return 300 + at.x; });
        must(addChunks(level, {{5, 0}}));
        VERIFY_NEAR(heightAt(level.terrain, {88, 8}).value(), 332, 1e-3);
    }

    void aChunkThatIsAddedToAnImportGrowsNoOtherEdge() {
        Level level = levelOf({3, 3});
        level.terrain.used = GridRect::ofSize(41, 39);
        must(addChunks(level, {{3, 0}}));
        const Scratch scratch;
        must(saveLevel(level, scratch / "l.glevel"));
        for (const Terrain& terrain : {level.terrain, loadLevel(scratch / "l.glevel").value().terrain}) {
            const HeightRaster heights = readHeights(terrain, terrain.extent());
            QVERIFY(terrain.extent() == GridRect::ofSize(65, 39));
            for (const auto& [point, isGround] : {std::pair(GridPoint{56, 8}, true),
                                                  {{44, 8}, true},
                                                  {{40, 24}, true},
                                                  {{44, 24}, false},
                                                  {{56, 24}, false}}) {
                QCOMPARE(heightAt(terrain, point.vec()).has_value(), isGround);
                QCOMPARE(distanceToGround(terrain, {atHeight(point.vec(), 9), -axisY}).has_value(), isGround);
                QCOMPARE(!std::isnan(heights[point]), isGround);
            }
        }
        removeChunks(level, {{0, 0}, {3, 0}});
        QVERIFY(!heightAt(level.terrain, {44, 24}));
        QVERIFY(!heightAt(level.terrain, {8, 44}));
    }

    void aCancelledEditStops() {
        Level level = levelOf({4, 4});
        const Level before = level;
        Progress cancelled;
        cancelled.cancel();
        VERIFY_CONTAINS(
            failureOf(scatter(level, level.terrain, {}, {.kinds = {kindNamed(level, "pine")}}, 1, cancelled)),
            "cancelled");
        VERIFY_CONTAINS(failureOf(addChunks(level, {{4, 0}}, cancelled)), "cancelled");
        paintEverywhere(level.terrain, std::array{PaintRule{Surface::Rock}}, cancelled);
        QVERIFY(level == before);
    }
};

GLACIS_TEST(LevelEditsTest);

} // namespace glacis::test

#include "LevelEditsTest.moc"
