#include "editor/workspace/Settings.h"
#include "sim/format/VehicleFile.h"
#include "tests/editor/shell/User.h"
#include "tests/support/Fixtures.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QProcess>

namespace glacis::test {

class WindowTest : public QObject {
    Q_OBJECT

    static Path savedBlockTank(const Scratch& scratch) {
        Path file = scratch / "block.gvehicle";
        must(saveVehicle(blockTank(), file));
        return file;
    }

private Q_SLOTS:
    void aVehicleIsRiggedAndPosedByMouse() {
        const Scratch scratch;
        User user;
        user.drop(savedBlockTank(scratch));
        user.click(user.rowOf("outliner", "Cannon"));
        user.clickButton("Gun");
        user.click(user.pixelOf({0.7, 1.3, 1.5}));
        user.clickButton("Turret");
        QCOMPARE(mainGun(user.session().vehicle())->parent, mainTurret(user.session().vehicle())->id);
        user.drag(user.rowOf("outliner", "Gun"), user.rowOf("outliner", "Hull"));
        QCOMPARE(mainGun(user.session().vehicle())->parent, user.session().vehicle().root());
        user.drag(user.rowOf("outliner", "Gun"), user.rowOf("outliner", "Turret"));
        QCOMPARE(mainGun(user.session().vehicle())->parent, mainTurret(user.session().vehicle())->id);

        const QPoint muzzle = user.pixelOf({0, 1.5, 4.3});
        const QColor barrel = user.colourAt(muzzle);
        const std::size_t steps = user.session().document.stepNames().size();
        const QPoint slider = user.centreOf(user.named("Turret slider"));
        user.drag(slider, slider - QPoint(30, 0));
        QVERIFY(mainAnglesOf(user.session().vehicle(), user.session().vehicle().pose).turretDeg < -45);
        QCOMPARE(user.session().document.stepNames().size(), steps + 1);
        QVERIFY(user.colourAt(muzzle).lightness() < barrel.lightness() - 30);

        const Pose turned = user.session().vehicle().pose;
        user.moveTo(slider + QPoint(30, 0));
        user.send({"mousedown", "1", "mousemove_relative", "5", "0"});
        QVERIFY(mainAnglesOf(user.session().vehicle(), user.session().vehicle().pose).turretDeg > 0);
        user.press("Escape");
        user.send({"mousemove_relative", "5", "0", "mouseup", "1"});
        QVERIFY(user.session().vehicle().pose == turned);
        QVERIFY(user.session().document.stepNames().size() == steps + 1);

        user.clickTab("History");
        user.click(user.rowOf("history", "Open"));
        QVERIFY(user.session().vehicle().parts.size() == 1);
        QVERIFY(!user.window().isWindowModified());
    }

    void numbersAreTypedOrDraggedAndShotsFollow() {
        User user;
        user.clickButton("T-34-85");
        user.press("1");
        user.click(user.pixelOf({-0.1, 1.2, 2.26}));
        QVERIFY(user.sees("Penetrated Upper glacis"));
        user.click(user.rowOf("plates", "Upper glacis"));
        const QPoint field = user.centreOf(user.named("Thickness"));
        const auto thicknessMm = [&] {
            return findByName(user.session().vehicle().plates, "Upper glacis")->thicknessMm;
        };
        user.click(field);
        user.enter("107,5");
        QCOMPARE(thicknessMm(), 107.5);
        QVERIFY(user.sees("Stopped by Upper glacis"));
        user.press("ctrl+z");
        user.drag(field, field + QPoint(30, 0));
        QCOMPARE(thicknessMm(), 55.0);

        user.send({"mousedown", "1", "mousemove_relative", "40", "0"});
        QVERIFY(thicknessMm() > 55);
        user.press("Escape");
        user.send({"mouseup", "1"});
        QCOMPARE(thicknessMm(), 55.0);

        user.click(user.centreOf(user.named("Name")));
        user.press("ctrl+a");
        user.enter("<b>x</b>");
        QCOMPARE(user.named<QLabel>("verdict")->textFormat(), Qt::PlainText);
        QVERIFY(user.sees("Penetrated <b>x</b>"));
    }

