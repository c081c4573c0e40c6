#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/armour/ArmourMeshEdits.h"
#include "editor/vehicle/armour/PresetEdits.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "sim/format/Catalogue.h"
#include "sim/format/VehicleFile.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class ArmourAtSpeedTest : public QObject {
    Q_OBJECT

    static constexpr Ray atNose{{0.5, 1.2, 20}, {0, 0, -1}};
    static constexpr Ray atLeft{{20, 1.45, 0.3}, {-1, 0, 0}};
    static constexpr Ray atRight{{-20, 1.45, 0.3}, {1, 0, 0}};

    static Vehicle armouredAs(const std::string& preset) {
        Vehicle vehicle = rigged(wholeTank());
        must(applyArmourPreset(vehicle, Catalogue<ArmourPreset>::load({preset}).value()));
        return vehicle;
    }

private Q_SLOTS:
    void aFenderIsNoMainArmour() {
        Vehicle vehicle = Mockup()
                              .add("Tub", cuboid({0, 1, 0}, {2, 1, 6}))
                              .add("Fender", cuboid({1.3, 1.2, 0}, {0.6, 0.02, 6}))
                              .vehicle();
        must(applyArmourPreset(vehicle, Catalogue<ArmourPreset>::load({"heavy"}).value()));
        QCOMPARE(plateMetBy(vehicle, {{1.3, 9, 0}, -axisY}), "Fittings");
        QCOMPARE(plateMetBy(vehicle, {{0.5, 9, 0}, -axisY}), "Hull roof");
    }

    void aPresetMarksByFacing() {
        const Vehicle vehicle = armouredAs("medium");
        for (const auto& [ray, plate] :
             std::vector<std::pair<Ray, std::string>>{{atNose, "Hull front"},
                                                      {atLeft, "Hull side"},
                                                      {{{0, 1.2, -9}, axisZ}, "Hull rear"},
                                                      {{{0.2, 9, -2}, -axisY}, "Hull roof"},
                                                      {{{0.2, -9, -2}, axisY}, "Hull floor"},
                                                      {{{0.3, 2.2, 9}, -axisZ}, "Turret front"},
                                                      {{{9, 2.2, 0.5}, -axisX}, "Turret side"},
                                                      {{{9, 2, 4}, -axisX}, "Barrel"},
                                                      {{{9, 0.4, 1}, -axisX}, "Left track"}}) {
            QCOMPARE(plateMetBy(vehicle, ray), plate);
        }
        // 2.6 m² of 70 mm steel at 7,850 kg/m³.
        const Plate& front = *findByName(vehicle.plates, "Hull front");
        VERIFY_NEAR(
            plateMassKg(front, Catalogue<Material>::load(front.material).value(), measurePlates(vehicle)[front.id]),
            1428.7, 0.1);
        QVERIFY(armouredAs("light").plates[0].thicknessMm < 70);
        QVERIFY(armouredAs("heavy").plates[0].thicknessMm > 70);
    }

    void aTowCableIsAFitting() {
        // It runs aslant over the deck, so its bounds are wide.
        Vehicle vehicle =
            rigged(wholeTank().add("Mesh", cylinder({0, 1.63, -1.9}, glm::normalize(Vec3(1, 0, 0.6)), 0.02, 2)));
        VERIFY_OK(applyArmourPreset(vehicle, Catalogue<ArmourPreset>::load({"medium"}).value()));
        QCOMPARE(plateMetBy(vehicle, {{0, 9, -1.9}, -axisY}), "Fittings");
    }

    void aTurretThatIsAllArmourMeshStaysATurret() {
        Vehicle vehicle = armouredAs("medium");
        VERIFY_OK(useAsArmourMesh(vehicle, nodesOfTriangles(vehicle.mesh(), trianglesOfRole(vehicle, Role::Turret))));
        QCOMPARE(trianglesWith(vehicle, Role::Turret), 64U);
    }

    void marksAreMirroredFromOneSide() {
        Vehicle vehicle = armouredAs("medium");
        const auto onLeftWall = [&](TriangleNumber i) { return i < 12 && vehicle.mesh().triangle(i).normal().x > 0.9; };
        markTriangles(vehicle, trianglesWhere(vehicle, onLeftWall), putPlate(vehicle, {.name = "Patch"}).value());
        Vehicle other = vehicle;
        VERIFY_OK(mirrorMarks(vehicle, Side::Left));
        QVERIFY(plateMetBy(vehicle, atRight) == "Patch");
        QVERIFY(plateMetBy(vehicle, atLeft) == "Patch");
        QCOMPARE(plateMetBy(vehicle, atNose), "Hull front");
        VERIFY_OK(mirrorMarks(other, Side::Right));
        QCOMPARE(plateMetBy(other, atLeft), "Hull side");
    }

    void anArmourMeshIsShotInPlaceOfTheVisibleOne() {
        Vehicle vehicle = armouredAs("medium");
        const Vehicle before = vehicle;
        Model coarse = *Mockup()
                            .add("Hull", cuboid({0, 1.1, 0}, {2.56, 0.96, 5.96}))
                            .add("Turret", cylinder({0, 2, 0.4}, axisY, 0.98, 0.76, 12))
                            .vehicle()
                            .model;
        coarse.nodes[1].parent = 0;
        VERIFY_OK(addArmourMesh(vehicle, {.model = coarse, .files = {"/models/armour.obj"}}));
        QCOMPARE(trianglesWith(vehicle, Role::Turret), 64U + 48);
        const Scratch scratch;
        VERIFY_OK(saveVehicle(vehicle, scratch / "v.gvehicle"));
        vehicle = loadVehicle(scratch / "v.gvehicle").value();
        const ShotResult shot = resolveShot(targetOf(vehicle), roundOf(ShellType::Ap, 75, 200), atNose);
        QCOMPARE(shot.layers.at(0).name, "Hull front");
        VERIFY_NEAR(shot.layers[0].point.z, 2.98, 1e-5);

        // Only the view of the armour shows it.
        VehicleSession session = sessionOf(vehicle);
        VERIFY_NEAR(session.firstHit(atNose).value().point.z, 3.0, 1e-5);
        session.view.shading = Shading::Armour;
        VERIFY_NEAR(session.firstHit(atNose).value().point.z, 2.98, 1e-5);

        VERIFY_OK(dropArmourMesh(vehicle));
        QCOMPARE(vehicle.mesh().triangles.size(), before.mesh().triangles.size());
        QCOMPARE(plateMetBy(vehicle, atNose), "Hull front");
    }
};

GLACIS_TEST(ArmourAtSpeedTest);

} // namespace glacis::test

#include "ArmourAtSpeedTest.moc"
