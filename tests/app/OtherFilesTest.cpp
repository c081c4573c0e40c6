#include "editor/core/Image.h"
#include "editor/export/Outputs.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "sim/platform/FileLock.h"
#include "tests/support/Cli.h"
#include "tests/support/Levels.h"

#include <QProcess>
#include <QXmlStreamReader>
#include <sys/stat.h>
#include <unistd.h>

namespace glacis::test {

class OtherFilesTest : public QObject {
    Q_OBJECT

    static void copyKeptFiles(const Scratch& scratch) {
        std::filesystem::copy(sourceFolder() / "tests/formats/1", scratch / "",
                              std::filesystem::copy_options::recursive);
    }
    /// Starts them all at once. Each must succeed.
    static void runTogether(const Scratch& scratch, const QStringList& lines) {
        std::deque<QProcess> processes(static_cast<std::size_t>(lines.size()));
        for (qsizetype i = 0; QProcess & process : processes) {
            process.setWorkingDirectory((scratch / "").c_str());
            process.start(programPath("glacis-cli").c_str(), QProcess::splitCommand(lines[i++]));
        }
        for (QProcess& process : processes) {
            process.waitForFinished(-1);
            QVERIFY2(process.exitCode() == 0, process.readAllStandardError());
        }
    }

private Q_SLOTS:
    void writersTakeTurns() {
        const Scratch scratch;
        copyKeptFiles(scratch);
        for (int round = 1; round <= 8; ++round) {
            runTogether(scratch, {QString("armour tank.gvehicle --plate P%1 --mm 9 --triangles %1").arg(round),
                                  QString("set tank.gvehicle power_kw=%1").arg(round),
                                  QString("set tank.gvehicle reload_s=%1").arg(round), "info tank.gvehicle"});
            const Vehicle vehicle = loadVehicle(scratch / "tank.gvehicle").value();
            QCOMPARE(vehicle.trianglePlate[round], vehicle.plates.back().id);
            QCOMPARE(vehicle.specs.powerKw, round);
            QCOMPARE(vehicle.specs.mainWeapon().reloadS, round);
        }
        cliJson(scratch, "level new l.glevel --chunks 2x2");
        runTogether(scratch, QStringList(3, "level scatter l.glevel --spacing 2 --count 50"));
        COMPARE_JSON(cliJson(scratch, "info l.glevel").at("trees"), 150);
        QVERIFY(!isFile(scratch / ".l.glevel.lock"));
    }

    void aLockThatIsHeldTooLongIsRefused() {
        const Scratch scratch;
        const auto held = FileLock::take(scratch / "t.gvehicle").value();
        VERIFY_CONTAINS(failureOf(FileLock::take(scratch / "t.gvehicle", std::chrono::milliseconds(20))),
                        "another program");
    }

    void anOutputReplacesOnlyItsOwnKind() {
        const Scratch scratch;
        copyKeptFiles(scratch);
        const Bytes picture = encodePng({1, 1, {Rgba(9)}});
        const QString map = "map tank.gvehicle --shell 75mm-pzgr39 --size 16 -o ";
        for (const auto& [line, name, own] : std::vector<std::tuple<QString, std::string, Bytes>>{
                 {map + "a.png", "a.png", picture},
                 {"level heights field.glevel -o h.png", "h.png", picture},
                 {"level heights field.glevel -o h.tif", "h.tif", "II*mine"},
                 {"level heights field.glevel -o h.exr", "h.exr", "mine"},
                 {"level heights field.glevel -o h.r16", "h.r16", "mine"},
                 {"export tank.gvehicle -o b.glb", "b.json", R"({"my": "notes"})"},
                 {"export tank.gvehicle -o c.glb", "c.glb", "glTF mine"},
                 {"export field.glevel -o d.glb", "d.heights.png", picture},
                 {"run duel.gtrial --junit e.xml", "e.xml", "<project/>"}}) {
            scratch.write(name, own);
            const auto before = scratch.contents();
            const CliRun refused = runCli(scratch, line);
            VERIFY_CONTAINS(refused.err, QString(name.c_str()) + ": it exists");
            QCOMPARE(refused.status, 2);
            QVERIFY2(scratch.contents() == before, name.c_str());
            cliJson(scratch, line + " --force");
            cliJson(scratch, line);
            QVERIFY2(!name.starts_with("h.") || name == "h.r16" || !isOthersFile(scratch / name, OutputKind::Heightmap),
                     name.c_str());
        }
        QCOMPARE(runCli(scratch, map + "h.png").status, 2);
        // The last release's exports are ours too.
        cliJson(scratch, "export field.glevel -o field-game.glb");
    }

