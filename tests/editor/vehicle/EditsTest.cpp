#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class EditsTest : public QObject {
    Q_OBJECT

    static PartId partFrom(Vehicle& vehicle, const std::string& node, Role role) {
        return addPart(vehicle, node, role, trianglesOfNodes(*vehicle.model, {node}).value()).value();
    }

private Q_SLOTS:
    void aRoleBringsItsPivotAndParent() {
        Vehicle vehicle = blockTank();
        const PartId turret = partFrom(vehicle, "Head", Role::Turret);
        partFrom(vehicle, "Cannon", Role::Gun);
        VERIFY_NEAR(vehicle.parts[1].pivotM, Vec3(0, 1, 0.5), 1e-6);
        VERIFY_NEAR(vehicle.parts[2].pivotM, Vec3(0, 1.5, 1.5), 0.25);
        QCOMPARE(vehicle.parts[2].parent, turret);
        VERIFY_OK(setJointLimits(vehicle, vehicle.parts[2].id, -5, 22));
        setPose(vehicle, poseOf(vehicle, {30, 80}));
        QVERIFY(mainAnglesOf(vehicle, vehicle.pose) == MainAngles(30, 22));
    }

    void makingSheetsLeavesAnotherPlateOfThatNameAlone() {
        Vehicle vehicle = blockTank();
        const PlateId side = putPlate(vehicle, {.name = "Side", .thicknessMm = 20}).value();
        Plate rubber{.name = "Side sheet", .thicknessMm = 20};
        rubber.kind = PlateKind::Spaced;
        rubber.material = {"rubber"};
        rubber.id = putPlate(vehicle, rubber).value();
        markTriangles(vehicle, {0, 1}, side);
        VERIFY_OK(makeSpaced(vehicle, {0}));
        QVERIFY(*findById(vehicle.plates, rubber.id) == rubber);
        QVERIFY(vehicle.trianglePlate[0] != rubber.id);
        QVERIFY(vehicle.trianglePlate[0] != side);
    }

    void theTreeStaysATree() {
        Vehicle vehicle = blockTank();
        const PartId turret = partFrom(vehicle, "Head", Role::Turret);
        const PartId gun = partFrom(vehicle, "Cannon", Role::Gun);
        const Vehicle before = vehicle;
        QVERIFY(!hangPart(vehicle, turret, gun));
        QVERIFY(!hangPart(vehicle, gun, gun));
        QVERIFY(!hangPart(vehicle, vehicle.root(), gun));
        QVERIFY(!removePart(vehicle, vehicle.root()));
        QVERIFY(!setRole(vehicle, vehicle.root(), Role::Ignored));
        QVERIFY(!renamePart(vehicle, gun, "Head"));
        QVERIFY(!renamePart(vehicle, gun, " "));
        QVERIFY(vehicle == before);
        VERIFY_OK(removePart(vehicle, turret));
        QCOMPARE(findById(vehicle.parts, gun)->parent, vehicle.root());
        QCOMPARE(trianglesOfPart(vehicle, vehicle.root()).size(), 24U);
    }

    void aTriangleBelongsToOnePlate() {
        Vehicle vehicle = blockTank();
        const PlateId first = addBlankPlate(vehicle, 80);
        const PlateId second = addBlankPlate(vehicle, 20);
        markTriangles(vehicle, parseTriangleRanges("0-11", vehicle.mesh()).value(), first);
        markTriangles(vehicle, parseTriangleRanges("0, 1", vehicle.mesh()).value(), second);
        const IdTable<Plate, PlateMeasures> measures = measurePlates(vehicle);
        QCOMPARE(measures[first].triangles, 10U);
        // One side of the hull, 6 m by 1 m, at 20 mm and 7,850 kg/m³.
        VERIFY_NEAR(plateMassKg(vehicle.plates[1], {}, measures[second]), 942, 1e-6);
        removePlate(vehicle, second);
        QVERIFY(!vehicle.trianglePlate[0]);
        QVERIFY(vehicle.trianglePlate[2] == first);
        for (const char* bad : {"", "5-2", "0-36", "-1", "1-2-3", "a", "1.5", "99999999999"}) {
            QVERIFY2(!parseTriangleRanges(bad, vehicle.mesh()), bad);
        }
    }

    void aFillStopsAtCreasesAndParts() {
        Triangles bent = sheet({});
        const double riseM = std::tan(glm::radians(25.0));
        bent.push_back({{1, -1, 0}, {2, 0, -riseM}, {1, 1, 0}});
        // Flipped, and still the same surface.
        bent.push_back({{-1, -1, 0}, {-2, 0, 0}, {-1, 1, 0}});
        Vehicle vehicle = Mockup().add("A", bent).add("Apart", sheet({0, 5, 0})).vehicle();
        const MeshTopology topology(vehicle.mesh());
        QCOMPARE(topology.islandCount(), 2U);
        QCOMPARE(floodFill(vehicle, topology, 0, 0).size(), 3U);
        QCOMPARE(floodFill(vehicle, topology, 0, 24).size(), 3U);
        QCOMPARE(floodFill(vehicle, topology, 0, 25).size(), 4U);
        addPart(vehicle, "Other", Role::Hull, {2}).value();
        QCOMPARE(floodFill(vehicle, topology, 0, 180).size(), 3U);
    }
};

GLACIS_TEST(EditsTest);

} // namespace glacis::test

#include "EditsTest.moc"
