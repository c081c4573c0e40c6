#include "sim/platform/System.h"
#include "tests/support/Cli.h"

#include <QImage>

namespace glacis::test {

class EnginesTest : public QObject {
    Q_OBJECT

    static Path engines() { return sourceFolder() / "tests/engines"; }
    static Path share() { return programPath("") / "../share/glacis"; }
    static Path godot() {
        return qEnvironmentVariable("GLACIS_GODOT", (programPath("") / "../godot").c_str()).toStdString();
    }

    /// The program's output. The test fails if the program does, or if a script in it reports an error.
    static QString run(const Scratch& scratch, const Path& program, const QStringList& arguments) {
        const CliRun result = runProgram(scratch / "", program, arguments);
        QTest::qVerify(result.status == 0 && !result.err.contains("SCRIPT ERROR") &&
                           !result.err.contains("SHADER ERROR"),
                       program.c_str(), qPrintable(result.out.right(1500) + result.err.left(2500)), __FILE__, __LINE__);
        return result.out;
    }

    /// Writes the duel's files, and returns what the command line makes of it.
    static Json playDuel(const Scratch& scratch) {
        cliJson(scratch, "sample t-34-85 -o tank.gvehicle");
        cliJson(scratch, "sample firing-range -o range.glevel");
        scratch.write("duel.gtrial", contentOf(engines() / "duel.gtrial"));
        return cliJson(scratch, "run duel.gtrial");
    }

    /// Writes a level with a match, and returns what the command line makes of it.
    static Json playMatch(const Scratch& scratch) {
        cliJson(scratch, "sample t-34-85 -o tank.gvehicle");
        cliJson(scratch, "level new --chunks 4x4 field.glevel");
        for (const char* thing :
             {"unit --vehicle tank.gvehicle --role player --team 1 --at 220,236",
              "unit --vehicle tank.gvehicle --role bot --team 1 --at 128,236",
              "unit --vehicle tank.gvehicle --role bot --team 2 --at 128,20 --heading 180 --skill 0.4",
              "marker --name Hill --kind objective --at 128,128 --radius 20",
              "marker --name Gate --kind spawn --at 30,30",
              "trigger --name Help --when time --time 2 --action send-in --team 2 --place Gate --count 1"}) {
            cliJson(scratch, QString("level add field.glevel ") + thing);
        }
        cliJson(scratch, "set field.glevel --match time_limit_s=10");
        scratch.write(
            "match.gtrial",
            R"({"kind": "trial", "format_version": 1, "level": "field.glevel", "seed": 3, "duration_s": 30})");
        return cliJson(scratch, "run match.gtrial");
    }

    /// Why a program cannot load the library, or null.
    static const char* whyNot([[maybe_unused]] bool isInstalled) {
#ifdef __SANITIZE_ADDRESS__
        return "The program that loads the library would need the sanitizers too";
#else
        return isInstalled ? nullptr : "The program that loads the library is not installed";
#endif
    }

    static QString runCSharp(const Scratch& scratch, const char* program) {
        return run(scratch, "bash",
                   {"-ec", R"sh(mcs -warnaserror "$0" "$1"/Runtime/*.cs -out:it.exe; LD_LIBRARY_PATH=$2 mono it.exe)sh",
                    (engines() / program).c_str(), (share() / "csharp").c_str(),
                    (programPath("") / "../sim/api").c_str()});
    }

    static void verifySameDuel(const QStringList& lines, const Json& expected) {
        QCOMPARE(lines.value(0).toStdString(), expected["state_hash"].get<std::string>());
        QCOMPARE(lines.value(1).toStdString(), expected["shots"][0]["outcome"].get<std::string>());
        VERIFY_NEAR(lines.value(2).section(' ', 0, 0).toDouble(), expected["units"][1]["position"][0].get<double>(),
                    1e-6);
    }

