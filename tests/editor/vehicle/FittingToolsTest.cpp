#include "editor/vehicle/boxes/BoxTools.h"
#include "editor/vehicle/rig/GizmoTools.h"
#include "editor/vehicle/selection/SelectTools.h"
#include "tests/editor/vehicle/Hand.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class FittingToolsTest : public QObject {
    Q_OBJECT

    static constexpr Vec3 turretRoof{0.3, 2.4, 0.3};

private Q_SLOTS:
    void aBoxIsFittedAndThenMovedResizedAndTurned() {
        Hand hand{sessionOf(rigged(wholeTank()))};
        VehicleSession& session = hand.session;
        const auto box = [&] { return session.vehicle().boxes.back(); };
        hand.click(ToolKind::Select, turretRoof);
        VERIFY_OK(addBox(session, ModuleType::Crew));
        QCOMPARE(box().part, mainTurret(session.vehicle())->id);
        VERIFY_NEAR(box().centreM, Vec3(0, 2, 0.4), 1e-3);
        VERIFY_NEAR(box().sizeM, Vec3(2, 0.8, 2), 1e-3);
        const Vehicle fitted = session.vehicle();

        const Vec3 tip = std::get<MoveGizmo>(gizmoOf(session, ToolKind::Move)).tip(session.view.camera, GizmoHandle::Z);
        hand.drag(ToolKind::Move, tip, tip - axisZ * 0.4);
        VERIFY_NEAR(box().centreM, Vec3(0, 2, 0), 2e-3);
        hand.drag(ToolKind::Resize, {1, 2, 0}, {1.5, 2, 0});
        VERIFY_NEAR(box().sizeM, Vec3(2.5, 0.8, 2), 3e-3);
        VERIFY_NEAR(box().centreM, Vec3(0.25, 2, 0), 3e-3);

        session.view.camera.elevationDeg = 55;
        const std::vector<Vec3> ring =
            std::get<RotateGizmo>(gizmoOf(session, ToolKind::Rotate)).ring(session.view.camera, GizmoHandle::Y);
        const Vec3 grip = box().centreM + glm::normalize(Vec3(1, 0, 1)) * glm::distance(ring[0], box().centreM);
        hand.drag(ToolKind::Rotate, grip, Transform::about(box().centreM, axisY, 28).point(grip), true);
        VERIFY_NEAR(box().rotationDeg, Vec3(0, 30, 0), 1e-6);

        QCOMPARE(session.document.stepNames().size(), 5U);
        session.document.goToStep(1);
        QVERIFY(session.vehicle() == fitted);
    }

    void aClickOnAWheelAddsItsHubAndADragMovesBothSides() {
        Vehicle bare = rigged(wholeTank(), {.asIs = true});
        Hand hand{sessionOf(bare)};
        hand.session.view.showsSuspension = true;
        hand.session.view.camera.lookFrom(axisX);
        hand.click(ToolKind::Suspension, {1.7, 0.5, 1.1});
        const auto points = [&] { return hand.session.vehicle().suspension; };
        QCOMPARE(points().size(), 2U);
        VERIFY_NEAR(points()[0].positionM, Vec3(1.55, 0.4, 1), 1e-3);
        VERIFY_NEAR(points()[0].radiusM, 0.35, 5e-3);
        hand.drag(ToolKind::Suspension, {1.55, 0.4, 1}, {1.55, 0.5, 0.3});
        VERIFY_NEAR(points()[1].positionM, Vec3(-1.55, 0.5, 0.3), 2e-3);
        hand.session.document.goToStep(0);
        QVERIFY(hand.session.vehicle() == bare);
    }

    void markingIsMirroredOnRequest() {
        Hand hand{sessionOf(blockTank())};
        hand.tools.markMirroring = Mirroring::On;
        hand.click(ToolKind::Fill, {1.5, 0.3, 1});
        QCOMPARE(hand.marked(), 4U);
        QCOMPARE(plateMetBy(hand.session.vehicle(), {{-9, 0.5, 1}, axisX}), "Plate 1");
    }

    void whatIsHiddenIsNotPicked() {
        Hand hand{sessionOf(rigged(wholeTank()))};
        const Ray down{{0.3, 9, 0.3}, -axisY};
        hand.click(ToolKind::Select, turretRoof);
        VERIFY_OK(hideSelection(hand.session));
        VERIFY_NEAR(hand.session.firstHit(down).value().point.y, 1.6, 1e-5);
        hand.session.view.hidden.reset();
        hand.click(ToolKind::Select, turretRoof);
        VERIFY_OK(isolateSelection(hand.session));
        QVERIFY(hand.session.firstHit(down));
        QVERIFY(!hand.session.firstHit({{0, 9, -2}, -axisY}));
        QCOMPARE(hand.session.document.stepNames().size(), 1U);
    }
};

GLACIS_TEST(FittingToolsTest);

} // namespace glacis::test

#include "FittingToolsTest.moc"
