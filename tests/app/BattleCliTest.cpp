#include "tests/support/Cli.h"

#include <QProcess>

namespace glacis::test {

class BattleCliTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    void makeLevel(const QString& name, const QString& objective) const {
        cliJson(scratch_, "level new " + name + " --chunks 4x4");
        cliJson(scratch_, "level add " + name + " unit --vehicle t-34-85 --role bot --team 1 --at 128,236");
        cliJson(scratch_,
                "level add " + name + " unit --vehicle t-34-85 --role bot --team 2 --at 128,20 --heading 180");
        cliJson(scratch_, "level add " + name + " marker --name Hill --kind objective --radius 20 --at " + objective);
        cliJson(scratch_, "set " + name + " --match capture_s=10");
    }
    void expectRefused(const QString& line, const QString& cause) const {
        const CliRun run = runCli(scratch_, line);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }
    CliRun runExample(const QStringList& arguments) const {
        const QString path = "PATH=" + QString::fromStdString(programPath("glacis-cli").parent_path().string()) + ':' +
                             qEnvironmentVariable("PATH");
        return runProgram(scratch_ / "", "/usr/bin/env", QStringList{path} + arguments);
    }
    static QString example(const char* name) {
        return QString::fromStdString((sourceFolder() / "docs/example" / name).string());
    }

private Q_SLOTS:
    void reinforcementsAreNotPutInsideAnImportedBuilding() {
        const Scratch scratch;
        cliJson(scratch, "level new f.glevel --chunks 4x4");
        for (const char* thing :
             {"unit --vehicle t-34-85 --role bot --team 1 --at 20,236",
              "unit --vehicle t-34-85 --role target --team 2 --at 230,10",
              "building --model crate --at 128,128 --height 30", "marker --name Gate --kind spawn --at 128,128",
              "trigger --name Help --when time --time 0.3 --action send-in --team 1 --place Gate --count 1"}) {
            cliJson(scratch, QString("level add f.glevel ") + thing);
        }
        scratch.write("t.gtrial", R"({"kind": "trial", "format_version": 1, "level": "f.glevel", "duration_s": 0.6})");
        const Json at = cliJson(scratch, "run t.gtrial")["units"].at(2)["position"];
        // The crate is a cube, so its walls are 15 m from its middle.
        QVERIFY(std::max(std::abs(at[0].get<double>() - 128), std::abs(at[2].get<double>() - 128)) > 15);
    }

    void initTestCase() {
        makeLevel("a.glevel", "128,128");
        cliJson(scratch_, "battle a.glevel --seeds 1-6 -o whole.json");
    }

    void rangesOfSeedsMergeExactly() {
        cliJson(scratch_, "battle a.glevel --seeds 4-6 -o late.json");
        cliJson(scratch_, "battle a.glevel --seeds 1-3 -o early.json");
        const Json merged =
            cliJson(scratch_, "battle --merge late.json early.json -o merged.json --heat map --level a.glevel");
        QCOMPARE(contentOf(scratch_ / "merged.json"), contentOf(scratch_ / "whole.json"));
        QCOMPARE(merged.at("battles").size(), 6U);
        QVERIFY(contentOf(scratch_ / "map-presence.png").starts_with("\x89PNG"));
        QVERIFY(contentOf(scratch_ / "map-presence.png") != contentOf(scratch_ / "map-deaths.png"));
    }

    void aBattleReplaysFromItsSeed() {
        cliJson(scratch_, "battle a.glevel --replay 5 -o five.gtrial");
        QCOMPARE(cliJson(scratch_, "run five.gtrial").at("state_hash").dump(),
                 readJsonFile(scratch_ / "whole.json")->at("battles").at(4).at("state_hash").dump());
    }

    void badInputNamesItsCause() {
        makeLevel("b.glevel", "100,128");
        cliJson(scratch_, "battle b.glevel --seeds 7 -o other.json");
        expectRefused("battle --merge whole.json other.json -o out.json",
                      "other.json: its battles were fought on a different level");
        expectRefused("battle --merge whole.json whole.json -o out.json", "seeds overlap");
        expectRefused("battle --merge whole.json a.glevel -o out.json", "a.glevel");
        expectRefused("battle a.glevel --seeds 9-2 -o out.json", "--seeds");
        scratch_.write("notes.json", "{}");
        expectRefused("battle a.glevel --seeds 1 -o notes.json", "--force");
        cliJson(scratch_, "level add b.glevel building --points \"60,90 140,90 140,170 60,170\" --height 5");
        expectRefused("battle b.glevel -o out.json", "b.glevel: the objective \"Hill\" cannot be reached");
        cliJson(scratch_, "set b.glevel --unit Unit team=2");
        expectRefused("battle b.glevel -o out.json", "two teams");
        QVERIFY(!isFile(scratch_ / "out.json"));
    }

    void anInterruptedRunKeepsItsBattlesAndGoesOn() {
        QProcess process;
        process.setWorkingDirectory((scratch_ / "").c_str());
        process.start(programPath("glacis-cli").c_str(),
                      {"battle", "a.glevel", "--seeds", "1-100000", "-o", "cut.json"});
        QVERIFY(QTest::qWaitFor([&] { return isFile(scratch_ / "cut.json"); }, 60'000));
        process.kill();
        process.waitForFinished();
        Json cut = readJsonFile(scratch_ / "cut.json").value();
        QVERIFY(cut.at("interrupted") == true);
        // A battle that was fought again would lose this.
        cut["battles"][0]["state_hash"] = "kept";
        scratch_.write("cut.json", cut.dump());
        const int last = cut.at("battles").back().at("seed").get<int>() + 2;
        const Json whole = cliJson(scratch_, QString("battle a.glevel --seeds 1-%1 -o cut.json").arg(last));
        QCOMPARE(std::ssize(whole.at("battles")), last);
        QVERIFY(whole.at("battles").at(cut["battles"][0]["seed"].get<std::size_t>() - 1).at("state_hash") == "kept");
        QVERIFY(!whole.contains("interrupted"));
    }

    void theParallelRecipeGivesTheWholeRun() {
        if (runExample({"parallel", "--version"}).status != 0) {
            QSKIP("GNU Parallel is not installed");
        }
        const CliRun run = runExample({"bash", example("battles-parallel.sh"), "a.glevel", "6", "4", ":"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(contentOf(scratch_ / "results.json"), contentOf(scratch_ / "whole.json"));
    }

    void theSlurmScriptsTasksGiveTheWholeRun() {
        for (const QString task : {"0", "1"}) {
            QCOMPARE(
                runExample({"SLURM_ARRAY_TASK_ID=" + task, "bash", example("battles.sbatch"), "a.glevel", "3"}).status,
                0);
        }
        cliJson(scratch_, "battle --merge parts/1-3.json parts/4-6.json -o slurm.json");
        QCOMPARE(contentOf(scratch_ / "slurm.json"), contentOf(scratch_ / "whole.json"));
    }
};

GLACIS_TEST(BattleCliTest);

} // namespace glacis::test

#include "BattleCliTest.moc"