    static void exportAndImport(const Scratch& scratch, const QString& level) {
        cliJson(scratch, "export " + level + " --godot -o game");
        run(scratch, godot(), {"--headless", "--path", "game", "--import"});
    }

private Q_SLOTS:
    void aCProgramPlaysTheCommandLinesDuel() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("A program that uses the library would need the sanitizers too");
#endif
        const Scratch scratch;
        const Json expected = playDuel(scratch);
        run(scratch, "cmake", {"--install", (programPath("") / "..").c_str(), "--prefix", "usr"});
        const QString out = run(scratch, "bash",
                                {"-ec", R"sh(
            export PKG_CONFIG_PATH=$(dirname "$(find usr -name glacis.pc)")
            cc -std=c99 -Wall -Wextra -pedantic -Werror "$0" $(pkg-config --cflags --libs glacis) -lm -o check
            LD_LIBRARY_PATH=$(pkg-config --variable=libdir glacis) ./check tank.gvehicle tank.gvehicle.data/*)sh",
                                 (engines() / "check.c").c_str()});
        verifySameDuel(out.split('\n'), expected);
    }

    void cSharpPlaysItInUnitysSpace() {
        if (const char* reason = whyNot(findProgram("mcs").has_value())) {
            QSKIP(reason);
        }
        const Scratch scratch;
        const Json expected = playDuel(scratch);
        const QStringList lines = runCSharp(scratch, "Duel.cs").split('\n');
        verifySameDuel(lines, expected);
        const Json shot = cliJson(
            scratch,
            "shoot tank.gvehicle --shell \"85 mm BR-365\" --rules realistic --from -20,1.3,0.5 --toward 0,1.3,0.5");
        QVERIFY(!shot["damaged"].empty());
        QCOMPARE(lines.value(3).toStdString(),
                 fmt::to_string(fmt::join(shot["damaged"].get<std::vector<std::string>>(), ",")));
    }

    void cSharpsBotsFightTheCommandLinesBattle() {
        if (const char* reason = whyNot(findProgram("mcs").has_value())) {
            QSKIP(reason);
        }
        const Scratch scratch;
        const Json expected = playMatch(scratch);
        // A trigger sends in the fourth unit.
        QCOMPARE(runCSharp(scratch, "Bots.cs"), QString::fromStdString(expected["state_hash"]) + " 4 TimeLimit 1,2\n");
    }

    void godotPlaysItAndBuildsTheLevel() {
        if (const char* reason = whyNot(isFile(godot()))) {
            QSKIP(reason);
        }
        const Scratch scratch;
        playDuel(scratch);
        cliJson(scratch, "level add range.glevel unit --name Me --vehicle tank.gvehicle --at 192,420 --role player");
        cliJson(scratch, "level add range.glevel marker --name Hill --kind objective --at 100,100 --radius 30");
        cliJson(scratch, "level add range.glevel building --points \"150,300 160,300 160,310 150,310\" --height 9");
        const Json expected = cliJson(scratch, "run duel.gtrial");
        exportAndImport(scratch, "range.glevel");
        const QStringList lines =
            run(scratch, godot(), {"--headless", "--path", "game", "--script", (engines() / "duel.gd").c_str()})
                .split('\n');
        const Json info = cliJson(scratch, "info range.glevel");
        const Json& at = expected["units"][1]["position"];
        for (const std::string& line :
             {"state " + expected["state_hash"].get<std::string>(),
              "heard fired|" + expected["shots"][0]["outcome"].get<std::string>(),
              fmt::format("target {:.2f} {:.2f}", at[0].get<double>(), at[2].get<double>()),
              fmt::format("instances {}", info["trees"].get<int>() + info["props"].get<int>())}) {
            QVERIFY2(lines.contains(line.c_str()), (line + " is not among " + lines.join('\n').toStdString()).c_str());
        }
        for (const char* line :
             {"killed true", "vehicles 2", "ground within 5 cm true", "roof true", "objectives [\"Hill\"]"}) {
            QVERIFY2(lines.contains(line), (line + (" is not among " + lines.join('\n').toStdString())).c_str());
        }
    }

    void godotsBotsFightTheCommandLinesBattle() {
        if (const char* reason = whyNot(isFile(godot()))) {
            QSKIP(reason);
        }
        const Scratch scratch;
        const Json expected = playMatch(scratch);
        QVERIFY(expected["shots"].size() > 1);
        exportAndImport(scratch, "field.glevel");
        const QString out =
            run(scratch, godot(), {"--headless", "--path", "game", "--script", (engines() / "bots.gd").c_str()});
        VERIFY_CONTAINS(out, "sent in Help 1");
        VERIFY_CONTAINS(out, "state " + QString::fromStdString(expected["state_hash"]));
        VERIFY_CONTAINS(out, "ended by time-limit");
    }

    void theExportedGameDrivesAndDrawsGroundSkyAndTank() {
        if (const char* reason = whyNot(isFile(godot()))) {
            QSKIP(reason);
        }
        const Scratch scratch;
        cliJson(scratch, "level new --chunks 4x4 field.glevel");
        exportAndImport(scratch, "field.glevel");
        VERIFY_CONTAINS(
            run(scratch, "xvfb-run",
                {"-a", godot().c_str(), "--path", "game", "--audio-driver", "Dummy", "--resolution", "640x360",
                 "--script", (engines() / "photograph.gd").c_str(), "--", (scratch / "seen.png").c_str()}),
            "drove true");
        const QImage seen =
            QImage((scratch / "seen.png").c_str()).scaled(32, 18, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY2(Range({190, 235}).contains(seen.pixelColor(4, 1).hue()), "The sky is blue");
        QVERIFY2(Range({65, 130}).contains(seen.pixelColor(27, 13).hue()), "The ground is green");
        QVERIFY2(Range({15, 64}).contains(seen.pixelColor(16, 13).hue()), "The tank is sand and brown");
    }

    void exportingAgainLeavesTheUsersFilesAlone() {
        const Scratch scratch;
        cliJson(scratch, "level new --chunks 4x4 \"My Field.glevel\"");
        cliJson(scratch, "export \"My Field.glevel\" --godot -o game");
        for (const char* file : {"project.godot", "my-field.tscn", "player.gd", "mine.gd"}) {
            scratch.write(std::string("game/") + file, "the user's own");
        }
        QCOMPARE(cliJson(scratch, "export \"My Field.glevel\" --godot -o game")["files"].size(), 0U);
        cliJson(scratch, "level add \"My Field.glevel\" marker --name Hill --kind objective --at 100,100");
        COMPARE_JSON(cliJson(scratch, "export \"My Field.glevel\" --godot -o game")["files"],
                     Json({"game/glacis/my-field/level.glb", "game/glacis/my-field/level.tres"}));
        QCOMPARE(contentOf(scratch / "game/my-field.tscn"), "the user's own");
        VERIFY_CONTAINS(runCli(scratch, "export \"My Field.glevel\" --godot -o .").err,
                        "neither empty nor a Godot project");
    }

    void aVehiclesExportHasDetailLevelsAndAHullRoundItsArmour() {
        const Scratch scratch;
        cliJson(scratch, "sample t-34-85 -o tank.gvehicle");
        const Json info = cliJson(scratch, "info tank.gvehicle");
        cliJson(scratch, "export tank.gvehicle -o t.glb");
        const Json json = readJsonFile(scratch / "t.json").value();
        for (double most = info["triangles"]; const Json& level : json["detail_levels"]) {
            QCOMPARE(faultsInGltf(scratch / level["model"].get<std::string>()), "");
            const Json coarse = cliJson(
                scratch, QString("import %1 --as-is -o c.gvehicle").arg(level["model"].get<std::string>().c_str()));
            COMPARE_JSON(coarse["triangles"], level["triangles"]);
            QVERIFY((Range{most / 20, most / 2}.contains(level["triangles"])));
            VERIFY_NEAR(coarse["size_m"][2].get<double>(), info["size_m"][2].get<double>(), 0.4);
            most = level["triangles"];
        }
        QCOMPARE(json["detail_levels"].size(), 2U);
        QCOMPARE(faultsInGltf(scratch / "t.collision.glb"), "");
        const Json hull = cliJson(scratch, "import t.collision.glb --as-is -o h.gvehicle");
        QVERIFY(hull["triangles"] <= 3 * 48);
        VERIFY_NEAR(hull["size_m"][0].get<double>(), info["size_m"][0].get<double>(), 0.1);
        cliJson(scratch, "armour h.gvehicle --plate All --mm 500 --part hull");
        const Json shot = cliJson(scratch, "shoot h.gvehicle --shell \"75 mm PzGr 39\" --from 20,1,0 --toward 0,1,0");
        QVERIFY2(shot["outcome"] == "stopped" && shot["leak"] == false, "The hull faces outward");
    }

    void blenderReadsANewBlendWithItsModifiers() {
        if (!findProgram("blender")) {
            QSKIP("Blender is not installed");
        }
        const Scratch scratch;
        run(scratch, "blender",
            {"-b", "--factory-startup", "--python-exit-code", "1", "--python", (engines() / "in_blender.py").c_str(),
             "--", (share() / "blender").c_str(), "make"});
        QCOMPARE(cliJson(scratch, "import cubes.blend --as-is -o c.gvehicle")["triangles"].get<int>(), 36);
        VERIFY_CONTAINS(runProgram(scratch / "", "env",
                                   {"GLACIS_BLENDER=", programPath("glacis-cli").c_str(), "import", "cubes.blend", "-o",
                                    "d.gvehicle"})
                            .err,
                        "without Blender");
        scratch.write("bad.blend", "BLENDER-v304 and no more");
        VERIFY_CONTAINS(runCli(scratch, "import bad.blend -o e.gvehicle").err, "bad.blend: Blender ");
    }

    void theWindowDrawsAndTakesClicksUnderWayland() {
        if (!findProgram("weston")) {
            QSKIP("Weston is not installed");
        }
        const Scratch scratch;
        cliJson(scratch, "sample t-34-85 -o tank.gvehicle");
        // Qt3D and Wayland's own library leak a little.
        qputenv("LSAN_OPTIONS", "detect_leaks=0");
        run(scratch, "xvfb-run",
            {"-a", "-s", "-screen 0 1366x768x24", (engines() / "under-wayland").c_str(),
             programPath("glacis").c_str()});
        const QImage seen =
            QImage((scratch / "seen.png").c_str()).scaled(32, 18, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY2(Range({60, 130}).contains(seen.pixelColor(16, 8).hue()), "The tank is green");
    }
};

GLACIS_TEST(EnginesTest);

} // namespace glacis::test

#include "EnginesTest.moc"
