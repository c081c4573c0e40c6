#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/shapes/ShapeEdits.h"
#include "sim/model/level/Grading.h"
#include "sim/model/level/Masonry.h"
#include "sim/model/level/Sight.h"
#include "tests/support/Testing.h"
#include "tests/support/Worlds.h"

namespace glacis::test {

class ShapesTest : public QObject {
    Q_OBJECT

    static Outline square(const Vec2& middleM, double halfM) {
        return {middleM - halfM, middleM + Vec2(halfM, -halfM), middleM + halfM, middleM + Vec2(-halfM, halfM)};
    }
    /// Drives north from 64, 100.
    static std::unique_ptr<World> driven(const Level& level, double seconds,
                                         const SharedVehicleType& type = typeOf(Sample::PanzerIv)) {
        auto world = worldOf(level, {{{.name = "Driver", .atM = {64, 100}, .orders = {{0, 0.6}}}, type}});
        runFor(*world, seconds);
        return world;
    }
    static Vec3 placeIn(const World& world) { return world.tanks()[0].state.hull.translation; }
    static Level riverField(double depthM) {
        Level level = levelOf({8, 8});
        addShape(level, Water{.pointsM = {{0, 64}, {128, 64}}, .widthM = 20, .depthM = depthM}).value();
        return level;
    }

private Q_SLOTS:
    void aBuildingLevelsTheGroundAndClearsItsTrees() {
        Level level = levelOf({8, 8}, [](const Vec2& at) { return at.x * 0.1; });
        for (const Vec2& atM : {Vec2(64, 64), Vec2(20, 20)}) {
            placeObject(level, {.kind = kindNamed(level, "oak")}, atHeight(atM, 0)).value();
        }
        addShape(level, Building{.pointsM = square({64, 64}, 8)}).value();
        const Terrain ground = groundOf(level);
        VERIFY_NEAR(heightAt(ground, {57, 60}).value(), 6.4, 1e-3);
        VERIFY_NEAR(heightAt(ground, {71, 70}).value(), 6.4, 1e-3);
        VERIFY_NEAR(heightAt(ground, {90, 64}).value(), 9, 1e-3);
        QCOMPARE(objectsIn(ground).size(), 1U);
    }

    void everyRoofCoversItsOutlineUpToTheGivenHeight() {
        const Outline ell{{0, 0}, {20, 0}, {20, 8}, {8, 8}, {8, 22}, {0, 22}};
        for (const Roof roof : allOf<Roof>()) {
            for (const Outline& outline : {ell, Outline(ell.rbegin(), ell.rend())}) {
                DetailedModel model{{buildingMesh(
                    {.pointsM = outline, .heightM = 9, .style = BuildingStyle::Barn, .roof = roof}, Vec2(0))}};
                model.boundsM = model.model.mesh.bounds();
                VERIFY_NEAR(model.boundsM.max.y, 9, 0.01);
                GridRect::ofSize(20, 22).forEach([&](GridPoint p) {
                    const Vec2 atM = p.vec() + Vec2(0.51, 0.53);
                    QCOMPARE(distanceToModel(model, Mat4(1), {atHeight(atM, 20), -axisY}).value_or(99) < 16,
                             encloses(ell, atM));
                });
            }
        }
    }

    void aBuildingStopsTanksShellsAndSight() {
        Level level = levelOf({8, 8});
        addShape(level, Building{.pointsM = square({64, 50}, 10), .heightM = 8, .roof = Roof::Flat}).value();
        const double endM = placeIn(*driven(level, 20)).z;
        VERIFY_NEAR(endM, 63.5, 2);
        const auto world =
            worldOf(level, {{{.atM = {64, 100}, .orders = {{.aim = Vec3(64, 3, 10)}, {.timeS = 3, .fire = pzGr39}}},
                             typeOf(Sample::PanzerIv)}});
        runFor(*world, 4);
        QCOMPARE(world->nameOfHit(world->shots().at(0)), "building");
        VERIFY_NEAR(world->shots().at(0).pointM().z, 60, 0.05);
        const Terrain ground = groundOf(level);
        QCOMPARE(lookAlong(level, ground, {64, 7, 100}, {64, 7, 10}).blocker, SightLine::Blocker::Building);
        QCOMPARE(lookAlong(level, ground, {64, 9, 100}, {64, 9, 10}).blocker, SightLine::Blocker::None);
        QVERIFY((viewshedFrom(level, ground, {64, 2, 100}, 200).hiddenM[{64, 30}]) > 8);
    }

