#include "editor/vehicle/VehicleInput.h"
#include "editor/vehicle/VehicleScene.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/armour/MarkTools.h"
#include "editor/vehicle/rig/GizmoTools.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/rig/RigTools.h"
#include "editor/vehicle/selection/SelectTools.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "editor/vehicle/shots/FireTools.h"
#include "tests/editor/vehicle/Hand.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class ToolsTest : public QObject {
    Q_OBJECT

    static constexpr Vec3 turretFront{0.7, 1.3, 1.5};
    static constexpr Vec3 hullSide{1.5, 0.3, 1};

private Q_SLOTS:
    void clickFillAndEraseAreOneStepEach() {
        Hand hand{sessionOf(blockTank())};
        const Vehicle bare = hand.session.vehicle();
        hand.click(ToolKind::Triangle, turretFront);
        QCOMPARE(hand.marked(), 1U);
        QCOMPARE(hand.session.vehicle().plates.size(), 1U);
        hand.click(ToolKind::Fill, hullSide);
        QCOMPARE(hand.marked(), 3U);
        QVERIFY(hand.input.feedback().wouldMark.empty());
        hand.click(ToolKind::Fill, hullSide, true);
        QCOMPARE(hand.marked(), 1U);
        hand.click(ToolKind::Erase, turretFront);
        QCOMPARE(hand.marked(), 0U);
        QCOMPARE(hand.session.document.stepNames().size(), 5U);
        QCOMPARE(hand.session.document.stepNames().back(), "Erase armour");
        hand.session.document.goToStep(0);
        QVERIFY(hand.session.vehicle() == bare);
    }

    void escapeCancelsAStroke() {
        Hand hand{sessionOf(blockTank()), {.tool = ToolKind::Brush}};
        hand.input.press(Button::Left, hand.at(turretFront));
        QVERIFY(hand.marked() > 0);
        QVERIFY(hand.input.cancel());
        hand.input.move(hand.at(hullSide));
        hand.input.release(Button::Left, hand.at(hullSide));
        QVERIFY(hand.marked() == 0);
        QVERIFY(hand.session.vehicle().plates.empty());
        QVERIFY(!hand.session.document.canUndo());
    }

    void aFastStrokeLeavesNoGapAndDoesNotGoThrough() {
        Hand hand{sessionOf(Mockup().add("Outer", sphere({}, 2, 60)).add("Inner", sphere({}, 1.95, 60)).vehicle())};
        hand.session.view.camera.lookFrom(axisZ);
        hand.drag(ToolKind::Brush, towardBearing(-40, 0) * 2.0, towardBearing(40, 0) * 2.0);
        QCOMPARE(hand.session.document.stepNames().size(), 2U);
        const Vehicle& vehicle = hand.session.vehicle();
        for (TriangleNumber i = 0; i < vehicle.mesh().triangleCount(); ++i) {
            const Vec3 centre = vehicle.mesh().triangle(i).centre();
            const bool outer = vehicle.mesh().pieceOf(i).node == 0;
            if (outer && std::abs(centre.y) < 0.15 && std::abs(azimuthOf(centre)) < 38) {
                QVERIFY(vehicle.trianglePlate[i]);
            } else if (!outer || std::abs(centre.y) > 0.35 || centre.z < 0) {
                QVERIFY(!vehicle.trianglePlate[i]);
            }
        }
    }

    void aPlateIsPickedFromTheModel() {
        Hand hand{sessionOf(blockTank())};
        hand.click(ToolKind::Fill, hullSide);
        const PlateId first = hand.session.view.activePlate;
        VERIFY_OK(addActivePlate(hand.session, 100));
        QVERIFY(hand.session.view.activePlate != first);
        hand.click(ToolKind::Pick, hullSide);
        QCOMPARE(hand.session.view.activePlate, first);
    }

    void aMeshBecomesAPartWhosePivotCanBeDragged() {
        Hand hand{sessionOf(blockTank())};
        hand.click(ToolKind::Select, turretFront);
        VERIFY_OK(giveSelectionRole(hand.session, Role::Turret));
        QCOMPARE(trianglesOfRole(hand.session.vehicle(), Role::Turret).front(), 12U);
        const MoveGizmo gizmo = std::get<MoveGizmo>(gizmoOf(hand.session, ToolKind::Move));
        const Vec3 grip = gizmo.tip(hand.session.view.camera, GizmoHandle::Z);
        hand.drag(ToolKind::Move, grip, grip - axisZ * 0.73);
        VERIFY_NEAR(mainTurret(hand.session.vehicle())->pivotM, Vec3(0, 1, -0.23), 1e-3);
        hand.session.document.undo();
        hand.drag(ToolKind::Move, grip, grip - axisZ * 0.73, true);
        VERIFY_NEAR(mainTurret(hand.session.vehicle())->pivotM, Vec3(0, 1, -0.2), 1e-9);
    }

    void oneMeshIsSplitByIsland() {
        Triangles merged;
        const Vehicle tank = blockTank();
        for (TriangleNumber i = 0; i < tank.mesh().triangleCount(); ++i) {
            merged.push_back(tank.mesh().triangle(i));
        }
        Hand hand{sessionOf(Mockup().add("All", merged).vehicle()), {.selectBy = SelectBy::Island}};
        const auto selected = [&] { return selectedTriangles(hand.session.vehicle(), hand.session.view.selection); };
        hand.click(ToolKind::Select, turretFront);
        QCOMPARE(selected(), parseTriangleRanges("12-23", tank.mesh()).value());
        for (const std::size_t expected : {24U, 12U, 24U}) {
            hand.click(ToolKind::Select, {0.1, 1.5, 4}, true);
            QCOMPARE(selected().size(), expected);
        }
        VERIFY_OK(giveSelectionRole(hand.session, Role::Turret));
        QCOMPARE(trianglesOfRole(hand.session.vehicle(), Role::Turret),
                 parseTriangleRanges("12-35", tank.mesh()).value());

        hand.tools.selectBy = SelectBy::Facing;
        hand.click(ToolKind::Select, turretFront);
        QCOMPARE(selected(), TriangleList({20, 21, 32, 33}));
        // A square of a cuboid has four neighbours along its edges, and each of its halves has two of them.
        VERIFY_OK(growSelection(hand.session));
        QCOMPARE(selected().size(), 12U);
        VERIFY_OK(shrinkSelection(hand.session));
        QCOMPARE(selected(), TriangleList({20, 21, 32, 33}));
    }

    void aBoxOrALassoTakesWhatItEncloses() {
        Hand hand{sessionOf(blockTank()), {.selectBy = SelectBy::Box}};
        hand.session.view.camera = {.azimuthDeg = -90, .elevationDeg = 0, .orthographic = true};
        const auto selected = [&] { return selectedTriangles(hand.session.vehicle(), hand.session.view.selection); };
        // Round the turret and the root of the barrel, but above the turret's floor.
        const auto boxed = [&](SelectReach reach, double lowY) {
            hand.tools.selectReach = reach;
            hand.drag(ToolKind::Select, {0, 2.2, -0.8}, {0, lowY, 1.8});
            return selected();
        };
        QCOMPARE(boxed(SelectReach::Through, 1.1).size(), 12U);
        QCOMPARE(boxed(SelectReach::Islands, 1.1).size(), 0U);
        QCOMPARE(boxed(SelectReach::Islands, 0.9), parseTriangleRanges("12-23", hand.session.vehicle().mesh()).value());
        QCOMPARE(boxed(SelectReach::Visible, 1.1), TriangleList({12, 13}));

        hand.tools = {.selectBy = SelectBy::Lasso, .selectReach = SelectReach::Islands};
        hand.input.press(Button::Left, hand.at({0, 1.2, 1.4}));
        for (const Vec3& point : {Vec3(0, 1.8, 1.4), Vec3(0, 1.8, 5), Vec3(0, 1.2, 5)}) {
            hand.input.move(hand.at(point));
        }
        QCOMPARE(hand.input.feedback().outlinePx.size(), 4U);
        hand.input.release(Button::Left, hand.at({0, 1.2, 5}));
        QCOMPARE(selected(), parseTriangleRanges("24-35", hand.session.vehicle().mesh()).value());
        QVERIFY(!hand.session.document.canUndo());
    }

    void aBoxOnADenseModelIsLeftForLater() {
        Hand hand{sessionOf(Mockup().add("Ball", sphere({}, 1, 120)).vehicle()),
                  {.selectBy = SelectBy::Box, .selectReach = SelectReach::Through}};
        hand.session.view.camera = {.azimuthDeg = -90, .elevationDeg = 0, .orthographic = true};
        hand.drag(ToolKind::Select, {0, 1.2, -1.2}, {0, 0, 1.2});
        QVERIFY(hand.session.view.selection == Selection{});
        QVERIFY(hand.session.slowSelection);
        // It is the box as it was drawn, wherever the camera has gone.
        hand.session.view.camera.target = {50, 50, 50};
        const Vehicle& ball = hand.session.vehicle();
        Progress progress;
        QCOMPARE(selectedTriangles(ball, hand.session.slowSelection({}, progress)),
                 trianglesWhere(ball, [&](TriangleNumber i) { return ball.mesh().triangle(i).centre().y > 0; }));
        progress.cancel();
        QVERIFY(hand.session.slowSelection({}, progress) == Selection{});
    }

    void aHugeFillIsPreviewedInPartAndMarkedWhole() {
        Hand hand{sessionOf(Mockup().add("Ball", sphere({}, 1, 120)).vehicle()), {.tool = ToolKind::Fill}};
        hand.input.move(hand.at({}));
        VERIFY_NEAR(static_cast<double>(hand.input.feedback().wouldMark.size()), 50'000, 3);
        hand.click(ToolKind::Fill, {});
        QCOMPARE(hand.marked(), hand.session.vehicle().mesh().triangles.size());
    }

    void aShotIsWorkedOutAgainWhenTheArmourOrThePoseChanges() {
        Hand hand{sessionOf(blockTank())};
        VehicleSession& session = hand.session;
        hand.click(ToolKind::Select, turretFront);
        VERIFY_OK(giveSelectionRole(session, Role::Turret));
        VERIFY_OK(addActivePlate(session, 100));
        hand.click(ToolKind::Fill, turretFront);
        session.view.camera = {.target = turretFront, .azimuthDeg = 0, .elevationDeg = 0};
        hand.click(ToolKind::Fire, turretFront);
        const auto result = [&] {
            return session.solve(session.currentShot()->ray, session.currentShot()->firing).value().result;
        };
        QCOMPARE(result().outcome, Outcome::Penetration);
        QCOMPARE(hand.input.feedback().wouldFire.value().result.layers.at(0).resistance.effectiveMm, 100.0);

        VERIFY_OK(session.document.edit("Pose", [](Vehicle& vehicle) {
            setPose(vehicle, poseOf(vehicle, {-50, 0}));
            return Result<>();
        }));
        VERIFY_NEAR(result().layers.at(0).angleDeg, 50, 1e-6);
        QCOMPARE(result().outcome, Outcome::Stopped);
        hand.click(ToolKind::Fill, result().layers[0].point, true);
        QCOMPARE(result().outcome, Outcome::Miss);
    }

    void theGunMarkerSwingsOneShotRoundTheVehicle() {
        Hand hand{sessionOf(blockTank())};
        hand.session.view.camera = {.azimuthDeg = -45, .elevationDeg = 40, .distanceM = 25};
        const GunMarker start = gunMarkerOf(hand.session);
        hand.drag(ToolKind::Gun, start.position(), start.centre + axisX * start.radiusM);
        QCOMPARE(hand.session.vehicle().shots.size(), 1U);
        VERIFY_NEAR(hand.session.vehicle().shots[0].ray.direction, -axisX, 1e-6);
        const Vec3 gun = gunMarkerOf(hand.session).position();
        hand.click(ToolKind::Gun, hullSide);
        VERIFY_NEAR(hand.session.vehicle().shots.at(1).ray.direction, glm::normalize(hullSide - gun), 1e-6);
        VERIFY_NEAR(gunMarkerOf(hand.session).position(), gun, 1e-6);
    }

    void theGunMarkerCanBeGrabbedOverTheViewCube() {
        Hand hand{sessionOf(blockTank())};
        Camera& camera = hand.session.view.camera;
        const GunMarker start = gunMarkerOf(hand.session);
        camera.pan(Vec2(camera.viewportPx.x - 56, 56) - hand.at(start.position()).pixel, start.position());
        hand.drag(ToolKind::Gun, start.position(), start.centre + axisX * start.radiusM);
        QCOMPARE(hand.session.vehicle().shots.size(), 1U);
    }

    void aDragWithTheFireToolOrbitsAndDoesNotFire() {
        Hand hand{sessionOf(blockTank())};
        const Camera before = hand.session.view.camera;
        hand.drag(ToolKind::Fire, turretFront, hullSide);
        QVERIFY(hand.session.view.camera != before);
        QVERIFY(hand.session.vehicle().shots.empty());
    }

    void drawingAfterAStrokeEqualsDrawingAfresh() {
        Hand hand{sessionOf(Mockup().add("A", sphere({}, 2, 50)).vehicle())};
        hand.session.view.shading = Shading::Armour;
        VERIFY_OK(addActivePlate(hand.session, 60));
        hand.session.document.edit("Split", [](Vehicle& vehicle) {
            return addPart(vehicle, "Odd", Role::Turret,
                           trianglesWhere(vehicle, [](TriangleNumber i) { return i % 3 == 0; }))
                .map([](PartId) {});
        });
        VehicleDrawing kept;
        vehicleScene(hand.session, hand.tools, {}, kept);
        hand.drag(ToolKind::Brush, towardBearing(-60, 10) * 2.0, towardBearing(-20, 20) * 2.0);
        const ModelDrawing model = vehicleScene(hand.session, hand.tools, {}, kept).models[0];
        VehicleDrawing fresh;
        QVERIFY(model.tints == vehicleScene(hand.session, hand.tools, {}, fresh).models[0].tints);
        QVERIFY(hand.marked() > 0);
        for (TriangleNumber i = 0; i < model.tints.size(); ++i) {
            const std::uint32_t slot = model.order->slotOf[i];
            QCOMPARE(model.order->triangles[slot], hand.session.vehicle().mesh().triangles[i]);
            QCOMPARE((model.tints[slot].flags & Tint::coloured) != 0,
                     static_cast<bool>(hand.session.vehicle().trianglePlate[i]));
        }
    }
};

GLACIS_TEST(ToolsTest);

} // namespace glacis::test

#include "ToolsTest.moc"
