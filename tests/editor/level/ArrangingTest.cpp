#include "editor/level/objects/Arranging.h"
#include "editor/level/objects/Scatter.h"
#include "editor/level/prefabs/PrefabEdits.h"
#include "editor/level/terrain/HillShade.h"
#include "editor/level/terrain/Mirror.h"
#include "editor/level/terrain/PaintEdits.h"
#include "editor/level/terrain/SurfaceEdits.h"
#include "editor/level/units/UnitEdits.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/level/Grading.h"
#include "tests/support/Cli.h"
#include "tests/support/Levels.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class ArrangingTest : public QObject {
    Q_OBJECT

    static LevelSelection barrelsAt(Level& level, const std::vector<Vec2>& placesM) {
        ObjectList objects;
        for (const Vec2& atM : placesM) {
            objects.push_back(placeObject(level, {.kind = kindNamed(level, "barrel")}, atHeight(atM, 0)).value());
        }
        LevelSelection selection;
        selection.setObjects(objects);
        return selection;
    }
    static std::set<std::pair<double, double>> placesIn(const Level& level) {
        std::set<std::pair<double, double>> places;
        for (const LevelObject& object : objectsIn(level.terrain)) {
            places.emplace(std::round(object.atM(level.terrain).x), std::round(object.atM(level.terrain).y));
        }
        return places;
    }
    using Places = std::set<std::pair<double, double>>;
    static std::size_t structuresIn(const Level& level) {
        const Terrain ground = groundOf(level);
        std::size_t count = 0;
        forEachStructure(ground, ground.extent(), [&](const Structure&) { ++count; });
        return count;
    }

