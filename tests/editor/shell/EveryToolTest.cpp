#include "editor/level/objects/LevelGizmo.h"
#include "editor/level/samples/Scenery.h"
#include "editor/vehicle/rig/GizmoTools.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "editor/vehicle/shots/FireTools.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "tests/editor/shell/User.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Levels.h"
#include "tests/support/Tanks.h"

#include <QToolButton>

namespace glacis::test {

/// Each tool is chosen by its button and used with the mouse.
class EveryToolTest : public QObject {
    Q_OBJECT

    static constexpr Vec3 turretRoofM{0.3, 2.4, 0.3};

    static void openTank(User& user, const Scratch& scratch) {
        must(saveVehicle(rigged(wholeTank()), scratch / "t.gvehicle"));
        user.drop(scratch / "t.gvehicle");
        user.vehicles().adjustView([](VehicleSession& session) { session.view.camera.elevationDeg = 50; });
        user.settle();
    }

    /// Flat, and 128 m square.
    static void openField(User& user, const Scratch& scratch) {
        Level level = levelOf({8, 8}, [](const Vec2&) { return 0.0; });
        addBuiltInKinds(level);
        must(saveLevel(level, scratch / "f.glevel"));
        user.drop(scratch / "f.glevel");
        user.levels().tools = {};
        user.levels().adjustView([](LevelSession& session) { session.view.showsMinimap = false; });
        user.settle();
    }
    static const Level& levelIn(User& user) { return user.levels().session()->level(); }
    static QPoint onField(User& user, const Vec2& pointM) { return user.pixelOf(atHeight(pointM, 0)); }

    static void drawRound(User& user, const std::vector<Vec2>& cornersM) {
        user.moveTo(onField(user, cornersM.back()));
        user.send({"mousedown", "1"});
        std::ranges::for_each(cornersM, [&](const Vec2& cornerM) { user.moveTo(onField(user, cornerM)); });
        user.send({"mouseup", "1"});
    }

private Q_SLOTS:
    void theMarkingTools() {
        const Scratch scratch;
        User user;
        openTank(user, scratch);
        const auto marked = [&] {
            const Vehicle& vehicle = user.session().vehicle();
            return trianglesWhere(vehicle, [&](TriangleNumber number) { return bool(vehicle.trianglePlate[number]); })
                .size();
        };
        const QPoint roof = user.pixelOf(turretRoofM);
        user.clickButton("Mark triangles");
        user.click(roof);
        QCOMPARE(marked(), 1U);
        user.clickButton("Erase");
        user.click(roof);
        QCOMPARE(marked(), 0U);
        user.clickButton("Brush");
        user.click(roof);
        QVERIFY(marked() > 0);
        user.clickButton("Undo");
        QCOMPARE(marked(), 0U);
        user.clickButton("Fill");
        user.click(roof);
        const Vehicle& vehicle = user.session().vehicle();
        const PlateId plate = vehicle.plates.at(0).id;
        // The roof has 16 sides and a radius of 1 m.
        VERIFY_NEAR(user.session().plateMeasures()[plate].areaM2, 8 * std::sin(glm::radians(22.5)), 0.01);

        user.session().view.activePlate = {};
        user.clickButton("Pick plate");
        user.click(roof);
        QVERIFY(user.session().view.activePlate == plate);
    }

    void theBoxTools() {
        const Scratch scratch;
        User user;
        openTank(user, scratch);
        const auto box = [&] { return user.session().vehicle().boxes.back(); };
        const Camera& camera = user.session().view.camera;
        user.clickButton("Select");
        user.click(user.pixelOf(turretRoofM));
        user.vehicles().addBox(ModuleType::Crew);
        user.clickButton("Move");
        VERIFY_NEAR(box().centreM, Vec3(0, 2, 0.4), 0.01);
        const Vec3 tip = std::get<MoveGizmo>(gizmoOf(user.session(), ToolKind::Move)).tip(camera, GizmoHandle::Z);
        user.drag(user.pixelOf(tip), user.pixelOf(tip - axisZ * 0.4));
        VERIFY_NEAR(box().centreM, Vec3(0, 2, 0), 0.05);

        user.clickButton("Resize");
        user.drag(user.pixelOf(box().centreM + axisX), user.pixelOf(box().centreM + axisX * 1.5));
        VERIFY_NEAR(box().sizeM, Vec3(2.5, 0.8, 2), 0.05);

        user.clickButton("Rotate");
        const Vec3 onRing =
            std::get<RotateGizmo>(gizmoOf(user.session(), ToolKind::Rotate)).ring(camera, GizmoHandle::Y)[0];
        const Vec3 grip = box().centreM + glm::normalize(Vec3(1, 0, 1)) * glm::distance(onRing, box().centreM);
        user.drag(user.pixelOf(grip), user.pixelOf(Transform::about(box().centreM, axisY, 30).point(grip)));
        VERIFY_NEAR(box().rotationDeg, Vec3(0, 30, 0), 5);
    }

