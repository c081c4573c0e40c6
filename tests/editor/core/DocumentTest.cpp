#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/shots/ShotEdits.h"
#include "sim/format/VehicleFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Levels.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class DocumentTest : public QObject {
    Q_OBJECT

    static Edit renaming(const std::string& name) {
        return [name](Vehicle& vehicle) { return renameVehicle(vehicle, name); };
    }

    static Result<> editAtRandom(Vehicle& vehicle, Random& random) {
        const auto anyOf = [&](const auto& things) {
            return things.empty() ? decltype(things[0].id){} : things[random.next() % things.size()].id;
        };
        const TriangleList some{static_cast<TriangleNumber>(random.next() % 36),
                                static_cast<TriangleNumber>(random.next() % 36)};
        const auto role = static_cast<Role>(random.next() % enumCount<Role>);
        const std::vector<std::function<void()>> edits{
            [&] { addBlankPlate(vehicle, random.between(1, 200)); },
            [&] { markTriangles(vehicle, some, anyOf(vehicle.plates)); },
            [&] { removePlate(vehicle, anyOf(vehicle.plates)); },
            [&] { addPart(vehicle, std::to_string(random.next() % 30), role, some); },
            [&] { removePart(vehicle, anyOf(vehicle.parts)); },
            [&] { setRole(vehicle, anyOf(vehicle.parts), role); },
            [&] { hangPart(vehicle, anyOf(vehicle.parts), anyOf(vehicle.parts)); },
            [&] { setPose(vehicle, poseOf(vehicle, {random.between(-180, 180), random.between(-20, 40)})); },
            [&] { putBox(vehicle, {.name = std::to_string(random.next() % 9), .part = anyOf(vehicle.parts)}); },
            [&] { putShot(vehicle, {anyOf(vehicle.shots), headOn, {.rangeM = random.between(0, 900)}}); },
        };
        edits[random.next() % edits.size()]();
        return {};
    }

private Q_SLOTS:
    void stepsCanBeWalkedAndBranchedFrom() {
        Document document(blockTank(), "Open", "/v.gvehicle");
        QVERIFY(!document.isModified());
        QVERIFY(!document.canUndo());
        VERIFY_OK(document.edit("One", renaming("1")));
        VERIFY_OK(document.edit("Two", renaming("2")));
        QVERIFY(document.isModified());
        document.goToStep(0);
        QVERIFY(!document.isModified());
        document.redo();
        QCOMPARE(document.value().name, "1");
        VERIFY_OK(document.edit("Three", renaming("3")));
        QCOMPARE(document.stepNames().size(), 3U);
        QCOMPARE(document.stepNames().back(), "Three");
        QVERIFY(!document.canRedo());
    }

    void anEditThatFailsOrChangesNothingLeavesNoStep() {
        Document document(blockTank(), "Import");
        QVERIFY(document.isModified());
        QVERIFY(!document.edit("Half done", [](Vehicle& vehicle) {
            addBlankPlate(vehicle, 5);
            return renameVehicle(vehicle, "");
        }));
        VERIFY_OK(document.edit("Same", renaming(document.value().name)));
        QVERIFY(!document.canUndo());
        QVERIFY(document.value().plates.empty());
    }

    void anEditMadeDuringASaveStaysUnsaved() {
        Document document(blockTank(), "Import");
        const Vehicle beingSaved = document.value();
        VERIFY_OK(document.edit("Later", renaming("later")));
        document.noteSaved(beingSaved, "/v.gvehicle");
        QVERIFY(document.isModified());
    }

    void undoingRandomEditsGivesBackTheSameBytes() {
        Document document(blockTank(), "Import");
        const auto savedBytes = [&] {
            const Scratch scratch;
            must(saveVehicle(document.value(), scratch / "v.gvehicle"));
            loadVehicle(scratch / "v.gvehicle").value();
            return scratch.contents();
        };
        std::map<std::size_t, std::map<std::string, Bytes>> snapshots;
        Random random(2);
        for (int i = 0; i < 1000; ++i) {
            if (i % 100 == 0) {
                snapshots[document.currentStep()] = savedBytes();
            }
            VERIFY_OK(document.edit("Edit", [&](Vehicle& vehicle) { return editAtRandom(vehicle, random); }));
        }
        QVERIFY(document.currentStep() > 500);
        while (document.canUndo()) {
            document.undo();
            QVERIFY(!snapshots.contains(document.currentStep()) || snapshots[document.currentStep()] == savedBytes());
        }
    }

    void theOldestStepsGoPastTheLimit() {
        // Each step replaces 64 chunks of 17 × 17 floats, which is 74 kB.
        DocumentOf<Level> document(levelOf({8, 8}, [](const Vec2& at) { return at.x; }), "New");
        document.setLimit(1 << 20);
        for (int step = 1; step <= 40; ++step) {
            must(document.edit(std::to_string(step), [step](Level& level) {
                writeHeights(level.terrain, HeightRaster(level.terrain.extent(), static_cast<float>(step)));
                return Result<>();
            }));
        }
        const std::size_t kept = document.currentStep();
        QVERIFY2(kept >= 10, qPrintable(QString::number(kept)));
        QVERIFY2(kept <= 14, qPrintable(QString::number(kept)));
        document.goToStep(0);
        QCOMPARE(document.stepNames().front(), std::to_string(40 - kept));
        QCOMPARE(heightAt(document.value().terrain, {5, 5}), 40.0 - static_cast<double>(kept));
        document.goToStep(kept);
        document.setLimit(0);
        document.undo();
        QCOMPARE(heightAt(document.value().terrain, {5, 5}), 39.0);
    }
};

GLACIS_TEST(DocumentTest);

} // namespace glacis::test

#include "DocumentTest.moc"
