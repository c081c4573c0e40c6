#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/armour/PresetEdits.h"
#include "editor/vehicle/interior/InteriorLayout.h"
#include "editor/vehicle/leaks/Leak.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/rig/SpecEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/format/Catalogue.h"
#include "tests/editor/vehicle/Hand.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class ArtistAidsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPresetCanFillOnlyWhatIsUnmarked() {
        Vehicle vehicle = rigged(wholeTank());
        const TriangleList turret = trianglesOfRole(vehicle, Role::Turret);
        const PlateId own = putPlate(vehicle, {.name = "Hull side", .thicknessMm = 123}).value();
        markTriangles(vehicle, turret, own);
        must(applyArmourPreset(vehicle, Catalogue<ArmourPreset>::load({"light"}).value(), OldMarks::Kept));
        QVERIFY(
            std::ranges::all_of(turret, [&](TriangleNumber number) { return vehicle.trianglePlate[number] == own; }));
        QCOMPARE(findById(vehicle.plates, own)->thicknessMm, 123);
        QCOMPARE(plateMetBy(vehicle, {{0, 0.9, 20}, -axisZ}), "Hull front");
    }

    void aBrushCanKeepToOnePart() {
        for (const bool keeps : {false, true}) {
            Hand hand{sessionOf(rigged(wholeTank()))};
            hand.session.view.camera.lookFrom({1, 0.6, 0});
            hand.tools.keepsToPart = keeps;
            hand.drag(ToolKind::Brush, {1, 2, 0.4}, {1.3, 1.4, -1});
            const Vehicle& vehicle = hand.session.vehicle();
            QVERIFY(hand.marked() > 0);
            QCOMPARE(std::ranges::none_of(trianglesOfRole(vehicle, Role::Hull),
                                          [&](TriangleNumber number) { return bool(vehicle.trianglePlate[number]); }),
                     keeps);
        }
    }

    void leaksKeepTheirNumbers() {
        const auto leakAt = [](double z) { return Leak{.pointM = {0, 0, z}}; };
        LeakReport first{.leaks = {leakAt(1), leakAt(2), leakAt(3)}};
        keepLeakNumbers(first, {});
        LeakReport second{.leaks = {leakAt(9), leakAt(3.01), leakAt(2)}};
        keepLeakNumbers(second, first);
        QCOMPARE((std::array{second.numberOf(0), second.numberOf(1), second.numberOf(2)}),
                 (std::array<std::size_t, 3>{4, 3, 2}));
    }

    void theLayoutKeepsTheUsersOwnModules() {
        Vehicle vehicle = makePanzerIv();
        findByName(vehicle.boxes, "Engine")->name = "Maybach";
        const Box own = *findByName(vehicle.boxes, "Maybach");
        VERIFY_OK(layOutInterior(vehicle));
        QVERIFY(*findByName(vehicle.boxes, "Maybach") == own);
        QCOMPARE(std::ranges::count(vehicle.boxes, ModuleType::Engine, &Box::module), 1);
        QCOMPARE(findByName(vehicle.boxes, "Gunner")->part, mainTurret(vehicle)->id);
        QVERIFY(findByName(vehicle.boxes, "Driver")->centreM.z > 1);
    }

    void aModuleThatPokesOutIsFittedBackIn() {
        Vehicle vehicle = makeT34();
        Box& engine = *findByName(vehicle.boxes, "Engine");
        engine.centreM.y += 0.4;
        VERIFY_OK(fitInsideArmour(vehicle, engine.id));
        // The hull's roof is at 1.58 m.
        QVERIFY((Range{1.45, 1.585}.contains(engine.centreM.y + engine.sizeM.y / 2)));
    }

    void aWeaponOutlivesItsPart() {
        Vehicle vehicle = makeModernTank();
        vehicle.specs.weapons[1].gun = mainGun(vehicle)->id;
        must(removePart(vehicle, mainGun(vehicle)->id));
        QVERIFY(!vehicle.specs.weapons.at(1).gun);
    }

    void gearsAndTheTopSpeedStayInStep() {
        Vehicle vehicle = makeT34();
        Specs specs = vehicle.specs;
        specs.topSpeedKmh = 110;
        must(putSpecs(vehicle, specs));
        QCOMPARE(vehicle.specs.gearsKmh, (std::vector<double>{15, 32, 44, 68, 110}));
        specs = vehicle.specs;
        specs.gearsKmh = {10, 40};
        must(putSpecs(vehicle, specs));
        QCOMPARE(vehicle.specs.topSpeedKmh, 40);
    }
};

GLACIS_TEST(ArtistAidsTest);

} // namespace glacis::test

#include "ArtistAidsTest.moc"