private Q_SLOTS:
    void thingsAreAlignedDistributedAndRepeated() {
        Level level = levelOf({8, 8});
        LevelSelection barrels =
            align(level, barrelsAt(level, {{10, 20}, {14, 30}, {50, 24}}), MapAxis::EastWest).value();
        QVERIFY(placesIn(level) == (Places{{10, 25}, {14, 25}, {50, 25}}));
        barrels = distribute(level, barrels).value();
        QVERIFY(placesIn(level) == (Places{{10, 25}, {30, 25}, {50, 25}}));
        replaceKind(level, barrels, kindNamed(level, "crate"));
        QCOMPARE(countObjects(level.terrain).at(kindNamed(level, "crate")), 3U);

        level = levelOf({8, 8});
        must(duplicateAlong(level, barrelsAt(level, {{10, 10}}), {10, 10}, {10, 45}, 10));
        QVERIFY(placesIn(level) == (Places{{10, 10}, {10, 20}, {10, 30}, {10, 40}}));
    }

    void aPasteIntoAnotherLevelBringsKindsAndSurfaces() {
        Level source = levelOf({4, 4});
        LevelSelection selection = barrelsAt(source, {{10, 10}});
        selection.shapes = {
            addShape(source, Road{.pointsM = {{0, 0}, {20, 0}}, .surface = source.surfaces.builtIn(Pattern::Cobbles)})
                .value()};
        Level other = levelOf({4, 4});
        other.kinds.clear();
        other.surfaces.builtIn(Pattern::Crop);
        copyInto(other, source, selection, {5, 30}).value();
        QCOMPARE(other.kinds.at(0).name, "barrel");
        QVERIFY(placesIn(other) == (Places{{15, 40}}));
        QCOMPARE(other.surfaces.type(other.roads.at(0).surface).name, "cobbles");
        QVERIFY(other.roads[0].pointsM[1] == Vec2(25, 30));
    }

    void anEditToAPrefabShowsInEachOneAndInOtherLevels() {
        const Scratch scratch;
        Level level = levelOf({8, 8});
        const LevelSelection one =
            packPrefab(level, barrelsAt(level, {{20, 20}, {24, 20}}), scratch / "dump.gprefab").value();
        QCOMPARE(faultsAgainst("prefab", {scratch / "dump.gprefab"}), "");
        duplicate(level, one, {40, 0}).value();
        QCOMPARE(structuresIn(level), 4U);
        must(saveLevel(level, scratch / "other.glevel"));

        const Level beforeUpdate = level;
        const PlacedPrefab first = level.placedPrefabs.at(0);
        LevelSelection parts = unpackPrefab(level, first.id).value();
        QVERIFY(placesIn(level) == (Places{{20, 20}, {24, 20}}));
        parts.add(barrelsAt(level, {{22, 30}}));
        packPrefab(level, parts, scratch / "dump.gprefab", first).value();
        QCOMPARE(structuresIn(level), 6U);
        QCOMPARE(structuresIn(loadLevel(scratch / "other.glevel").value()), 6U);
        // After an undo, the level keeps the older content.
        must(saveLevel(beforeUpdate, scratch / "undone.glevel"));
        QCOMPARE(structuresIn(loadLevel(scratch / "undone.glevel").value()), 4U);
        std::filesystem::remove(scratch / "dump.gprefab");
        QCOMPARE(structuresIn(loadLevel(scratch / "other.glevel").value()), 4U);
    }

    void halfALevelIsMirrored() {
        for (const bool turns : {false, true}) {
            Level level = levelOf({8, 8}, [](const Vec2& at) { return at.x * 0.1 + at.y * 0.01; });
            barrelsAt(level, {{10, 20}, {100, 100}});
            addUnit(level, {.name = "Blue", .team = 1, .atM = {20, 30}, .headingDeg = 80}).value();
            addShape(level, Road{.pointsM = {{4, 60}, {84, 100}}}).value();
            must(mirrorLevel(level, {Half::West, turns}));
            const double farZ = turns ? 108 : 20;
            VERIFY_NEAR(heightAt(level.terrain, {118, farZ}).value(), 1.2, 1e-4);
            QVERIFY(placesIn(level) == (Places{{10, 20}, {118, farZ}}));
            QCOMPARE(level.units.at(1).team, 2);
            VERIFY_NEAR(level.units[1].headingDeg, turns ? 260 : 280, 1e-6);
            QVERIFY(level.roads.at(0).pointsM.back() == Vec2(64, 90));
            QCOMPARE(level.roads.size(), 2U);
            QCOMPARE(widestCrackM(level.terrain), 0);
        }
    }

    void aWoodThinsOutAtItsEdgeAndLeavesItsHoles() {
        Level level = levelOf({16, 16});
        const MapArea wood = MapArea::within(
            {{{10, 10}, {240, 10}, {240, 240}, {10, 240}}, {{100, 100}, {150, 100}, {150, 150}, {100, 150}}});
        scatter(level, level.terrain, wood, {.kinds = {kindNamed(level, "pine")}, .spacingM = 3, .softEdgeM = 20}, 1)
            .value();
        const auto countIn = [&](const Vec2& lowM, const Vec2& highM) {
            return std::ranges::count_if(objectsIn(level.terrain), [&](const LevelObject& tree) {
                return glm::clamp(tree.atM(level.terrain), lowM, highM) == tree.atM(level.terrain);
            });
        };
        QCOMPARE(countIn(Vec2(100), Vec2(150)), 0);
        QVERIFY(countIn({10, 50}, {15, 200}) * 2 < countIn({50, 50}, {55, 200}));
    }

    void deletingASurfaceKeepsTheOthersPaint() {
        Level level = levelOf({4, 4});
        const Surface crop = level.surfaces.builtIn(Pattern::Crop);
        paintSurface(level.terrain, {crop}, {6, 1}, {10, 10});
        paintSurface(level.terrain, {level.surfaces.builtIn(Pattern::Asphalt)}, {6, 1}, {40, 40});
        must(removeSurface(level, crop));
        const auto nameAt = [&](const Vec2& atM) {
            return level.surfaces.type(groundAt(level.terrain, atM)->mix.strongest()).name;
        };
        QCOMPARE(nameAt({10, 10}), "grass");
        QCOMPARE(nameAt({40, 40}), "asphalt");
    }

    void aRidgeShadesTheGroundBehindIt() {
        // With the sun 45° up in the west, a wall 20 m high casts a shadow 20 m long.
        const Level level = levelOf({8, 8}, [](const Vec2& at) { return std::abs(at.x - 40) <= 2 ? 20 : 0; });
        const Image image = shadeHills(level.terrain, glm::normalize(Vec3(-1, 1, 0)))->image;
        const auto sunAt = [&](std::size_t x) { return int{image.pixels.at(std::size_t{64} * image.width + x).r}; };
        QCOMPARE(sunAt(30), 255);
        QCOMPARE(sunAt(59), 0);
        QCOMPARE(sunAt(64), 255);
    }
};

GLACIS_TEST(ArrangingTest);

} // namespace glacis::test

#include "ArrangingTest.moc"