    void aRiverCutsItsBedAndNeverRunsUphill() {
        Level level =
            levelOf({8, 8}, [](const Vec2& at) { return at.x * 0.05 + 2 * std::exp(-std::pow((at.x - 60) / 8, 2)); });
        addShape(level, Water{.pointsM = {{4, 64}, {124, 64}}, .depthM = 2}).value();
        const Terrain ground = groundOf(level);
        double upstreamM = infinity;
        for (int x = 120; x > 8; --x) {
            const double surfaceM = waterLevelAt(level, ground, {x, 64}).value();
            QVERIFY(surfaceM <= upstreamM);
            VERIFY_NEAR(surfaceM - heightAt(ground, {x, 64}).value(), 2, 0.05);
            QVERIFY(heightAt(ground, {x, 70}).value() > surfaceM);
            upstreamM = surfaceM;
        }
        QVERIFY(!waterLevelAt(level, ground, {64, 90}));
    }

    void lakesLieAtTheirOwnHeights() {
        Level level = levelOf({8, 8}, [](const Vec2& at) { return at.x * 0.1; });
        addShape(level, Water{.kind = WaterKind::Lake, .pointsM = square({30, 64}, 10)}).value();
        addShape(level, Water{.kind = WaterKind::Lake, .pointsM = square({100, 64}, 10), .levelM = 10}).value();
        const Terrain ground = groundOf(level);
        VERIFY_NEAR(waterLevelAt(level, ground, {30, 64}).value(), 2, 0.3);
        VERIFY_NEAR(waterLevelAt(level, ground, {100, 64}).value(), 10, 1e-6);
        VERIFY_NEAR(heightAt(ground, {100, 64}).value(), 8, 1e-3);
        QVERIFY(heightAt(ground, {89, 64}).value() > 10);
    }

    void aTankWadesToItsDepthAndDrownsBeyondIt() {
        QVERIFY(placeIn(*driven(riverField(0.9), 25)).z < 45);
        const auto deep = driven(riverField(2.2), 25);
        QVERIFY(deep->tanks()[0].state.wreckedAtS);
        QVERIFY(placeIn(*deep).z > 54);
        QVERIFY(
            placeIn(*driven(riverField(2.2), 30, panzerWith([](Vehicle& vehicle) { vehicle.specs.wadingDepthM = 4; })))
                .z < 45);
    }

    void aRoadBridgesARiverAndLeavesItsBed() {
        Level level = riverField(3);
        addShape(level, Road{.pointsM = {{64, 120}, {64, 8}}}).value();
        VERIFY_NEAR(heightAt(groundOf(level), {64, 64}).value(), -3.5, 0.01);
        const auto world = driven(level, 15);
        QVERIFY(placeIn(*world).z < 45);
        QVERIFY(world->warnings().empty());
    }

    void aTankFlattensFencesAndHedgesAndNotWalls() {
        for (const FenceKind kind : allOf<FenceKind>()) {
            Level level = levelOf({8, 8});
            Fence fence = Fence::of(kind);
            fence.pointsM = {{20, 70}, {110, 70}};
            addShape(level, fence).value();
            const auto world = driven(level, 14);
            QCOMPARE(placeIn(*world).z < 60, kind != FenceKind::Wall);
            QCOMPARE(world->movedProps().empty(), kind == FenceKind::Wall);
        }
    }

    void aSideRoadMeetsItsMainRoadAtOneHeight() {
        Level level =
            levelOf({8, 8}, [](const Vec2& at) { return 3 * std::exp(-glm::dot(at - 64.0, at - 64.0) / 60); });
        addShape(level, Road{.pointsM = {{4, 64}, {124, 64}}}).value();
        const double mainM = heightAt(groundOf(level), {64, 64}).value();
        QVERIFY(mainM < 2);
        addShape(level, Road{.pointsM = {{64, 64}, {64, 124}}}).value();
        VERIFY_NEAR(heightAt(groundOf(level), {64, 64}).value(), mainM, 0.02);
    }

    void aRoadKeepsToItsGradientLimit() {
        Level level = levelOf({8, 8}, [](const Vec2& at) { return std::clamp(at.x - 60, 0.0, 8.0); });
        addShape(level, Road{.pointsM = {{4, 64}, {124, 64}}, .evenM = 0, .gradientPercent = 10}).value();
        const Terrain ground = groundOf(level);
        for (int x = 5; x < 123; ++x) {
            QVERIFY(heightAt(ground, {x + 1, 64}).value() - heightAt(ground, {x, 64}).value() < 0.101);
        }
        VERIFY_NEAR(steepestPercent(roadProfile(level.roads[0], level.terrain)), 10, 0.01);
    }

    void aMixKeepsItsEightStrongestSurfaces() {
        SurfaceMix mix;
        for (int index = 1; index < 32; ++index) {
            mix.cover(static_cast<Surface>(index), 0.3);
            int sum = 0;
            mix.forEach([&](Surface, int weight) { sum += weight; });
            QCOMPARE(sum, 255);
        }
        QCOMPARE(static_cast<int>(mix.strongest()), 31);
    }
};

GLACIS_TEST(ShapesTest);

} // namespace glacis::test

#include "ShapesTest.moc"
