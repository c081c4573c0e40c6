#include "editor/level/LevelCommands.h"
#include "editor/level/LevelInput.h"
#include "editor/level/LevelScene.h"
#include "editor/level/objects/LevelGizmo.h"
#include "tests/support/Levels.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class LevelToolsTest : public QObject {
    Q_OBJECT

    struct Designer {
        LevelSession session{{levelOf({8, 8}), "New"}};
        LevelToolSettings tools;
        LevelInput input{session, tools};

        Designer() {
            session.view.camera = {.target = {64, 0, 64}, .azimuthDeg = 0, .elevationDeg = 60, .distanceM = 260};
            session.view.showsMinimap = false;
        }
        Pointer at(const Vec3& pointM, bool ctrl = false) const {
            return {session.view.camera.project(pointM).value(), ctrl};
        }
        Pointer at(const Vec2& pointM, bool ctrl = false) const { return at(session.onGround(pointM), ctrl); }
        void drag(LevelToolKind tool, const std::vector<Pointer>& path) {
            tools.tool = tool;
            input.leave();
            input.press(Button::Left, path.front());
            std::for_each(path.begin() + 1, path.end(), [this](const Pointer& pointer) { input.move(pointer); });
            input.release(Button::Left, path.back());
            if (const std::optional<BackgroundEdit<Level>> slow = input.takeRequest()) {
                Progress progress;
                must(session.document.edit(slow->stepName, [&](Level& level) {
                    return slow->apply(level, progress).map([](const auto&) {});
                }));
            }
            session.tidyView();
        }
        void drag(LevelToolKind tool, const Vec2& fromM, const Vec2& toM) { drag(tool, {at(fromM), at(toM)}); }
        void click(LevelToolKind tool, const Vec2& atM) { drag(tool, {at(atM)}); }
        double heightM(const Vec2& atM) const { return session.onGround(atM).y; }
    };

