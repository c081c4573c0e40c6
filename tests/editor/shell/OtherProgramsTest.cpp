#include "editor/shell/Inbox.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/format/VehicleFile.h"
#include "sim/model/Measures.h"
#include "sim/platform/System.h"
#include "tests/editor/shell/User.h"
#include "tests/support/Cli.h"

#include <QFileDialog>
#include <QProcess>

namespace glacis::test {

class OtherProgramsTest : public QObject {
    Q_OBJECT

    /// Runs a step of the script in Blender, with the Glacis that is being tested on its PATH.
    static QString inBlender(const Scratch& scratch, const QString& step, const QStringList& files = {}) {
        QProcess blender;
        blender.setWorkingDirectory((scratch / "").c_str());
        blender.start("env",
                      QStringList{QString("PATH=%1:%2").arg(programPath("").c_str(), qEnvironmentVariable("PATH")),
                                  "blender", "-b", "--factory-startup"} +
                          files +
                          QStringList{"--python-exit-code", "1", "--python",
                                      (sourceFolder() / "tests/engines/in_blender.py").c_str(), "--",
                                      (programPath("") / "../share/glacis/blender").c_str(), step});
        blender.waitForFinished(120'000);
        QTest::qVerify(blender.exitCode() == 0, "Blender", blender.readAllStandardError().constData(), __FILE__,
                       __LINE__);
        return blender.readAllStandardOutput();
    }

private Q_SLOTS:
    void aVehicleGoesToBlenderAndComesBackWithItsMarks() {
        if (!findProgram("blender")) {
            QSKIP("Blender is not installed");
        }
        const Scratch scratch;
        const Vehicle before = makeSample(Sample::T34);
        must(saveVehicle(before, scratch / "tank.gvehicle"));
        User user;
        const Inbox inbox([&](const Inbox::Message& message) { user.window().files().receive(message); });
        const QString said = inBlender(scratch, "round-trip");
        VERIFY_CONTAINS(said, "plate Upper glacis: 45 mm");
        VERIFY_CONTAINS(said, "after Upper glacis: 45 mm");
        VERIFY_CONTAINS(said, QString("box EMPTY CUBE %1").arg(findByName(before.boxes, "Engine")->sizeM.z, 0, 'f', 2));
        User::waitUntil("the re-import",
                        [&] { return user.vehicles().session() != nullptr && user.session().document.isModified(); });
        const Vehicle after = user.session().vehicle();
        QCOMPARE(after.mesh().triangleCount(), before.mesh().triangleCount() + 12);
        for (const Plate& plate : before.plates) {
            VERIFY_NEAR(measurePlates(after)[plate.id].areaM2, measurePlates(before)[plate.id].areaM2, 0.02);
        }
        QVERIFY(after.boxes == before.boxes);
        QVERIFY2(!after.model->textures.empty(), "It has its own paint, and not the plates' colours");
    }

    void sendingUpdatesTheVehicleThatCameFromThatBlend() {
        if (!findProgram("blender")) {
            QSKIP("Blender is not installed");
        }
        const Scratch scratch;
        inBlender(scratch, "make");
        cliJson(scratch, "import cubes.blend --up +z --forward +x --scale 1 -o c.gvehicle");
        cliJson(scratch, "armour c.gvehicle --plate All --mm 20 --node *");
        User user;
        const Inbox inbox([&](const Inbox::Message& message) { user.window().files().receive(message); });
        user.drop(scratch / "c.gvehicle");
        User::waitUntil("the vehicle", [&] { return user.vehicles().session() != nullptr; });
        inBlender(scratch, "send", {(scratch / "cubes.blend").c_str()});
        User::waitUntil("the re-import", [&] { return user.session().document.isModified(); });
        VERIFY_NEAR(user.session().vehicle().mesh().bounds().size(), Vec3(2, 2, 8), 1e-4);
        QVERIFY(measurePlates(user.session().vehicle())[user.session().vehicle().plates.at(0).id].triangles >= 36);
        QCOMPARE(user.window().documents().tabs().size(), 1U);
    }

    void aGodotProjectIsExportedFromTheMenuIntoAFolderOfItsOwn() {
        const Scratch scratch;
        cliJson(scratch, "level new --chunks 4x4 field.glevel");
        User user;
        user.drop(scratch / "field.glevel");
        User::waitUntil("the level", [&] { return user.levels().session() != nullptr; });
        user.openMenu("File");
        user.chooseFromMenu("Export a Godot project…");
        user.find<QFileDialog>([](QFileDialog&) { return true; });
        user.enter((scratch / "").c_str());
        User::waitUntil("the project",
                        [&] { return isFile(scratch / "field-godot/project.godot") && !user.window().isBusy(); });
        QVERIFY(isFile(scratch / "field-godot/glacis/field/vehicles/panzer-iv-h.tres"));
    }

    void aVehicleGoesToGodotOnTheFiringRange() {
        const Scratch scratch;
        User user;
        user.clickButton("Modern MBT");
        user.openMenu("Play");
        user.chooseFromMenu("Export the range for Godot…");
        user.find<QFileDialog>([](QFileDialog&) { return true; });
        user.enter((scratch / "").c_str());
        User::waitUntil("the project", [&] { return isFile(scratch / "project.godot") && !user.window().isBusy(); });
        QVERIFY(isFile(scratch / "glacis/modern-mbt-range/vehicles/modern-mbt.tres"));
        QVERIFY(!isFile(scratch / "glacis/modern-mbt-range/vehicles/t-34-85.tres"));
    }
};

GLACIS_TEST(OtherProgramsTest);

} // namespace glacis::test

#include "OtherProgramsTest.moc"
