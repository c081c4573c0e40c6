#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "tests/support/Cli.h"
#include "tests/support/Levels.h"

#include <QProcess>

#include <set>

namespace glacis::test {

class FaultsTest : public QObject {
    Q_OBJECT

    static void copyKeptFiles(const Scratch& scratch) {
        std::filesystem::copy(sourceFolder() / "tests/formats/1", scratch / "",
                              std::filesystem::copy_options::recursive);
    }
    static Result<> opensWhole(const Path& file) {
        return extensionOf(file) == levelExtension ? loadLevel(file).and_then(checkNothingIsLost)
                                                   : loadVehicle(file).map([](const Vehicle&) {});
    }

    /// With 20 s of processor time and, unless a sanitizer needs more, 1.5 GB of address space.
    static CliRun runCapped(const Scratch& scratch, const QString& line) {
#ifdef __SANITIZE_ADDRESS__
        const QString caps = "ulimit -t 120";
#else
        const QString caps = "ulimit -t 20; ulimit -v 1500000";
#endif
        return runProgram(scratch / "", "sh",
                          {"-c", caps + "; exec \"$0\" " + line, programPath("glacis-cli").c_str()});
    }

private Q_SLOTS:
    void everyWriteOfASaveFailsOrIsKilledInTurn_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("line");
        QTest::newRow("vehicle") << "tank.gvehicle" << "set tank.gvehicle hull_length_m=7";
        QTest::newRow("level") << "field.glevel" << "level scatter field.glevel --spacing 5 --tree birch";
    }
    void everyWriteOfASaveFailsOrIsKilledInTurn() {
        QFETCH(QString, file);
        QFETCH(QString, line);
        const std::string name = file.toStdString();
        const Scratch clean;
        copyKeptFiles(clean);
        const auto before = clean.contents();
        cliJson(clean, line);
        const Bytes after = contentOf(clean / name);
        std::set<Bytes> outcomes;
        bool isReached = true;
        for (int call = 1; isReached; ++call) {
            for (const QString fault : {"GLACIS_KILL_AT=%1", "GLACIS_FAIL_AT=%1"}) {
                const Scratch scratch;
                copyKeptFiles(scratch);
                const QStringList command{QString("LD_PRELOAD=") + programPath("libglacis-failing-disk.so").c_str(),
                                          "ASAN_OPTIONS=verify_asan_link_order=0", fault.arg(call),
                                          programPath("glacis-cli").c_str()};
                const CliRun run = runProgram(scratch / "", "env", command + QProcess::splitCommand(line));
                outcomes.insert(contentOf(scratch / name));
                VERIFY_OK(opensWhole(scratch / name));
                QVERIFY(run.status != 0 || contentOf(scratch / name) == after);
                QVERIFY2(run.status != 2 || (scratch.contents() == before && run.err.contains(file) &&
                                             run.err.contains("no space left")),
                         qPrintable(run.err));
                isReached = run.err.contains("The fault was reached");
                QVERIFY(isReached || call > 8 || run.status == -1);
            }
        }
        QVERIFY(outcomes == std::set({before.at(name), after}));
    }

    void aSpoiltDocumentIsRefusedWithItsCause() {
        for (const QString file : {"tank.gvehicle", "field.glevel", "duel.gtrial"}) {
            for (const auto& [from, to, cause] : {std::tuple("\n  \"name\"", "\n<<<<<<< HEAD\n  \"name\"", "conflict"),
                                                  {"\"format_version\": 1", "\"format_version\": 3", "newer Glacis"},
                                                  {"\"mesh\": \"", "\"mesh\": \"../", "name of a blob"},
                                                  {"\"blob\": \"", "\"blob\": \"/etc/", "name of a blob"}}) {
                const Scratch scratch;
                copyKeptFiles(scratch);
                Bytes text = contentOf(scratch / file.toStdString());
                if (const std::size_t at = text.find(from); at != Bytes::npos) {
                    scratch.write(file.toStdString(), text.replace(at, std::string_view(from).size(), to));
                    const CliRun run = runCli(scratch, (file.endsWith("trial") ? "run " : "check ") + file);
                    QVERIFY(run.status == 2 || (run.status == 1 && file.endsWith("level")));
                    VERIFY_CONTAINS(run.out + run.err, cause);
                }
            }
        }
    }

    void eachLimitRefusesUnderACapOnMemoryAndTime() {
        const Scratch scratch;
        copyKeptFiles(scratch);
        std::filesystem::resize_file(scratch.write("huge.glb", "glTF"), (std::size_t{2} << 30U) + 1);
        std::filesystem::resize_file(scratch.write("huge.gvehicle", "{"), (std::size_t{64} << 20U) + 1);
        std::filesystem::resize_file(scratch.write("huge.r16", ""), std::size_t{16'386} * 16'386 * 2);
        scratch.write("deep.gvehicle", std::string(100'000, '['));
        scratch.write("wide.asc", "ncols 16386\nnrows 16000\ncellsize 1\n1 2 3");
        scratch.write(
            "many.gltf",
            R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "accessors": [{"count": 15000003}]})");
        scratch.write("many.ply", "ply\nformat binary_little_endian 1.0\nelement vertex 3\nproperty float x\nelement "
                                  "face 900000000\nproperty list uchar int vertex_indices\nend_header\n");
        Json deep{{"asset", {{"version", "2.0"}}}};
        Json crowded = readJsonFile(scratch / "field.glevel").value();
        Json trial = readJsonFile(scratch / "duel.gtrial").value();
        for (int i = 1; i <= 1001; ++i) {
            deep["nodes"].push_back(i < 1001 ? Json{{"children", {i}}} : Json::object());
        }
        for (int i = 1; i <= 10'000; ++i) {
            crowded["units"].emplace_back(Json(crowded["units"][0]))["id"] = 1000 + i;
            trial["units"].emplace_back(Json(trial["units"][0]))["name"] = std::to_string(i);
        }
        scratch.write("deep.gltf", deep.dump());
        scratch.write("crowded.glevel", crowded.dump());
        scratch.write("crowded.gtrial", trial.dump());
        cliJson(scratch, "level new wide.glevel --chunks 4x4 --cell 100");
        for (const auto& [line, limit] : {std::pair("import huge.glb -o x.gvehicle", "2 GiB"),
                                          {"import many.gltf -o x.gvehicle", "5,000,000"},
                                          {"import many.ply -o x.gvehicle", "5,000,000"},
                                          {"import deep.gltf -o x.gvehicle", "1,000"},
                                          {"info huge.gvehicle", "64 MiB"},
                                          {"info deep.gvehicle", "64"},
                                          {"level import huge.r16 -o x.glevel", "16,385"},
                                          {"level import wide.asc -o x.glevel", "16,385"},
                                          {"level new x.glevel --chunks 300x300 --tiles 16", "65,536"},
                                          {"level scatter wide.glevel --spacing 2", "2,000,000"},
                                          {"info crowded.glevel", "10,000"},
                                          {"run crowded.gtrial", "10,000"}}) {
            const CliRun run = runCapped(scratch, line);
            QVERIFY2(run.status == 2, qPrintable(line + (": " + run.err)));
            QVERIFY2(run.err.contains(limit), qPrintable(line + (": " + run.err)));
        }
    }
};

GLACIS_TEST(FaultsTest);

} // namespace glacis::test

#include "FaultsTest.moc"