    void whatIsTypedSurvivesAChangeOfTab() {
        User user;
        user.clickButton("Panzer IV H");
        const VehicleSession& panzer = user.session();
        const QColor sandy = user.colourAt(user.pixelOf({0.3, 1.25, 2.35}));
        user.press("ctrl+k");
        user.enter("sample t-34");
        user.click(user.rowOf("plates", "Roof"));
        const VehicleSession& t34 = user.session();
        user.click(user.centreOf(user.named("Thickness")));
        user.send({"type", "33"});
        user.clickTab("Panzer");
        QCOMPARE(&user.session(), &panzer);
        QCOMPARE(findByName(t34.vehicle().plates, "Roof")->thicknessMm, 33.0);
        QVERIFY(!panzer.document.canUndo());
        QCOMPARE(user.colourAt(user.pixelOf({0.3, 1.25, 2.35})), sandy);
    }

    void theCameraFollowsTheMouseAndKeys() {
        User user;
        user.clickButton("Panzer IV H");
        const Camera& camera = user.session().view.camera;
        const QPoint centre = user.centreOf(&user.window().viewport());
        const Camera start = camera;
        user.drag(centre, centre + QPoint(80, 0), 2);
        QVERIFY(camera.azimuthDeg > start.azimuthDeg + 10);
        QVERIFY(camera.target == start.target);
        user.send({"click", "4"});
        QVERIFY(camera.distanceM < start.distanceM);

        const Vec3 eye = camera.eye();
        user.send({"mousedown", "3", "sleep", "0.2", "keydown", "w"});
        User::waitUntil("the camera to fly", [&] { return glm::dot(camera.eye() - eye, camera.forward()) > 0.1; });
        user.send({"keyup", "w", "mouseup", "3"});
        QCOMPARE(user.vehicles().tools.tool, ToolKind::Fire);

        user.press("ctrl+k");
        user.enter("look top");
        QCOMPARE(camera.elevationDeg, 90.0);
    }

    void badFilesAndClosingLoseNothing() {
        const Scratch scratch;
        const Path file = savedBlockTank(scratch);
        User user;
        user.drop(file);
        user.press("p");
        for (const char* name : {"cut.glb", "cut.gvehicle", "cut.txt"}) {
            user.drop(scratch.write(name, "glTF"));
            QVERIFY(user.sees(QString(name) + ": it is "));
            user.clickButton("OK");
        }
        user.press("ctrl+q");
        user.clickButton("Cancel");
        QVERIFY(user.window().isVisible());
        QVERIFY(user.session().vehicle().plates.size() == 1);
        QVERIFY(loadVehicle(file).value().plates.empty());

        user.named<QDockWidget>("Plates")->close();
        user.press("ctrl+q");
        user.press("Return");
        User::waitUntil("the window to close", [&] { return !user.window().isVisible(); });
        QCOMPARE(loadVehicle(file).value().plates.size(), 1U);

        User next;
        next.click(next.rowOf("recentFiles", "block.gvehicle"));
        QVERIFY(next.window().findChild<QDockWidget*>("Plates")->isHidden());
        settings::setWindowGeometry({});
        settings::setDockLayout("vehicle", {});
    }

    void aShortcutCanBeChanged() {
        {
            User user;
            user.press("ctrl+k");
            user.enter("keyboard short");
            user.click(user.rowOf("shortcuts", "Armour: Brush"));
            user.press("g");
            QVERIFY(user.sees("G was taken from \"Armour: Fill\""));
            user.clickButton("Close");
        }
        User next;
        next.clickButton("T-34-85");
        next.press("g");
        QCOMPARE(next.vehicles().tools.tool, ToolKind::Brush);
    }

    void theScreenshotFlagSavesAFinishedFrame() {
        const Scratch scratch;
        const auto screenshot = [&](const Path& file, const QString& quality) {
            return QProcess::execute(
                programPath("glacis").c_str(),
                {file.c_str(), "--screenshot", (scratch / "out.png").c_str(), "--quality=" + quality});
        };
        QCOMPARE(screenshot(scratch / "gone.obj", "low"), 2);
        QVERIFY(!isFile(scratch / "out.png"));
        scratch.write("red.mtl", "newmtl red\nKd 0.8 0.02 0.02\n");
        for (const char* quality : {"low", "high"}) {
            QCOMPARE(screenshot(scratch.write("cube.obj", "mtllib red.mtl\nusemtl red\n" + cubeObj()), quality), 0);
            const QImage picture((scratch / "out.png").c_str());
            QCOMPARE(picture.size(), QSize(1366, 768));
            const QColor middle = picture.pixelColor(650, 350);
            QVERIFY2(middle.red() > 120, qPrintable(middle.name()));
            QVERIFY2(middle.green() < 80, qPrintable(middle.name()));
        }
    }
};

GLACIS_TEST(WindowTest);

} // namespace glacis::test

#include "WindowTest.moc"
