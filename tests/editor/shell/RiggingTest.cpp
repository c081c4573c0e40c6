#include "editor/core/Image.h"
#include "sim/format/VehicleFile.h"
#include "tests/editor/shell/User.h"
#include "tests/support/Tanks.h"

#include <QListWidget>
#include <QPushButton>
#include <glm/gtc/matrix_transform.hpp>

namespace glacis::test {

/// From a dropped model to a rigged, armoured vehicle, by mouse.
class RiggingTest : public QObject {
    Q_OBJECT

    static void import(User& user, const Path& model) {
        user.drop(model);
        user.clickButton("Import");
    }

private Q_SLOTS:
    void oneVehicleOfAPackIsPickedAndTurnedRound() {
        Model pack = *wholeTank().vehicle().model;
        appendModel(pack, movedBy(*chassis().add("Mesh", cylinder({0.3, 1.3, 4.2}, axisZ, 0.08, 2.6)).vehicle().model,
                                  glm::translate(Mat4(1), Vec3(7, 0, 0))));
        const Scratch scratch;
        User user;
        user.drop(scratch.write("pack.obj", objOf(pack)));
        const auto* gallery = user.named<QListWidget>("pack");
        QVERIFY(user.sees("1 turret"));
        QVERIFY(user.sees("10 suspension points, 2 track boxes"));
        user.click(gallery->viewport()->mapToGlobal(gallery->visualItemRect(gallery->item(1)).center()));
        User::waitUntil("the second vehicle", [&] { return user.sees("1 gun, in the hull"); });
        user.clickButton("Turn it round");
        user.clickButton("Import");
        const ImportSettings& settings = user.session().vehicle().source.settings;
        QVERIFY(settings.pick == 2);
        QVERIFY(settings.forward == Axis::MinusZ);
    }

    void boxesOnADenseModelAddUp() {
        const Scratch scratch;
        const Vehicle balls =
            Mockup().add("Left", sphere({2, 2, 0}, 1, 100)).add("Right", sphere({-2, 2, 0}, 1, 100)).vehicle();
        must(saveVehicle(balls, scratch / "balls.gvehicle"));
        User user;
        user.drop(scratch / "balls.gvehicle");
        user.vehicles().tools.selectBy = SelectBy::Box;
        user.vehicles().tools.selectReach = SelectReach::Islands;
        user.session().view.camera.orthographic = true;
        user.session().view.camera.lookFrom(axisZ);
        user.session().view.camera.frame(Bounds{{-5, -1, -1}, {5, 5, 1}}.corners());
        const auto waitForSelected = [&](std::size_t count) {
            User::waitUntil("the selection",
                            [&] { return selectedTriangles(balls, user.session().view.selection).size() == count; });
        };
        user.drag(user.pixelOf({3.4, 0.6, 0}), user.pixelOf({0.6, 3.4, 0}));
        waitForSelected(balls.mesh().triangleCount() / 2);
        user.send({"keydown", "shift"});
        user.drag(user.pixelOf({-3.4, 0.6, 0}), user.pixelOf({-0.6, 3.4, 0}));
        user.send({"keyup", "shift"});
        waitForSelected(balls.mesh().triangleCount());
    }

    void problemsLeadToArmourAndSuspension() {
        const Scratch scratch;
        User user;
        import(user, scratch.write("tank.obj", objOf(*wholeTank().vehicle().model)));
        user.clickFix("Armour as a medium tank");
        QVERIFY(user.sees("Hull front: 2.6 m², 1,429 kg"));

        user.clickButton("Suspension");
        user.click(user.pixelOf({1.55, 0.4, 2}));
        user.clickButton("Both sides");
        user.press("Delete");
        QCOMPARE(user.session().vehicle().suspension.size(), 9U);
        const Camera& camera = user.session().view.camera;
        const double distanceM = camera.distanceM;
        user.click(user.rowOf("problems", "The suspension is lopsided: 4 points on the left and 5 on the right."));
        User::waitUntil("the camera", [&] { return camera.distanceM < distanceM * 0.85; });
        user.clickFix("Mirror the right side");
        QCOMPARE(user.session().vehicle().suspension.size(), 10U);
        user.clickButton("Both sides");
    }

    void aModuleShowsInTheXRayAndTakesProperties() {
        const Scratch scratch;
        User user;
        import(user, scratch.write("tank.obj", objOf(*wholeTank().vehicle().model)));
        user.openMenu("Boxes");
        user.chooseFromMenu("Add an engine box");
        user.clickButton("Add a property");
        user.enter("Fire risk");
        user.enter("<b>0,2</b>");
        const Box engine = user.session().vehicle().boxes.back();
        QVERIFY(engine.properties == Properties({{"Fire risk", "<b>0,2</b>"}}));
        const QPoint spot = user.pixelOf(engine.centreM + engine.sizeM * Vec3(0, -0.3, 0.3));
        const QColor seen = user.colourAt(spot);
        user.press("Delete");
        QVERIFY2(seen.red() > user.colourAt(spot).red() + 25, qPrintable(seen.name()));
    }

    void figuresAreTypedAndTheModelIsScaled() {
        const Scratch scratch;
        User user;
        import(user, scratch.write("tank.obj", objOf(*wholeTank().vehicle().model)));
        user.openMenu("Rig");
        user.chooseFromMenu("Scale to hull length…");
        user.enter("7,5");
        VERIFY_NEAR(user.session().vehicle().mesh().bounds().max.z, 4.5 * 1.25, 1e-4);
        user.click(user.centreOf(user.named("Top speed")));
        user.enter("61");
        QCOMPARE(user.session().vehicle().specs.topSpeedKmh, 61);
        user.clickButton("Undo");
        user.clickButton("Undo");
        QVERIFY(user.sees("7.55 m long"));
    }

    void aChangedSourceIsOfferedAndKeepsItsMarks() {
        const Scratch scratch;
        User user;
        import(user, scratch.write("tank.obj", objOf(*wholeTank().vehicle().model)));
        user.clickFix("Armour as a medium tank");
        scratch.write("tank.obj", objOf(cutFinerAndReversed(
                                      *wholeTank().add("Mast", cuboid({0, 3, -2}, Vec3(0.5))).vehicle().model)));
        user.named("banner");
        QVERIFY(user.sees("tank.obj has changed"));
        user.clickButton("Re-import");
        QCOMPARE(plateMetBy(user.session().vehicle(), {{0.5, 1.2, 20}, -axisZ}), "Hull front");
        QVERIFY(user.sees("48 triangles"));
        QVERIFY(!user.sees("tank.obj has changed"));
    }
};

GLACIS_TEST(RiggingTest);

} // namespace glacis::test

#include "RiggingTest.moc"
