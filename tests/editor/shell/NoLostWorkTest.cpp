#include "editor/play/RangeTrials.h"
#include "editor/vehicle/samples/Samples.h"
#include "editor/widgets/NumberField.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "tests/editor/shell/User.h"
#include "tests/support/Levels.h"

#include <QTextBrowser>
#include <sys/resource.h>

#include <csignal>

namespace glacis::test {

class NoLostWorkTest : public QObject {
    Q_OBJECT

    static void rename(User& user, const std::string& name) {
        user.vehicles().act([&](VehicleSession& session) {
            return session.document.edit(
                "Rename", [&](Vehicle& vehicle) { return Result<>().map([&] { vehicle.name = name; }); });
        });
        user.settle();
    }
    static void saveNamed(const std::string& name, const Path& file) {
        Vehicle vehicle = makeT34();
        vehicle.name = name;
        must(saveVehicle(vehicle, file));
    }
    static std::size_t copiesKept() {
        std::error_code none;
        return static_cast<std::size_t>(
            std::ranges::count_if(std::filesystem::directory_iterator(Autosaver::folder(), none),
                                  [](const auto& slot) { return isFile(slot.path() / "note.json"); }));
    }

private Q_SLOTS:
    void workThatWasLeftIsOfferedBack() {
        const Scratch scratch;
        saveNamed("Saved", scratch / "t.gvehicle");
        must(saveLevel(levelOf({2, 2}), scratch / "l.glevel"));
        {
            // It goes without being closed, as in a kill.
            User user;
            user.drop(scratch / "l.glevel");
            user.levels().act([](LevelSession& session) {
                return session.document.edit("Flood",
                                             [](Level& level) { return Result<>().map([&] { level.waterM = 2; }); });
            });
            user.drop(scratch / "t.gvehicle");
            user.session().view.camera.azimuthDeg = 111;
            user.press("ctrl+s");
            rename(user, "Unsaved");
            User::waitUntil("the copies", [] { return copiesKept() == 2; });
            QVERIFY(RecoverySlot::abandonedIn(Autosaver::folder()).empty());
        }
        QCOMPARE(loadVehicle(scratch / "t.gvehicle")->name, "Saved");
        User user;
        user.window().files().offerRecovery();
        user.settle();
        QVERIFY(user.sees("t.gvehicle"));
        user.clickButton("Recover");
        for (const char* tab : {"t.gvehicle •", "l.glevel •"}) {
            user.clickTab(tab);
            user.press("ctrl+s");
        }
        QCOMPARE(loadVehicle(scratch / "t.gvehicle")->name, "Unsaved");
        QCOMPARE(loadLevel(scratch / "l.glevel")->waterM, 2);
        QCOMPARE(copiesKept(), 0U);
        QCOMPARE(user.vehicles().tabs().at(0)->session.view.camera.azimuthDeg, 111);
    }

    void aChangeOnDiskIsNeverWrittenOverUnasked() {
        const Scratch scratch;
        const Path file = scratch / "t.gvehicle";
        saveNamed("First", file);
        User user;
        user.drop(file);
        rename(user, "Mine");
        saveNamed("Theirs", file);
        user.press("ctrl+s");
        user.clickButton("Cancel");
        QCOMPARE(loadVehicle(file)->name, "Theirs");
        user.clickButton("Reload");
        QVERIFY(user.session().vehicle().name == "Theirs");
        QVERIFY(!user.session().document.isModified());
        user.clickButton("Undo");
        saveNamed("Theirs again", file);
        user.press("ctrl+s");
        user.clickButton("Replace it");
        QCOMPARE(loadVehicle(file)->name, "Mine");
        rename(user, "Mine again");
        user.press("ctrl+s");
        QCOMPARE(loadVehicle(file)->name, "Mine again");
    }

