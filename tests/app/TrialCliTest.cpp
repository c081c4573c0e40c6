#include "sim/format/TrialFile.h"
#include "tests/support/Cli.h"

#include <QXmlStreamReader>

namespace glacis::test {

class TrialCliTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    const Json duel_ = Json::parse(
        R"({"kind": "trial", "format_version": 1, "level": "range.glevel", "rules": "arcade", "duration_s": 12,
        "units": [{"name": "Gunner", "vehicle": "a.gvehicle", "at": [100, 400], "heading_deg": 0,
                   "orders": [{"t": 0, "aim": "<b>&T</b>"}, {"t": 8, "fire": "shell.json"}]},
                  {"name": "<b>&T</b>", "vehicle": "b.gvehicle", "at": [100, 100], "heading_deg": 90,
                   "orders": [{"t": 0, "throttle": 0.5, "steer": 0}]}],
        "expect": [{"shot": 0, "hit": "<b>&T</b>", "outcome": "penetration"}]})");

    CliRun runChanged(const std::string& pointer, const Json& value) const {
        Json trial = duel_;
        trial[Json::json_pointer(pointer)] = value;
        scratch_.write("t.gtrial", trial.dump());
        return runCli(scratch_, "run t.gtrial --junit t.xml");
    }

private Q_SLOTS:
    void initTestCase() {
        cliJson(scratch_, "level new range.glevel --chunks 8x8");
        cliJson(scratch_, "sample panzer-iv-h -o a.gvehicle");
        cliJson(scratch_, "sample t-34-85 -o b.gvehicle");
        scratch_.write("shell.json", contentOf(sourceFolder() / "resources/shells/88mm-pzgr-39.json"));
    }

    void aTrialReportsItsUnitsAndShots() {
        scratch_.write("t.gtrial", duel_.dump());
        const Json result = cliJson(scratch_, "run t.gtrial");
        QVERIFY(result.at("failed").empty());
        QVERIFY(result.at("trees_down") == 0);
        QVERIFY(result.at("state_hash") == cliJson(scratch_, "run t.gtrial").at("state_hash"));
        const Json& target = result.at("units").at(1);
        VERIFY_NEAR(target.at("heading_deg").get<double>(), 90, 10);
        QVERIFY(target.at("position").at(0) > 130);
        QVERIFY(target.at("destroyed").is_boolean());
        VERIFY_NEAR(result.at("shots").at(0).at("range_m").get<double>(), 298, 5);
        QVERIFY(!result.at("shots").at(0).at("layers").empty());
    }

    void noOutputReplacesAnotherKindOfFile() {
        scratch_.write("t.gtrial", duel_.dump());
        for (const QString command : {"sample t-34-85 -o", "level new --chunks 1x1", "run t.gtrial --junit",
                                      "map a.gvehicle --shell shell.json -o"}) {
            for (const std::string name : {"range.glevel", "b.gvehicle", "t.gtrial", "shell.json"}) {
                if ((command.startsWith("sample") && name == "b.gvehicle") ||
                    (command.startsWith("level") && name == "range.glevel")) {
                    continue;
                }
                const std::string before = contentOf(scratch_ / name);
                QVERIFY(runCli(scratch_, command + ' ' + name.c_str()).err.contains("another kind of file"));
                QCOMPARE(contentOf(scratch_ / name), before);
            }
        }
    }

    void aLevelWithoutItsDataIsNotPlayed() {
        scratch_.write("bare.glevel", contentOf(scratch_ / "range.glevel"));
        const CliRun run = runChanged("/level", "bare.glevel");
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("bare.glevel"));
        QVERIFY(run.err.contains("is missing"));
    }

    void aFailedExpectationIsInTheJunitFile() {
        QCOMPARE(runChanged("/expect/0/hit", "terrain").status, 1);
        QXmlStreamReader xml(QByteArray::fromStdString(contentOf(scratch_ / "t.xml")));
        QString message;
        while (!xml.atEnd()) {
            message +=
                xml.readNext() == QXmlStreamReader::StartElement ? xml.attributes().value("message").toString() : "";
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(message, "expected to hit terrain, and it hit <b>&T</b>");
    }

    void whatIsMissingOrAbsurdIsNamed() {
        for (const auto& [pointer, value, cause] :
             std::vector<std::tuple<std::string, Json, QString>>{{"/level", "gone.glevel", "gone.glevel"},
                                                                 {"/units/1/vehicle", "gone.gvehicle", "gone.gvehicle"},
                                                                 {"/units/0/orders/1/fire", "gone.json", "gone.json"},
                                                                 {"/units/0/orders/0/aim", "Nobody", "Nobody"},
                                                                 {"/focus", "Nobody", "Nobody"},
                                                                 {"/units/0/at", {9000, 0}, "off the terrain"},
                                                                 {"/units/1/orders/0/throttle", 7, "throttle"},
                                                                 {"/expects", 1, "expects"},
                                                                 {"/expect/0/outcom", "miss", "outcom"},
                                                                 {"/duration_s", 1e12, "duration_s"},
                                                                 {"/format_version", 99, "99"}}) {
            const CliRun run = runChanged(pointer, value);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "t.gtrial");
            VERIFY_CONTAINS(run.err, cause);
        }
    }

    void theUsersOwnFieldsAreKept() {
        Json noted = duel_;
        noted["comment"] = noted["units"][1]["crew"] = "mine";
        const Path file = scratch_.write("n.gtrial", noted.dump());
        must(saveTrial(loadTrial(file).value(), file));
        const Json saved = readJsonFile(file).value();
        QVERIFY(saved.at("comment") == "mine");
        QVERIFY(saved.at("units")[1].at("crew") == "mine");
    }

    void aProbeFailsOnceItsPlateIsChanged() {
        scratch_.write(
            "p.gtrial",
            R"({"kind": "trial", "format_version": 1, "probes": [{"vehicle": "c.gvehicle", "shell": "75 mm PzGr 39",
                                       "from": [-0.1, 1.2, 20], "toward": [-0.1, 1.2, 0], "outcome": "penetration"}]})");
        cliJson(scratch_, "sample t-34-85 -o c.gvehicle");
        QCOMPARE(runCli(scratch_, "run p.gtrial").status, 0);
        cliJson(scratch_, "armour c.gvehicle --plate Thick --mm 300 --part hull");
        QCOMPARE(runCli(scratch_, "run p.gtrial").status, 1);
    }

    void theSampleTrialsHold() {
        for (const char* name : {"duel", "glacis", "valley"}) {
            const Path file = sourceFolder() / "resources/trials" / (std::string(name) + ".gtrial");
            QVERIFY(cliJson(scratch_, QString("run \"%1\"").arg(file.c_str())).at("failed").empty());
        }
    }

    void proveFollowsTheFigures() {
        cliJson(scratch_, "sample t-34-85 -o d.gvehicle");
        cliJson(scratch_, "set d.gvehicle top_speed_kmh=36");
        const Json proved = cliJson(scratch_, "prove d.gvehicle");
        VERIFY_NEAR(proved.at("top_speed_kmh").get<double>(), 36, 1);
        // From 10 m/s, no grip on grass stops it within v² / 2μg.
        QVERIFY(Range({100 / (2 * 0.76 * 9.81), 15}).contains(proved.at("braking_distance_m")));
        cliJson(scratch_, "suspension d.gvehicle --clear");
        VERIFY_CONTAINS(runCli(scratch_, "prove d.gvehicle").err, "no suspension");
    }
};

GLACIS_TEST(TrialCliTest);

} // namespace glacis::test

#include "TrialCliTest.moc"
