#include "tests/support/Cli.h"
#include "tests/support/Tanks.h"

#include <QImage>

namespace glacis::test {

/// Makes the package, unpacks it somewhere, and uses what it holds.
class PackageTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    const Path prefix_ = scratch_ / "un packed/usr";
    const Path samples_ = prefix_ / "share/glacis/samples";
    QString package_;

    QString run(const Path& program, const QStringList& arguments) const {
        const CliRun result = runProgram(scratch_ / "", program, arguments);
        QTest::qVerify(result.status == 0, program.c_str(), qPrintable(result.out.right(2000) + result.err), __FILE__,
                       __LINE__);
        return result.out;
    }
    Json cli(const QStringList& arguments) const {
        return Json::parse(run(prefix_ / "bin/glacis-cli", arguments + QStringList{"--json"}).toStdString());
    }

private Q_SLOTS:
    void initTestCase() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("A program that is built against the package would need the sanitizers too");
#endif
        run("cpack", {"--config", (programPath("") / "../CPackConfig.cmake").c_str(), "-B", "."});
        package_ = QDir((scratch_ / "").c_str()).entryList({"glacis_*.deb"}).value(0);
        run("dpkg-deb", {"-x", package_, "un packed"});
    }

    void itHoldsWhatADeskNeedsAndNoPathOfTheCheckout() {
        for (const char* file :
             {"share/applications/glacis.desktop", "share/mime/packages/glacis.xml",
              "share/icons/hicolor/scalable/apps/glacis.svg", "share/doc/glacis/copyright",
              "share/doc/glacis/third-party/bootstrap-icons", "share/doc/glacis/schemas/vehicle.schema.json"}) {
            QVERIFY2(isFile(prefix_ / file), file);
        }
        const QString depends = run("dpkg-deb", {"-f", package_, "Depends"});
        for (const char* needed : {"libqt63drender6", "libassimp", "libbullet", "libembree", "libgl1-mesa-dri"}) {
            VERIFY_CONTAINS(depends, needed);
        }
        for (const auto& entry : std::filesystem::recursive_directory_iterator(prefix_)) {
            QVERIFY2(!entry.is_regular_file() ||
                         contentOf(entry.path()).find(sourceFolder().string() + '/') == Bytes::npos,
                     entry.path().c_str());
        }
    }

    void itImportsArmoursShootsAndShowsATank() {
        cli({"import", scratch_.write("tank.obj", objOf(*wholeTank().vehicle().model)).c_str(), "-o", "t.gvehicle"});
        cli({"armour", "t.gvehicle", "--plate", "All", "--mm", "300", "--part", "hull"});
        QVERIFY(cli({"shoot", "t.gvehicle", "--shell", "75 mm PzGr 39", "--from", "0,20,-2", "--toward", "0,0,-2"})
                    .at("outcome") == "stopped");
        QVERIFY(cli({"run", (samples_ / "duel.gtrial").c_str()}).at("failed").empty());
        run("xvfb-run", {"-a", "env", "XDG_CONFIG_HOME=" + QString((scratch_ / "").c_str()),
                         (prefix_ / "bin/glacis").c_str(), "t.gvehicle", "--screenshot", "t.png"});
        QCOMPARE(QImage((scratch_ / "t.png").c_str()).size(), QSize(1366, 768));
    }

    void withNoOpenGlItSaysSo() {
        const CliRun result = runProgram(scratch_ / "", "xvfb-run",
                                         {"-a", "env", "MESA_GL_VERSION_OVERRIDE=2.1", (prefix_ / "bin/glacis").c_str(),
                                          "--screenshot", "none.png"});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.out + result.err, "needs OpenGL 3.3");
    }

    void aProgramOutsideTheTreeGetsTheEditorsResults() {
        const Path example = prefix_ / "share/doc/glacis/example";
        QVERIFY(std::ranges::count(contentOf(example / "duel.cpp"), '\n') < 100);
        run("cmake",
            {"-S", example.c_str(), "-B", "game", "-G", "Ninja", QString("-DCMAKE_PREFIX_PATH=") + prefix_.c_str()});
        run("cmake", {"--build", "game"});
        QVERIFY(!run("ldd", {"game/duel"}).contains("Qt"));
        const std::string tank = samples_ / "t-34-85.gvehicle";
        const std::string level = samples_ / "firing-range.glevel";
        const QStringList lines = run(scratch_ / "game/duel", {tank.c_str(), level.c_str()}).split('\n');
        for (int line = 0; const QString height : {"0.5", "1", "1.5", "2"}) {
            const Json shot = cli({"shoot", tank.c_str(), "--shell", "75 mm PzGr 39", "--rules", "physical", "--range",
                                   "500", "--from", "0.5," + height + ",20", "--toward", "0.5," + height + ",0"});
            std::string expected =
                fmt::format("shot {} {:.6f}", shot.at("outcome").get<std::string>(), shot.at("chance").get<double>());
            std::ranges::for_each(shot.at("layers"), [&](const Json& layer) {
                expected += fmt::format(" {:.4f}", layer.at("angle_deg").get<double>());
            });
            QCOMPARE(lines.at(line++), expected.c_str());
        }
        const double elevationDeg = cli({"trajectory", "--shell", "75 mm PzGr 39", "--to", "1000"}).at("elevation_deg");
        VERIFY_NEAR(lines.at(4).section(' ', 1, 1).toDouble(), glm::radians(elevationDeg) * 1000, 0.01);
        Json trial =
            Json::parse(R"({"kind": "trial", "format_version": 1, "duration_s": 7, "level_units": false, "units": [
            {"name": "Gunner", "at": [192, 400], "orders": [{"aim": "Target", "load": "75 mm PzGr 39"}, {"t": 5, "fire": "75 mm PzGr 39"}]},
            {"name": "Target", "at": [180, 200], "heading_deg": 90, "orders": [{"throttle": 0.3}]}], "expect": [{"shot": 0, "hit": "Target"}]})");
        trial["level"] = level;
        trial["units"][0]["vehicle"] = trial["units"][1]["vehicle"] = tank;
        scratch_.write("same.gtrial", trial.dump());
        QCOMPARE(lines.at(6), "state " + QString::fromStdString(cli({"run", "same.gtrial"}).at("state_hash")));
        VERIFY_CONTAINS(runProgram(scratch_ / "", scratch_ / "game/duel", {"gone.gvehicle", level.c_str()}).err,
                        "gone.gvehicle: there is no such file");
    }
};

GLACIS_TEST(PackageTest);

} // namespace glacis::test

#include "PackageTest.moc"
