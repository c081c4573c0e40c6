#include "editor/import/ModelReader.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "editor/widgets/Prompts.h"
#include "editor/workspace/Settings.h"
#include "sim/format/Catalogue.h"
#include "sim/format/VehicleFile.h"
#include "tests/editor/shell/User.h"
#include "tests/support/Tanks.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace glacis::test {

/// From a map that follows the range to a hole that is found and mended, by mouse.
class ProtectionTest : public QObject {
    Q_OBJECT

    static bool isOrange(const QColor& colour) { return colour.red() > colour.blue() + 90; }
    static bool isBlue(const QColor& colour) { return colour.blue() > colour.red() + 90; }

    static void confirmSave(User& user) {
        const auto* dialog = user.find<QFileDialog>([](const QFileDialog&) { return true; });
        user.click(user.centreOf(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)));
    }

    /// `hullSide` is on a wall that 130 mm gets through from the left, and 78 mm does not.
    static void walkThrough(Vehicle vehicle, const Vec3& hullSide) {
        const PlateId plate = addBlankPlate(vehicle, 90);
        markTriangles(vehicle, trianglesOfRole(vehicle, Role::Hull), plate);
        markTriangles(vehicle, trianglesOfRole(vehicle, Role::Turret), plate);
        markTriangles(vehicle,
                      {targetOf(vehicle)
                           .posed()
                           .firstArmourHit({{0, 9, -2.5}, -axisY}, [](const SurfaceHit&) { return true; })
                           .value_or(SurfaceHit{})
                           .triangle},
                      {});
        const Scratch scratch;
        must(saveVehicle(vehicle, scratch / "v.gvehicle"));
        User user;
        user.vehicles().tools.firing = {};
        user.drop(scratch / "v.gvehicle");
        user.clickButton("Protection");
        user.click(user.window().viewport().mapToGlobal(QPoint(20, 20)));
        user.press("3");
        QVERIFY(isOrange(user.colourAt(user.pixelOf(hullSide))));
        const QWidget* slider = user.named("rangeSlider");
        user.drag(slider->mapToGlobal(QPoint(12, 7)), slider->mapToGlobal(QPoint(slider->width() * 2 / 3, 7)));
        VERIFY_NEAR(user.vehicles().tools.firing.rangeM, 2000.0, 80);
        const QPoint before = user.pixelOf(hullSide);
        user.drag(before, before + QPoint(25, 4), 2);
        QVERIFY(isBlue(user.colourAt(user.pixelOf(hullSide))));
        user.click(user.pixelOf(hullSide));
        QVERIFY(user.sees("Stopped by Plate 1"));

        user.clickTab("Problems");
        auto* problems = user.named<QTreeWidget>("problems");
        const auto rows = [&] { return problems->findItems("1 unmarked triangle", Qt::MatchContains); };
        user.click(user.rowOf("problems", rows().at(0)->text(0)));
        User::waitUntil("the camera", [&] { return user.session().view.camera.elevationDeg > 60; });
        user.clickFix("Mark like the neighbours");
        QVERIFY(rows().isEmpty());
        user.clickButton("Undo");
        QCOMPARE(rows().size(), 1);
    }

private Q_SLOTS:
    void onARealTank() {
        REQUIRE_CORPUS();
        Progress progress;
        walkThrough(
            importVehicle(readModels({corpusFolder() / "models/tank-j/scene.gltf"}, progress).value(), {}).value(),
            {1.5, 1, -0.2});
    }

    void onAModelMadeHere() { walkThrough(rigged(wholeTank()), {1.3, 1.45, 0}); }

    void aShellIsCopiedChangedSavedAndFired() {
        const Scratch scratch;
        setLastFolder(scratch / "");
        User user;
        user.vehicles().tools.firing = {};
        user.openMenu("Balance");
        user.chooseFromMenu("Shells…");
        user.clickButton("Copy and edit");
        for (const char* typed : {"-3", "57,5"}) {
            user.click(user.centreOf(user.named("Calibre")));
            user.enter(typed);
        }
        user.clickButton("Fire with it");
        confirmSave(user);
        const Reference<Shell> fired = user.vehicles().tools.firing.shell;
        QCOMPARE(fired.file, scratch / "75 mm PzGr 39 copy.json");
        QCOMPARE(Catalogue<Shell>::load(fired).value().calibreMm, 57.5);
    }

    void anAnswerIsExported() {
        const Scratch scratch;
        setLastFolder(scratch / "");
        must(
            saveVehicle(Mockup().add("=Box, \"a\"", cuboid({0, 1, 0}, Vec3(2)), 97).vehicle(), scratch / "v.gvehicle"));
        User user;
        user.vehicles().tools.firing = {};
        user.drop(scratch / "v.gvehicle");
        user.openMenu("Balance");
        user.chooseFromMenu("Range for each plate and shell…");
        for (const char* button : {"Export CSV…", "Export PNG…"}) {
            User::waitUntil(button, [&] { return user.button(button)->isEnabled(); });
            user.clickButton(button);
            confirmSave(user);
        }
        // The shell's table has 104 mm at 1,000 m and 90 mm at 1,500 m.
        VERIFY_CONTAINS(
            contentOf(scratch / "analysis.csv").c_str(),
            QString("`'=Box, ``a```,97,0.0,`75 mm PzGr 39`,`arcade`,penetrated,1250").replace('`', QChar(34)));
        QVERIFY(QImage((scratch / "analysis.png").c_str()).width() > 1000);
    }
};

GLACIS_TEST(ProtectionTest);

} // namespace glacis::test

#include "ProtectionTest.moc"