    void theSuspensionAndFiringTools() {
        const Scratch scratch;
        User user;
        openTank(user, scratch);
        const auto vehicle = [&]() -> const Vehicle& { return user.session().vehicle(); };
        user.clickButton("Fire");
        user.click(user.pixelOf(turretRoofM));
        const Ray fired = vehicle().shots.at(0).ray;
        VERIFY_NEAR(glm::length(glm::cross(turretRoofM - fired.origin, fired.direction)), 0.0, 0.05);

        user.clickButton("Gun marker");
        const GunMarker before = gunMarkerOf(user.session());
        user.drag(user.pixelOf(before.position()),
                  user.pixelOf(before.swungTo(before.azimuthDeg() + 25, before.elevationDeg()).position()));
        VERIFY_NEAR(gunMarkerOf(user.session()).azimuthDeg(), before.azimuthDeg() + 25, 5);

        user.clickButton("Suspension");
        user.press("Home");
        user.press("3");
        const SuspensionPoint point =
            std::ranges::max(vehicle().suspension, {}, [](const auto& each) { return each.positionM.x; });
        user.drag(user.pixelOf(point.positionM), user.pixelOf(point.positionM + axisY * 0.3));
        VERIFY_NEAR(findById(vehicle().suspension, point.id)->positionM, point.positionM + axisY * 0.3, 0.05);
    }

    void theArrangingTools() {
        const Scratch scratch;
        User user;
        openField(user, scratch);
        const LevelSession& session = *user.levels().session();
        const auto object = [&] { return objectsIn(levelIn(user).terrain).at(0); };
        const auto gizmo = [&] { return gizmoOf(session, user.levels().tools.tool).value(); };
        user.clickButton("Place");
        user.click(onField(user, {60, 60}));
        VERIFY_NEAR(object().atM(session.ground()), Vec2(60, 60), 1);
        user.press("Escape");
        user.clickButton("Select");
        user.drag(onField(user, {64, 110}) - QPoint(250, 0), onField(user, {64, 10}) + QPoint(200, -40));
        QCOMPARE(session.view.selection.count(), 1U);

        user.clickButton("Move");
        const Vec3 tip = gizmo().arrows().tip(session.view.camera, GizmoHandle::X);
        user.drag(user.pixelOf(tip), user.pixelOf(tip + axisX * 10.0));
        VERIFY_NEAR(object().atM(session.ground()), Vec2(70, 60), 1.5);

        user.clickButton("Rotate");
        const double headingDeg = object().instance.headingDeg;
        const std::vector<Vec3> ring = gizmo().ring(session.view.camera);
        user.drag(user.pixelOf(ring[0]), user.pixelOf(ring[10]));
        VERIFY_NEAR(asCompass(object().instance.headingDeg - headingDeg), 60.0, 4);

        user.clickButton("Scale");
        const double scale = object().instance.scale;
        const QPoint knob = user.pixelOf(gizmo().originM) + QPoint(52, -52);
        user.drag(knob, knob + QPoint(40, -40));
        QVERIFY(object().instance.scale > scale * 1.3);
    }

    void thePlantingTools() {
        const Scratch scratch;
        User user;
        openField(user, scratch);
        const auto objects = [&] { return objectsIn(levelIn(user).terrain); };
        user.clickButton("Fill an area");
        drawRound(user, {{20, 20}, {70, 20}, {70, 70}, {20, 70}});
        // A quarter of a hectare, at 120 to the hectare.
        VERIFY_NEAR(static_cast<double>(objects().size()), 30.0, 8);
        for (const LevelObject& object : objects()) {
            QVERIFY(Range({19, 71}).contains(object.atM(levelIn(user).terrain).x));
        }
        user.clickButton("Undo");

        user.clickButton("Scatter");
        user.drag(onField(user, {30, 90}), onField(user, {100, 90}));
        QVERIFY(objects().size() > 5);
        user.clickButton("Erase");
        user.levels().tools.brush.radiusM *= 2;
        user.drag(onField(user, {25, 90}), onField(user, {105, 90}));
        QCOMPARE(objects().size(), 0U);
    }

    void theUnitAndMeasuringTools() {
        const Scratch scratch;
        User user;
        openField(user, scratch);
        const LevelView& view = user.levels().session()->view;
        user.clickButton("Unit");
        user.drag(onField(user, {30, 30}), onField(user, {60, 30}));
        VERIFY_NEAR(levelIn(user).units.at(0).atM, Vec2(30, 30), 1);
        VERIFY_NEAR(levelIn(user).units.at(0).headingDeg, 90.0, 3);

        user.clickButton("Waypoints");
        user.click(onField(user, {90, 50}));
        VERIFY_NEAR(levelIn(user).units.at(0).waypointsM.at(0), Vec2(90, 50), 1);

        user.clickButton("Marker");
        user.drag(onField(user, {60, 90}), onField(user, {80, 90}));
        VERIFY_NEAR(levelIn(user).markers.at(0).sizeM.x, 40.0, 2);

        user.clickButton("Ruler");
        user.drag(onField(user, {20, 60}), onField(user, {100, 60}));
        VERIFY_NEAR(glm::distance(view.rulerM.value()[0], view.rulerM.value()[1]), 80.0, 2);

        user.clickButton("Sight point");
        user.click(onField(user, {100, 100}));
        VERIFY_NEAR(user.levels().session()->sightPointsM().at(0), Vec2(100, 100), 1.5);
        user.click(onField(user, {100, 80}));
        user.send({"keydown", "shift"});
        user.click(onField(user, {30, 100}));
        user.send({"keyup", "shift"});
        QCOMPARE(user.levels().session()->sightPointsM().size(), 2U);
        VERIFY_NEAR(user.levels().session()->sightPointsM().at(0), Vec2(100, 80), 1.5);
    }

