#include "editor/play/RangeTrials.h"
#include "sim/format/TrialFile.h"
#include "tests/editor/shell/User.h"

#include <QCheckBox>

namespace glacis::test {

class PlayWindowTest : public QObject {
    Q_OBJECT

    static PlaySession& runOf(User& user) {
        User::waitUntil("a run", [&] { return user.play().session() != nullptr; });
        return *user.play().session();
    }
    static void playFor(User& user, double seconds) {
        User::waitUntil("the run to go on", [&, endS = runOf(user).world().timeS() + seconds] {
            return runOf(user).world().timeS() > endS;
        });
    }

private Q_SLOTS:
    void aSampleTrialIsWatchedFromTheMenu() {
        User user;
        user.openMenu("Play");
        user.chooseFromMenu("Watch the sample duel");
        QCOMPARE(runOf(user).manner, PlaySession::Manner::Replayed);
        QCOMPARE(runOf(user).world().tanks().size(), 2U);
        user.press("F5");
        QVERIFY(user.play().session() == nullptr);
    }

    void aVehicleIsDrivenFiredAndLookedBackOn() {
        const Scratch scratch;
        User user;
        user.clickButton("T-34-85");
        user.clickButton("Add plate");
        user.chooseFromMenu("100 mm");
        const Vehicle before = user.session().vehicle();
        user.press("F5");
        const Vec3 startM = runOf(user).hero().state.hull.translation;
        user.moveTo(user.pixelOf(runOf(user).world().tanks()[1].centreM()));
        user.press("t");
        user.send({"keydown", "w"});
        playFor(user, 2);
        user.send({"keyup", "w"});
        playFor(user, 3);
        QVERIFY(runOf(user).hero().state.hull.translation.z < startM.z - 3);
        user.send({"click", "1"});
        playFor(user, 0.5);
        user.clickButton("Pause");
        QCOMPARE(runOf(user).world().nameOfHit(runOf(user).world().shots().at(0)), "Target");

        user.click(user.centreOf(user.named("timeline")) - QPoint(140, 0));
        QVERIFY(!runOf(user).playback.isLive());
        const FiredShot shot = runOf(user).world().shots().at(0);
        user.click(user.rowOf("runShots", qt(fmt::format("{:.1f} s", shot.firedAtS))));
        VERIFY_NEAR(runOf(user).playback.timeS(), shot.endedAtS(), 0.01);
        QVERIFY(user.sees(qt(shot.impact()->shot.layers.front().name)));
        user.clickTab("Trial");
        user.clickButton("Fire the volley");
        QVERIFY(user.sees("Of 200 shots, 100% hit"));

        user.clickButton("Save");
        user.clickButton("Save the vehicle");
        for (const char* name : {"tank", "run"}) {
            user.find<QFileDialog>([](const QFileDialog&) { return true; });
            user.enter((scratch / name).c_str());
        }
        QCOMPARE(loadTrial(scratch / "run.gtrial")->units.at(1).vehicle.file, scratch / "tank.gvehicle");
        QVERIFY(loadTrial(scratch / "run.gtrial")->expectations.at(0).outcome == shot.outcome());
        user.clickButton("Stop");
        QVERIFY(user.window().documents().tabs().size() == 1);
        QVERIFY(user.session().vehicle() == before);
    }

    void eachRunDrawsASeedUnlessItIsKept() {
        User user;
        user.clickButton("T-34-85");
        const auto nextSeed = [&] {
            user.press("F5");
            const std::uint32_t seed = runOf(user).started().seed.value();
            user.press("F5");
            return seed;
        };
        QVERIFY(std::set({nextSeed(), nextSeed(), nextSeed()}).size() > 1);
        user.press("F5");
        const std::uint32_t kept = runOf(user).started().seed.value();
        QVERIFY(!runOf(user).view.showsPanels);
        user.clickButton("Panels");
        user.clickButton("Keep this seed for each run");
        user.press("F5");
        QCOMPARE(nextSeed(), kept);
        user.press("F5");
        QVERIFY(runOf(user).view.showsPanels);
    }

    void theShellThatWasChosenIsFiredAndItsRollShown() {
        User user;
        user.clickButton("T-34-85");
        user.vehicles().fireWith(Reference<Shell>{"75 mm APCR"});
        user.press("F5");
        user.moveTo(user.pixelOf(runOf(user).world().tanks()[1].centreM()));
        user.press("t");
        playFor(user, 1.5);
        user.send({"click", "1"});
        playFor(user, 0.5);
        user.clickButton("Pause");
        QCOMPARE(runOf(user).world().shots().at(0).shell.type, ShellType::Apcr);
        user.click(user.rowOf("runShots", qt(fmt::format("{:.1f} s", runOf(user).world().shots().at(0).firedAtS))));
        QVERIFY(user.sees("rolled"));
    }

    void theRangeIsExportedWithTheShellAndTheRulesInUse() {
        const Scratch scratch;
        User user;
        user.clickButton("T-34-85");
        scratch.write("own.json", R"({"name": "My shell", "type": "ap", "calibre_mm": 57, "mass_kg": 3,
                                      "muzzle_mps": 900, "penetration_mm": [[100, 90]]})");
        user.vehicles().setFiring({.shell = {.file = scratch / "own.json"}});
        user.vehicles().fireWith(Reference<Rules>{"physical"});
        user.openMenu("Play");
        user.chooseFromMenu("Export the range for Godot…");
        user.find<QFileDialog>([](const QFileDialog&) { return true; });
        const Scratch game;
        user.enter((game / "").c_str());
        User::waitUntil("the project", [&] { return isFile(game / "project.godot") && !user.window().isBusy(); });
        const auto exportIn = [&](const std::string& resource) {
            const QString text = qt(contentOf(game / "glacis/t-34-85-range" / resource));
            const QString encoded = text.section("\"export.json\": PackedByteArray(\"", 1).section('"', 0, 0);
            return Json::parse(QByteArray::fromBase64(encoded.toLatin1()).toStdString());
        };
        COMPARE_JSON(exportIn("level.tres")["rules"]["name"], Json("physical"));
        COMPARE_JSON(exportIn("vehicles/t-34-85.tres")["shells"][0]["name"], Json("My shell"));
    }
};

GLACIS_TEST(PlayWindowTest);

} // namespace glacis::test

#include "PlayWindowTest.moc"
