#include "editor/import/ModelReader.h"
#include "editor/vehicle/armour/PresetEdits.h"
#include "editor/vehicle/rig/ShapeEdits.h"
#include "editor/vehicle/source/Reimport.h"
#include "editor/vehicle/source/SourceWatch.h"
#include "sim/format/Catalogue.h"
#include "sim/format/VehicleFile.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class ReimportTest : public QObject {
    Q_OBJECT

    static Vehicle armoured(Vehicle vehicle) {
        must(applyArmourPreset(vehicle, Catalogue<ArmourPreset>::load({"medium"}).value()));
        return vehicle;
    }

    /// The share of the surface that has kept its plate and its part, where the new model is the old one cut finer and
    /// reversed, and so the old triangle of each new one is known.
    static double shareKept(const Vehicle& before, const Vehicle& after) {
        double kept = 0;
        double all = 0;
        for (TriangleNumber number = 0; number < after.mesh().triangleCount(); ++number) {
            const TriangleNumber old = before.mesh().triangleCount() - 1 - number / 4;
            const bool isSame = after.trianglePlate[number] == before.trianglePlate[old] &&
                                after.trianglePart[number] == before.trianglePart[old];
            kept += isSame ? after.mesh().triangle(number).area() : 0;
            all += after.mesh().triangle(number).area();
        }
        return kept / all;
    }

    static Model nudged(Model model, double by) {
        for (glm::vec3& position : model.mesh.positions) {
            position += glm::vec3(glm::sin(Vec3(position.y, position.z, position.x) / by * 0.02) * by);
        }
        return model;
    }

private Q_SLOTS:
    void marksAndRigSurviveAReorderedFinerNudgedModel() {
        const Model source = movedBy(*wholeTank().vehicle().model, Mat4(rotationAbout(axisX, 90) * 100.0));
        Vehicle before = armoured(importVehicle({source}, {}).value());
        VERIFY_OK(scaleToHullLength(before, 7));
        Vehicle after = before;
        VERIFY_OK(replaceSourceModel(after, {nudged(cutFinerAndReversed(source), 0.5)}));
        QVERIFY(after.parts == before.parts);
        QVERIFY(after.boxes == before.boxes);
        QVERIFY(after.suspension == before.suspension);
        QVERIFY(!after.source.unmatched);
        VERIFY_NEAR(shareKept(before, after), 1.0, 0.002);
    }

    void marksSurviveOnARealTank() {
        REQUIRE_CORPUS();
        Progress progress;
        const SourceModel source = readModels({corpusFolder() / "models/tank-j/scene.gltf"}, progress).value();
        const Vehicle before = armoured(importVehicle(source, {}).value());
        for (const auto& [nudgeCm, lost] : {std::pair(1e-9, 0.002), {0.3, 0.02}}) {
            Vehicle after = before;
            VERIFY_OK(replaceSourceModel(after, {nudged(cutFinerAndReversed(source.model), nudgeCm)}));
            qInfo("%.2f%% of the surface is as it was", shareKept(before, after) * 100);
            VERIFY_NEAR(shareKept(before, after), 1.0, lost);
        }
    }

    void wheelsThatAreNudgedIntoTheHullStayWheels() {
        Mockup flush;
        flush.add("A", cuboid({0, 1, 0}, {2.6, 1.2, 6}));
        for (const double x : {1.46, -1.46}) {
            for (const double z : {-2, -1, 0, 1, 2}) {
                flush.add("A", cylinder({x, 0.4, z}, axisX, 0.4, 0.3));
            }
        }
        Vehicle vehicle = armoured(rigged(flush));
        const Vehicle before = vehicle;
        VERIFY_OK(replaceSourceModel(
            vehicle, {movedBy(*flush.vehicle().model, Transform{.translation = {0.02, 0.03, 0.02}}.matrix())}));
        QVERIFY(vehicle.trianglePart == before.trianglePart);
        QVERIFY(vehicle.trianglePlate == before.trianglePlate);
    }

    void theMuzzleFollowsALongerBarrelAndAnotherUnitIsRefused() {
        Vehicle vehicle = rigged(wholeTank());
        VERIFY_CONTAINS(failureOf(replaceSourceModel(vehicle, {movedBy(*vehicle.model, Mat4(Mat3(100)))})),
                        "100 times the size");
        const Mockup longer = chassis()
                                  .add("Mesh", cylinder({0, 2, 0.4}, axisY, 1, 0.8))
                                  .add("Mesh", cylinder({0, 2, 3.4}, axisZ, 0.08, 4.2));
        VERIFY_OK(replaceSourceModel(vehicle, {*longer.vehicle().model}));
        VERIFY_NEAR(mainGun(vehicle)->muzzleM.value_or(Vec3(0)), Vec3(0, 2, 5.5), 0.01);
    }

    void whatIsNewAndWhatIsGoneAreShown() {
        Vehicle vehicle = armoured(rigged(wholeTank()));
        const Model changed = *chassis().add("Mast", cuboid({0, 3.5, -2}, Vec3(0.5))).vehicle().model;
        VERIFY_OK(replaceSourceModel(vehicle, {changed}));
        const Scratch scratch;
        VERIFY_OK(saveVehicle(vehicle, scratch / "v.gvehicle"));
        const VehicleSource source = loadVehicle(scratch / "v.gvehicle").value().source;
        QCOMPARE(source.unmatched->size(), 12U);
        QCOMPARE(source.unmatched->front(), changed.mesh.triangleCount() - 12);
        QVERIFY(!vehicle.trianglePlate[source.unmatched->front()]);
        QVERIFY(std::ranges::any_of(source.warnings, [](const ImportWarning& warning) {
            return warning.message.find("\"Turret roof\" lay where") != std::string::npos;
        }));
    }

    void onlyAChangeOfContentIsOffered() {
        const Scratch scratch;
        const Path file = scratch.write("a.obj", cubeObj());
        Progress progress;
        Vehicle vehicle = importVehicle(readModels({file}, progress).value(), {}).value();
        SourceWatch watch;
        const auto offered = [&] {
            for (int second = 0; second < 3; ++second) {
                if (watch.needsComparing(vehicle.source)) {
                    watch.noteChanged(vehicle.source, changedInputs(vehicle.source));
                }
            }
            return watch.changed(vehicle.source).size();
        };
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::hours(1));
        QCOMPARE(offered(), 0U);
        scratch.write("a.obj", cubeObj("Other name"));
        QCOMPARE(offered(), 1U);
        watch.ignore();
        QCOMPARE(offered(), 0U);
        scratch.write("a.obj", cubeObj("Yet another name"));
        QCOMPARE(offered(), 1U);
        VERIFY_OK(reimportVehicle(vehicle, {}, progress));
        QCOMPARE(offered(), 0U);

        const Vehicle before = vehicle;
        std::filesystem::remove(file);
        QCOMPARE(offered(), 0U);
        VERIFY_CONTAINS(failureOf(reimportVehicle(vehicle, {}, progress)), "a.obj: there is no such file");
        QVERIFY(vehicle == before);
    }
};

GLACIS_TEST(ReimportTest);

} // namespace glacis::test

#include "ReimportTest.moc"