private Q_SLOTS:
    void aStrokeIsOneStepAndEscTakesItBack() {
        Designer user;
        const Level before = user.session.level();
        user.drag(LevelToolKind::Sculpt, {30, 64}, {100, 64});
        QVERIFY(user.heightM({64, 64}) > 0.3);
        QCOMPARE(user.heightM({64, 100}), 0);
        QCOMPARE(user.session.document.stepNames(), (std::vector<std::string>{"New", "Raise"}));
        user.session.document.undo();
        user.input.press(Button::Left, user.at(Vec2(64)));
        user.input.cancel();
        QVERIFY(user.session.level() == before);
        QVERIFY(user.session.document.canRedo());
    }

    void aLockedLayerIsLeftAloneAndSaysSo() {
        Designer user;
        user.session.view.locked.toggle(LevelLayer::Terrain);
        user.click(LevelToolKind::Sculpt, {64, 64});
        const Error error = user.input.takeError().value();
        VERIFY_CONTAINS(error.message.c_str(), "locked");
        user.click(LevelToolKind::Chunks, {64, 64});
        VERIFY_CONTAINS(failureOf(deleteSelected(user.session)), "locked");
        QVERIFY(!user.session.document.canUndo());
    }

    void chunksAreAddedMovedAndStamped() {
        Designer user;
        const ChunkMap& (*chunksOf)(const Designer&) = [](const Designer& of) -> const ChunkMap& {
            return of.session.level().terrain.chunks;
        };
        user.drag(LevelToolKind::Chunks, {-8, 8}, {-8, 40});
        QCOMPARE(chunksOf(user).size(), 67U);
        user.click(LevelToolKind::Chunks, {-8, 8});
        user.drag(LevelToolKind::Chunks, {-8, 8}, {-8, 72});
        QVERIFY(!chunksOf(user).at({-1, 0}));
        QVERIFY(chunksOf(user).at({-1, 4}));
        must(stampSelectedChunks(user.session));
        user.click(LevelToolKind::Chunks, {136, 72});
        QVERIFY(chunksOf(user).at({8, 4}));
    }

    void aRoadIsLaidAndThenEdited() {
        Designer user;
        for (const Vec2 pointM : {Vec2(20, 20), Vec2(64, 60), Vec2(110, 70)}) {
            user.click(LevelToolKind::Road, pointM);
        }
        user.drag(LevelToolKind::Road, {64, 60}, {64, 90});
        VERIFY_NEAR(user.session.level().roads.at(0).pointsM.at(1), Vec2(64, 90), 0.05);
        user.drag(LevelToolKind::Road, {user.at(Vec2(20, 20), true)});
        QCOMPARE(user.session.level().roads.at(0).pointsM.size(), 2U);
    }

    void aSideRoadJoinsTheRoadThatItBeginsOn() {
        for (const bool finishes : {false, true}) {
            Designer user;
            user.click(LevelToolKind::Road, {10, 40});
            user.click(LevelToolKind::Road, {120, 40});
            const Road main = user.session.level().roads.at(0);
            user.session.view.selection = finishes ? LevelSelection{} : user.session.view.selection;
            user.click(LevelToolKind::Road, {60, 42});
            user.click(LevelToolKind::Road, {60, 100});
            QVERIFY(user.session.level().roads.at(0) == main);
            VERIFY_NEAR(user.session.level().roads.at(1).pointsM.at(0), Vec2(60, 40), 0.05);
            VERIFY_NEAR(user.session.level().roads.at(1).pointsM.at(1), Vec2(60, 100), 0.05);
            user.drag(LevelToolKind::Road, {{.pixel = user.at(Vec2(90, 40)).pixel, .shift = true}});
            QCOMPARE(user.session.level().roads.at(0).pointsM.size(), 3U);
        }
    }

    void aChunkIsNotDroppedOnAnotherUnasked() {
        Designer user;
        user.click(LevelToolKind::Chunks, {8, 8});
        user.drag(LevelToolKind::Chunks, {8, 8}, {40, 8});
        const Error error = user.input.takeError().value();
        VERIFY_CONTAINS(error.message.c_str(), "destroy 1 chunk");
        QCOMPARE(user.session.ground().chunks.size(), 64U);
        user.drag(LevelToolKind::Chunks, {user.at(Vec2(8, 8)), {.pixel = user.at(Vec2(40, 8)).pixel, .shift = true}});
        QCOMPARE(user.session.ground().chunks.size(), 63U);
    }

    void treesArePlantedSelectedMovedAndErased() {
        Designer user;
        user.drag(LevelToolKind::Fill,
                  {user.at(Vec2(20, 20)), user.at(Vec2(60, 20)), user.at(Vec2(60, 70)), user.at(Vec2(20, 70))});
        // 0.2 hectares, at 120 to the hectare.
        const std::size_t count = objectsIn(user.session.ground()).size();
        VERIFY_NEAR(static_cast<double>(count), 24, 6);
        user.drag(LevelToolKind::Select, {2, 2}, {90, 100});
        QCOMPARE(user.session.view.selection.count(), count);
        const Vec2 middleM = onMap(gizmoOf(user.session, LevelToolKind::Move)->originM);
        user.drag(LevelToolKind::Move, middleM, middleM + Vec2(50, 0));
        QVERIFY(std::ranges::all_of(objectsIn(user.session.ground()),
                                    [&](const LevelObject& tree) { return tree.atM(user.session.ground()).x > 69; }));
        user.tools.brush.radiusM = 50;
        user.click(LevelToolKind::Erase, {90, 45});
        QVERIFY(objectsIn(user.session.ground()).empty());
    }

    void aUnitGetsItsHeadingAndRouteAndAZoneItsSize() {
        Designer user;
        user.drag(LevelToolKind::Unit, {40, 64}, {70, 64});
        user.click(LevelToolKind::Waypoints, {90, 30});
        user.drag(LevelToolKind::Marker, {80, 90}, {95, 90});
        const Unit unit = user.session.level().units.at(0);
        QCOMPARE(unit.headingDeg, 90);
        QCOMPARE(unit.role, UnitRole::Player);
        VERIFY_NEAR(unit.waypointsM.at(0), Vec2(90, 30), 0.05);
        QCOMPARE(user.session.level().markers.at(0).sizeM.x, 30);
    }

    void theSkylineHidesOnlyWhatNoRayReaches() {
        const Terrain ground = newLevel({24, 24}, 16, 4, {Relief::Ridges, 3, 80}).value().terrain;
        const Vec3 eyeM = atHeight({700, 800}, heightAt(ground, {700, 800}).value() + 15);
        Skyline skyline(&ground, eyeM);
        int hidden = 0;
        for (const GridPoint place : ground.chunks.places()) {
            const Range heightsM = ground.chunks.at(place)->heightRangeM;
            const Bounds box{atHeight(place.vec() * 64.0, heightsM.min),
                             atHeight(place.vec() * 64.0 + 64.0, heightsM.max + 10)};
            if (skyline.hides(box)) {
                ++hidden;
                for (const Vec3& corner : box.corners()) {
                    QVERIFY(
                        distanceToGround(ground, {eyeM, glm::normalize(corner - eyeM)}, glm::distance(corner, eyeM)));
                }
            }
        }
        QVERIFY(hidden > 50);
    }

    void theDrawnGroundFollowsEditsAsIfDrawnAfresh() {
        Designer user;
        LevelDrawing kept;
        kept.draw(user.session, false, nullptr, Quality::Low);
        user.drag(LevelToolKind::Sculpt, {30, 64}, {64, 64});
        user.drag(LevelToolKind::Paint, {64, 30}, {64, 64});
        user.click(LevelToolKind::Scatter, {80, 80});
        const auto followed = kept.draw(user.session, false, nullptr, Quality::Low);
        const auto fresh = LevelDrawing().draw(user.session, false, nullptr, Quality::Low);
        QCOMPARE(followed->tiles.size(), fresh->tiles.size());
        QVERIFY(fresh->tiles.size() > 4);
        for (std::size_t i = 0; i < fresh->tiles.size(); ++i) {
            QVERIFY(followed->tiles[i]->picture.pixels == fresh->tiles[i]->picture.pixels);
            QVERIFY(std::ranges::equal(followed->tiles[i]->vertices, fresh->tiles[i]->vertices, {},
                                       &GroundTile::Vertex::positionM, &GroundTile::Vertex::positionM));
        }
    }
};

GLACIS_TEST(LevelToolsTest);

} // namespace glacis::test

#include "LevelToolsTest.moc"
