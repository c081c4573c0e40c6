#include "tests/editor/shell/User.h"
#include "tests/support/Cli.h"

#include <QPushButton>
#include <QRegularExpression>
#include <QTabletEvent>
#include <SDL.h>

namespace glacis::test {

class ControllersTest : public QObject {
    Q_OBJECT

    static PlaySession& startRange(User& user) {
        user.press("F5");
        User::waitUntil("a run", [&] { return user.play().session() != nullptr; });
        return *user.play().session();
    }
    static void openFlatLevel(User& user, const Scratch& scratch) {
        cliJson(scratch, "level new flat.glevel --chunks 4x4");
        cliJson(scratch, "level add flat.glevel unit --name A --vehicle panzer-iv-h --at 128,230 --role player");
        cliJson(scratch, "level add flat.glevel unit --name B --vehicle t-34-85 --at 128,150 --team 2 --role target");
        user.drop(scratch / "flat.glevel");
        User::waitUntil("the level", [&] { return user.levels().session() != nullptr; });
        user.settle();
    }
    static QWidget* viewportOf(User& user) { return user.named("viewport"); }
    static QTest::QTouchEventWidgetSequence fingers(User& user) {
        static QPointingDevice* screen = QTest::createTouchDevice();
        return QTest::touchEvent(viewportOf(user), screen);
    }

private Q_SLOTS:
    void aGamepadDrivesAimsFiresAndCanBeRebound() {
        User user;
        const PlaySession& run = startRange(user);
        readGamepad({});
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* pad = SDL_JoystickOpen(index);
        QVERIFY(pad != nullptr);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -4000);
        readGamepad({});
        QCOMPARE(readGamepad({}).drive.y, 0.0);
        QVERIFY(readGamepad({.deadZone = 0.05}).drive.y < 0);

        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32767);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 32767);
        User::waitUntil("it to drive and look", [&] { return run.hero().throttle == 1 && run.view.headingDeg > 20; });
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 0);
        QCOMPARE(run.world().shots().count(), 0U);
        user.play().pad.buttons[static_cast<std::size_t>(PadAction::Fire)] = PadButton::B;
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 1);
        User::waitUntil("a shot", [&] { return run.world().shots().count() == 1; });
        SDL_JoystickDetachVirtual(index);
        User::waitUntil("it to stop", [&] { return run.hero().throttle == 0; });
    }

    void touchDrivesFiresAndZooms() {
        User user;
        const PlaySession& run = startRange(user);
        user.settle();
        const QSize size = viewportOf(user)->size();
        const QPoint stick(110, size.height() - 280);
        const QPoint trigger(size.width() - 225, size.height() - 70);
        fingers(user).press(0, stick);
        fingers(user).move(0, stick - QPoint(0, 80)).press(1, trigger);
        User::waitUntil("it to drive and fire",
                        [&] { return run.hero().throttle == 1 && run.world().shots().count() == 1; });
        fingers(user).release(0, stick).release(1, trigger);
        const double beforeM = run.view.chaseM;
        fingers(user).press(0, {400, 100}).press(1, {500, 100});
        fingers(user).move(0, {350, 100}).move(1, {550, 100});
        fingers(user).release(0, {350, 100}).release(1, {550, 100});
        User::waitUntil("the zoom", [&] { return run.view.chaseM != beforeM; });
        VERIFY_NEAR(run.view.chaseM, beforeM / 2, 0.01);
        QCOMPARE(run.hero().throttle, 0.0);
    }

    void fingersAndATouchpadMoveTheEditorsCamera() {
        User user;
        user.clickButton("T-34-85");
        user.settle();
        const Camera& camera = user.session().view.camera;
        const Camera start = camera;
        fingers(user).press(0, {300, 200}).press(1, {400, 200});
        fingers(user).move(0, {250, 200}).move(1, {450, 200});
        VERIFY_NEAR(camera.distanceM, start.distanceM / 2, 0.01);
        const Vec3 target = camera.target;
        fingers(user).move(0, {290, 200}).move(1, {490, 200});
        QVERIFY(glm::dot(camera.target - target, camera.right()) < -0.1);
        fingers(user).move(0, {390, 100}).move(1, {390, 300});
        VERIFY_NEAR(std::abs(std::remainder(camera.azimuthDeg - start.azimuthDeg, 360)), 90.0, 0.01);
        fingers(user).release(0, {390, 100}).release(1, {390, 300});
        QVERIFY(user.session().vehicle().shots.empty());

        const QPointingDevice* pad = QTest::createTouchDevice(QInputDevice::DeviceType::TouchPad);
        const Camera before = camera;
        QWheelEvent swipe({300, 200}, {}, {40, 0}, {120, 0}, {}, {}, Qt::ScrollUpdate, false,
                          Qt::MouseEventNotSynthesized, pad);
        QApplication::sendEvent(viewportOf(user), &swipe);
        QVERIFY(camera.azimuthDeg != before.azimuthDeg);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, pad, 2, {300, 200}, {300, 200}, {}, 0.25, {});
        QApplication::sendEvent(viewportOf(user), &pinch);
        VERIFY_NEAR(camera.distanceM, before.distanceM / 1.25, 0.01);
    }

    void aLightPenRaisesLess() {
        const Scratch scratch;
        User user;
        openFlatLevel(user, scratch);
        user.clickButton("Sculpt");
        const auto raised = [&](const Vec2& atM, double pressure) {
            const QPointF at = viewportOf(user)->mapFromGlobal(user.pixelOf(atHeight(atM, 0)));
            for (const bool isDown : {true, false}) {
                const Qt::MouseButtons buttons = isDown ? Qt::LeftButton : Qt::NoButton;
                QTabletEvent pen(isDown ? QEvent::TabletPress : QEvent::TabletRelease,
                                 QPointingDevice::primaryPointingDevice(), at, at, pressure, 0, 0, 0, 0, 0, {},
                                 Qt::LeftButton, buttons);
                QMouseEvent mouse(isDown ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, at, at,
                                  Qt::LeftButton, buttons, {});
                QApplication::sendEvent(viewportOf(user), &pen);
                QApplication::sendEvent(viewportOf(user), &mouse);
            }
            return heightAt(user.levels().session()->ground(), atM).value();
        };
        VERIFY_NEAR(raised({100, 180}, 0.25) / raised({160, 180}, 1), 0.25, 0.03);
    }

    void aMatchIsHostedJoinedAndSaved() {
        const Scratch scratch;
        User user;
        openFlatLevel(user, scratch);
        user.openMenu("Play");
        user.chooseFromMenu("Host…");
        user.clickButton("Host");
        const QRegularExpressionMatch said =
            QRegularExpression(R"(Address: (\S+)\nJoin code: (\w+))").match(user.named<QLabel>("outcome")->text());
        Progress progress;
        const std::unique_ptr<Peer> guest =
            Peer::join(said.captured(1).toStdString(), said.captured(2).toStdString(), progress).value();
        VERIFY_OK(guest->takeSeat({"<i>Guest", {}, {2, 1}}, progress));
        QCOMPARE(guest->stepsReady(), 0U);
        user.click(user.centreOf(user.find<QPushButton>([](QPushButton& button) { return button.text() == "Play"; })));
        VERIFY_CONTAINS(user.named<QLabel>("invitation")->text(), said.captured(2));
        const PlaySession& run = *user.play().session();
        User::waitUntil("the guest", [&] { return run.world().tanks()[1].player == "<i>Guest"; });
        user.moveTo(user.pixelOf(run.world().tanks()[1].centreM()));
        user.press("t");
        User::waitUntil("the aim", [&] { return run.hero().gunners[0].isOnTarget && run.heroWeapon().target; });
        user.send({"click", "1"});
        User::waitUntil("the hit", [&] { return run.shownShot().has_value(); });
        QCOMPARE(run.world().nameOfHit(run.world().shots().at(0)), "B");

        const std::string hash = fmt::format("{:016x}", run.world().stateHash());
        VERIFY_OK(user.play().current()->savingTo(scratch / "match.gtrial").write());
        QCOMPARE(cliJson(scratch, "run match.gtrial").at("state_hash").get<std::string>(), hash);
    }
};

GLACIS_TEST(ControllersTest);

} // namespace glacis::test

#include "ControllersTest.moc"