    void botsAreTestedAndWatched() {
        const Scratch scratch;
        User user;
        openField(user, scratch);
        user.clickButton("Unit");
        user.click(onField(user, {30, 110}));
        user.levels().tools.role = UnitRole::Bot;
        user.levels().tools.team = 2;
        user.click(onField(user, {100, 20}));
        user.clickTab("Match");
        QVERIFY(user.sees("1 against 1"));
        const LevelSession& session = *user.levels().session();
        user.levels().battles.count = 3;
        for (int test = 0; test < 2; ++test) {
            user.click(
                user.centreOf(user.find<QToolButton>([](QToolButton& button) { return button.text() == "Test"; })));
            User::waitUntil("the battles", [&] { return !user.levels().battles.isRunning(); });
        }
        QCOMPARE(session.earlierRun->results.battles.size(), 3U);
        QVERIFY(user.named<QLabel>("battleFindings")->text().contains("spawn can be shot"));

        user.clickButton("Heat");
        const GridPoint square = session.latestRun->results.heatOf(Heat::Deaths).begin()->first;
        user.click(onField(user, (square.vec() + 0.5) * session.latestRun->results.heatCellM));
        User::waitUntil("the replay", [&] { return user.play().session() != nullptr; });
        PlaySession& replay = *user.play().session();
        User::waitUntil("its end", [&] { return replay.playback.isPaused; });
        QVERIFY(replay.playback.frame().standing.ending.has_value());
        QCOMPARE(replay.playback.frame().standing.winner,
                 session.latestRun->results.battles.at(*replay.started().seed - 1).winner);
    }

    void theShapeTools() {
        const Scratch scratch;
        User user;
        openField(user, scratch);
        const auto clickOn = [&](const std::vector<Vec2>& pointsM) {
            std::ranges::for_each(pointsM, [&](const Vec2& pointM) { user.click(onField(user, pointM)); });
        };
        user.clickButton("Building");
        clickOn({{20, 60}, {45, 60}, {45, 85}, {20, 85}});
        VERIFY_NEAR(std::abs(signedAreaOf(levelIn(user).buildings.at(0).pointsM)), 625, 60);
        clickOn({{32, 45}});
        QVERIFY(user.sees("crosses itself"));
        QCOMPARE(levelIn(user).buildings[0].pointsM.size(), 4U);
        const QPoint knob = user.pixelOf(roofHandleOf(*user.levels().session()).value());
        user.drag(knob, knob - QPoint(0, 40));
        QVERIFY(levelIn(user).buildings[0].heightM > 14);

        user.clickButton("Water");
        clickOn({{70, 10}, {75, 60}, {70, 110}});
        QCOMPARE(levelIn(user).waters.at(0).pointsM.size(), 3U);
        user.press("Escape");
        const QColor water = user.colourAt(onField(user, {75, 60}));
        QVERIFY(water.blue() > water.red() + 10);
        user.clickButton("Fence");
        clickOn({{90, 20}, {120, 20}});
        VERIFY_NEAR(lengthOf(levelIn(user).fences.at(0).pointsM), 30, 2);
        user.clickButton("Field");
        user.drag(onField(user, {90, 60}), onField(user, {115, 100}));
        QCOMPARE(levelIn(user).plots.at(0).pointsM.size(), 4U);
        user.clickButton("Undo");
        QVERIFY(levelIn(user).plots.empty());
    }

    void theRightClickMenuCopiesAndRepeats() {
        const Scratch scratch;
        User user;
        openField(user, scratch);
        user.clickButton("Building");
        user.drag(onField(user, {20, 60}), onField(user, {30, 75}));
        user.clickButton("Select");
        const auto choose = [&](const Vec2& atM, const QString& text) {
            user.moveTo(onField(user, atM));
            user.send({"click", "3"});
            user.chooseFromMenu(text);
        };
        choose(centreOf(levelIn(user).buildings.at(0).pointsM), "Copy");
        choose({90, 30}, "Paste");
        VERIFY_NEAR(centreOf(levelIn(user).buildings.at(1).pointsM), Vec2(90, 30), 1.5);
        choose({90, 30}, "Duplicate along a line");
        user.levels().tools.repeatEveryM = 25;
        user.drag(onField(user, {20, 110}), onField(user, {105, 110}));
        QCOMPARE(levelIn(user).buildings.size(), 6U);
    }
};

GLACIS_TEST(EveryToolTest);

} // namespace glacis::test

#include "EveryToolTest.moc"
