#include "sim/format/VehicleFile.h"
#include "tests/editor/shell/User.h"

#include <QSlider>

namespace glacis::test {

class InteriorWindowTest : public QObject {
    Q_OBJECT

    static void lookFromTheLeft(User& user) {
        user.vehicles().adjustView([](VehicleSession& session) { session.view.camera.lookFrom({1, 0.05, 0}); });
        user.settle();
    }

private Q_SLOTS:
    void anInteriorIsLaidOutShotAtAndReplayed() {
        const Scratch scratch;
        User user;
        Vehicle bare = makeT34();
        std::erase_if(bare.boxes, [](const Box& box) { return box.kind == BoxKind::Module; });
        must(saveVehicle(bare, scratch / "t.gvehicle"));
        user.drop(scratch / "t.gvehicle");
        user.clickButton("Lay out the interior");
        User::waitUntil("the interior", [&] { return user.session().vehicle().boxes.size() == 13; });
        QCOMPARE(user.session().view.shading, Shading::XRay);
        lookFromTheLeft(user);
        const Vec3 gunnerM = findByName(user.session().vehicle().boxes, "Gunner")->centreM;
        user.clickButton("Fire");
        user.click(user.pixelOf({0.9, 2.0, gunnerM.z}));
        QVERIFY(user.sees("Gunner: knocked out by the shell"));
        user.clickButton("Replay");
        User::waitUntil("the replay to run", [&] { return Range{0.05, 0.95}.contains(user.session().view.replay); });
        auto* slider = user.named<QSlider>("replaySlider");
        user.drag(user.centreOf(slider), user.centreOf(slider) - QPoint(slider->width(), 0));
        QVERIFY(user.session().view.replay < 1);
        user.click(user.centreOf(user.named("saveReplay")));
        user.enter((scratch / "r.png").c_str());
        User::waitUntil("the pictures", [&] { return isFile(scratch / "r-30.png"); });
        QVERIFY(contentOf(scratch / "r-01.png") != contentOf(scratch / "r-30.png"));
        user.clickButton("Undo");
        user.clickButton("Undo");
        QVERIFY(user.session().vehicle().boxes == bare.boxes);
    }

    void thicknessIsPaintedAndPlatesAreChangedTogether() {
        User user;
        user.clickButton("T-34-85");
        lookFromTheLeft(user);
        const auto plate = [&](const char* name) { return *findByName(user.session().vehicle().plates, name); };
        user.clickButton("Vary thickness");
        user.drag(user.pixelOf({0.95, 2.0, 0.2}), user.pixelOf({0.95, 2.0, 0.7}));
        QCOMPARE(plate("Turret side").thicknessAtMm({0.93, 2.0, 0.45}), 100);
        QCOMPARE(plate("Turret side").thicknessAtMm({-0.93, 2.0, 0.45}), 75);
        user.clickButton("Undo");
        QVERIFY(plate("Turret side").thicknessPoints.empty());

        user.clickTab("Plate table");
        user.click(user.rowOf("plateTable", "Roof"));
        user.send({"keydown", "shift"});
        user.click(user.rowOf("plateTable", "Upper glacis"));
        user.send({"keyup", "shift"});
        user.clickButton("10% thicker");
        QCOMPARE(plate("Roof").thicknessMm, 22);
        QCOMPARE(plate("Upper glacis").thicknessMm, 49.5);
        QCOMPARE(plate("Lower glacis").thicknessMm, 45);
    }

    void aSectionLaysTheInsideOpen() {
        User user;
        user.clickButton("T-34-85");
        lookFromTheLeft(user);
        const QPoint pixel = user.pixelOf({0, 1.3, -0.1});
        const QColor whole = user.colourAt(pixel);
        user.clickButton("Section");
        user.named("sectionSlider");
        QVERIFY(user.colourAt(user.pixelOf({0, 1.3, -0.1})) != whole);
        QVERIFY(user.session().firstHit({{20, 1.3, -0.1}, -axisX}).value().point.x < -0.9);
    }

    void thePlayerSwitchesToTheMachineGunAndHoldsTheTrigger() {
        User user;
        user.clickButton("Modern MBT");
        user.press("F5");
        User::waitUntil("the run", [&] { return user.play().session() != nullptr; });
        const World& world = user.play().session()->world();
        user.moveTo(user.pixelOf(world.tanks()[1].centreM()));
        user.press("q");
        user.send({"mousedown", "1"});
        User::waitUntil("a burst", [&] { return world.shots().count() >= 3; });
        user.send({"mouseup", "1"});
        QCOMPARE(world.shots().at(2).weapon, 1U);
        QCOMPARE(world.tanks()[0].state.weapons[0].roundsLeft, 42U);
    }
};

GLACIS_TEST(InteriorWindowTest);

} // namespace glacis::test

#include "InteriorWindowTest.moc"
