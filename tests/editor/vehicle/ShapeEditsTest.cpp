#include "editor/vehicle/armour/PresetEdits.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/rig/ShapeEdits.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"
#include "sim/format/Catalogue.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class ShapeEditsTest : public QObject {
    Q_OBJECT

    /// With hubs at x = ±1 and z = ±2, and a sag of 0.1 m.
    static std::vector<SuspensionPoint> fourCorners() {
        std::vector<SuspensionPoint> points;
        for (const Vec2 at : {Vec2(1, 2), Vec2(-1, 2), Vec2(1, -2), Vec2(-1, -2)}) {
            points.push_back({.positionM = {at.x, 0.35, at.y}, .sagM = 0.1});
        }
        return points;
    }

private Q_SLOTS:
    void scalingTakesEverythingWithIt() {
        Vehicle vehicle = rigged(wholeTank());
        must(applyArmourPreset(vehicle, Catalogue<ArmourPreset>::load({"light"}).value()));
        const Vehicle before = vehicle;
        VERIFY_OK(scaleToHullLength(vehicle, 9));
        VERIFY_NEAR(mainTurret(vehicle)->pivotM, Vec3(0, 2.4, 0.6), 0.03);
        VERIFY_NEAR(vehicle.boxes[0].sizeM, Vec3(0.75, 1.905, 9.15), 0.02);
        VERIFY_NEAR(vehicle.suspension[0].radiusM, 0.525, 0.01);
        VERIFY_NEAR(vehicle.suspension[0].positionM, before.suspension[0].positionM * 1.5, 1e-5);
        QVERIFY(vehicle.plates == before.plates);
        QVERIFY(vehicle.specs.massKg > before.specs.massKg);
        QCOMPARE(plateMetBy(vehicle, {{0.3, 3.4, 9}, -axisZ}), "Turret front");

        vehicle.specs.massKg = 1234;
        VERIFY_OK(scaleToHullLength(vehicle, 5));
        QCOMPARE(vehicle.specs.massKg, 1234);
    }

    void wrongAxesArePutRightAfterwards() {
        Vehicle vehicle = rigged(wholeTank(), {Axis::PlusX, Axis::MinusZ, 1});
        VERIFY_OK(reorientVehicle(vehicle, Axis::PlusY, Axis::MinusZ));
        VERIFY_OK(turnVehicleRound(vehicle));
        VERIFY_NEAR(vehicle.mesh().bounds().max, Vec3(1.8, 2.4, 4.5), 1e-3);
        VERIFY_NEAR(mainGun(vehicle)->muzzleM.value_or(Vec3(0)), Vec3(0, 2, 4.5), 0.01);
        VERIFY_NEAR(mainTurret(vehicle)->joint.restDeg, 0.0, 0.1);
        QCOMPARE(vehicle.suspension.size(), 10U);
    }

    void aBoxIsMirroredWithItsRotation() {
        Vehicle vehicle = rigged(wholeTank());
        const Box left{.name = "Left tank",
                       .kind = BoxKind::Module,
                       .module = ModuleType::Fuel,
                       .part = vehicle.root(),
                       .centreM = {0.8, 1, -1},
                       .sizeM = {0.2, 0.4, 1},
                       .rotationDeg = {10, 20, 30}};
        const BoxId id = putBox(vehicle, left).value();
        VERIFY_OK(mirrorBox(vehicle, id));
        VERIFY_OK(mirrorBox(vehicle, id));
        QCOMPARE(vehicle.boxes.size(), 4U);
        const Vec3 corner = left.placement().point({0.1, 0.2, 0.5});
        VERIFY_NEAR(findByName(vehicle.boxes, "Right tank")->placement().point({-0.1, 0.2, 0.5}),
                    corner * Vec3(-1, 1, 1), 1e-6);
        for (const auto& [name, twin] : {std::pair("Upright rack", "Upright rack, mirrored"),
                                         {"Leftover, right", "Leftover, left"},
                                         {"binLeft", "binRight"}}) {
            Box box = left;
            box.name = name;
            const BoxId mirrored = mirrorBox(vehicle, putBox(vehicle, box).value()).value();
            QCOMPARE(findById(vehicle.boxes, mirrored)->name, twin);
        }
    }

    void pointsAreMirroredAndSpaced() {
        Vehicle vehicle = blockTank();
        for (const double z : {2.0, 1.7, -0.2, -1.0}) {
            VERIFY_OK(putSuspensionPoint(vehicle, {.positionM = {1.5, 0.4, z}}));
        }
        VERIFY_OK(spaceSuspensionEvenly(vehicle));
        VERIFY_OK(mirrorSuspension(vehicle, Side::Left));
        QCOMPARE(vehicle.suspension.size(), 8U);
        for (const double z : {2, 1, 0, -1}) {
            QCOMPARE(std::ranges::count(vehicle.suspension, Vec3(-1.5, 0.4, z), &SuspensionPoint::positionM), 1);
        }
    }

    void theRestingPoseFollowsTheLever() {
        const Stance level = restingStance(fourCorners(), {0, 1, 0}).value();
        VERIFY_NEAR(Vec3(level.sinkM, level.noseDownDeg, level.leftDownDeg), Vec3(0), 1e-9);
        // 1 m forward, the front pair carries three quarters: 0.15 m against 0.05 m, over a base of 4 m.
        const Stance forward = restingStance(fourCorners(), {0, 1, 1}).value();
        VERIFY_NEAR(Vec2(forward.compressionM[0], forward.compressionM[3]), Vec2(0.15, 0.05), 1e-9);
        VERIFY_NEAR(forward.noseDownDeg, glm::degrees(std::atan(0.1 / 4)), 1e-9);
        VERIFY_NEAR(forward.body.point({1, 0, 2}).y, -0.05, 1e-4);
        VERIFY_NEAR(restingStance(fourCorners(), {0.5, 1, 0}).value().body.point({1, 0, 0}).y, -0.05, 1e-4);
        QVERIFY(!restingStance(fourCorners(), {0, 1, 2.5}));
    }
};

GLACIS_TEST(ShapeEditsTest);

} // namespace glacis::test

#include "ShapeEditsTest.moc"