    void anExportThatIsRefusedReplacesNothing() {
        const Scratch scratch;
        copyKeptFiles(scratch);
        std::filesystem::remove(scratch / "field-game.json");
        std::filesystem::create_directory(scratch / "field-game.json");
        const auto before = scratch.contents();
        QCOMPARE(runCli(scratch, "export field.glevel -o field-game.glb --force").status, 2);
        QVERIFY(scratch.contents() == before);
    }

    void aSaveKeepsTheGroup() {
        const Scratch scratch;
        copyKeptFiles(scratch);
        constexpr gid_t team = 4321;
        if (chown((scratch / "tank.gvehicle").c_str(), static_cast<uid_t>(-1), team) != 0) {
            QSKIP("This user cannot give a file another group");
        }
        chmod((scratch / "tank.gvehicle").c_str(), 0660);
        cliJson(scratch, "armour tank.gvehicle --plate New --mm 5 --all");
        int withTeam = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch / "")) {
            struct stat status{};
            stat(entry.path().c_str(), &status);
            withTeam += status.st_gid == team && (status.st_mode & 0777U) == 0660 ? 1 : 0;
        }
        // The document, and its new blob of marks.
        QCOMPARE(withTeam, 2);
    }

    void flagsThatAreNotGivenChangeNothing() {
        const Scratch scratch;
        copyKeptFiles(scratch);
        cliJson(scratch, "armour tank.gvehicle --plate Skirt --mm 5 --spaced --material wood --triangles 0");
        Json plate = cliJson(scratch, "armour tank.gvehicle --plate Skirt --triangles 1").at("plates").back();
        COMPARE_JSON(plate.at("kind"), "spaced");
        COMPARE_JSON(plate.at("material"), "wood");
        COMPARE_JSON(plate.at("mm"), 5);
        plate = cliJson(scratch, "armour tank.gvehicle --plate Skirt --main").at("plates").back();
        COMPARE_JSON(plate.at("kind"), "main");
        COMPARE_JSON(plate.at("triangles"), 2);
        cliJson(
            scratch,
            "hitbox tank.gvehicle --name Rack --kind module --module ammunition --centre 0,1,0 --size 1,1,1 --mm 9");
        COMPARE_JSON(cliJson(scratch, "hitbox tank.gvehicle --name Rack --mm 3").at("hitboxes").back().at("module"),
                     "ammunition");
    }

    void aLevelWithNoDataGivesNoHeights() {
        const Scratch scratch;
        copyKeptFiles(scratch);
        std::filesystem::remove_all(scratch / "field.glevel.data");
        for (const char* line : {"level heights field.glevel -o h.png", "level objects field.glevel"}) {
            const CliRun run = runCli(scratch, line);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "field.glevel");
        }
        QVERIFY(!isFile(scratch / "h.png"));
    }

    void aTestReportIsAlwaysXml() {
        const Scratch scratch;
        scratch.write("t.gtrial", R"({"kind": "trial", "format_version": 1, "level": "firing-range", "duration_s": 1,
                                      "name": "a\uFFFEb\uFFFF\u0001<"})");
        cliJson(scratch, "run t.gtrial --junit t.xml");
        QXmlStreamReader xml(QByteArray::fromStdString(contentOf(scratch / "t.xml")));
        xml.readNextStartElement();
        xml.readNextStartElement();
        QCOMPARE(xml.attributes().value("name").toString(), "a\uFFFDb\uFFFD <");
    }
};

GLACIS_TEST(OtherFilesTest);

} // namespace glacis::test

#include "OtherFilesTest.moc"