    void aFullDiskSaysSoAndLeavesItOpen() {
        const Scratch scratch;
        saveNamed("First", scratch / "t.gvehicle");
        const auto before = scratch.contents();
        User user;
        user.drop(scratch / "t.gvehicle");
        rename(user, "Mine");
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit roomy{};
        getrlimit(RLIMIT_FSIZE, &roomy);
        const rlimit full{2000, roomy.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        user.press("ctrl+s");
        setrlimit(RLIMIT_FSIZE, &roomy);
        QVERIFY(user.sees("t.gvehicle: cannot be written"));
        QVERIFY(user.session().document.isModified());
        QVERIFY(scratch.contents() == before);
    }

    void theMenusExportAndOpenTheManual() {
        const Scratch scratch;
        User user;
        user.clickButton("T-34-85");
        user.openMenu("File");
        user.chooseFromMenu("Export for a game…");
        user.enter((scratch / "out").c_str());
        user.drop(scratch / "out.glb");
        user.clickButton("Import");
        QVERIFY(user.window().documents().tabs().size() == 2);
        QVERIFY(user.session().vehicle().plates.size() == makeT34().plates.size());
        user.press("F1");
        user.click(user.rowOf("manualContents", "The vehicle artist"));
        VERIFY_CONTAINS(user.named<QTextBrowser>("manualPage")->toPlainText(), "Drop");
    }

    void aRunsChangedFiguresAreOfferedBack() {
        {
            User user;
            user.clickButton("T-34-85");
            rename(user, "Mk. II");
            user.press("F5");
            User::waitUntil("a run", [&] { return user.play().session() != nullptr; });
            user.clickButton("Pause");
            user.clickButton("Panels");
            auto* mass = user.find<NumberField>([](const NumberField& field) { return field.text().endsWith(" kg"); });
            for (const char* typed : {"41000", "30,000"}) {
                user.click(user.centreOf(mass));
                user.enter(typed);
            }
            User::waitUntil("the copies", [] { return copiesKept() == 2; });
        }
        User user;
        user.window().files().offerRecovery();
        user.clickButton("Recover");
        User::waitUntil("the run", [&] { return user.play().session() != nullptr; });
        const PlaySession& run = *user.play().session();
        QCOMPARE(startingSpec(run.document.value(), {&Specs::massKg}), 41'000);
        QCOMPARE(run.hero().type->vehicle.name, "Mk. II");
    }

    void anExportAsksBeforeItReplacesAFileBesideIt() {
        const Scratch scratch;
        scratch.write("out.json", "{}");
        User user;
        user.clickButton("T-34-85");
        for (const char* answer : {"Cancel", "Replace them"}) {
            QCOMPARE(contentOf(scratch / "out.json"), "{}");
            user.press("ctrl+e");
            user.enter((scratch / "out").c_str());
            QVERIFY(user.sees("out.json"));
            user.clickButton(answer);
        }
        VERIFY_CONTAINS(contentOf(scratch / "out.json").c_str(), "vehicle-export");
    }

    void aClickBesideAFixDoesNotApplyIt() {
        const Scratch scratch;
        Vehicle vehicle = makeT34();
        vehicle.suspension.clear();
        vehicle.plates.push_back({.id = vehicle.newId<Plate>(), .name = "Unused"});
        must(saveVehicle(vehicle, scratch / "t.gvehicle"));
        User user;
        user.drop(scratch / "t.gvehicle");
        user.clickTab("Problems");
        auto* list = user.named<QTreeWidget>("problems");
        const auto labelPx = [&](int row) {
            return list->fontMetrics().horizontalAdvance(list->topLevelItem(row)->text(2));
        };
        const int shorter = labelPx(0) < labelPx(1) ? 0 : 1;
        const QRect cell = list->visualRect(list->model()->index(shorter, 2));
        QVERIFY(cell.width() > labelPx(shorter) + 24);
        user.click(list->viewport()->mapToGlobal(QPoint(cell.left() + 3, cell.center().y())));
        QVERIFY(!user.session().document.canUndo());
        user.clickFix(list->topLevelItem(shorter)->text(2));
        QVERIFY(user.session().document.canUndo());
    }
};

GLACIS_TEST(NoLostWorkTest);

} // namespace glacis::test

#include "NoLostWorkTest.moc"
