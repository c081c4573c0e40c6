#include "tests/support/Cli.h"
#include "tests/support/Tanks.h"

namespace glacis::test {

class LevelCliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelIsMadePlantedAndListed() {
        const Scratch scratch;
        cliJson(scratch, "level new l.glevel --chunks 3x2 --tiles 32 --cell 2");
        cliJson(scratch, "level scatter l.glevel --spacing 6 --count 50 --seed 4");
        const Json info = cliJson(scratch, "info l.glevel");
        for (const auto& [key, value] : std::vector<std::pair<std::string, Json>>{{"kind", "level"},
                                                                                  {"format_version", 2},
                                                                                  {"chunks", 6},
                                                                                  {"samples", {97, 65}},
                                                                                  {"cell_m", 2},
                                                                                  {"height_range_m", {0, 0}},
                                                                                  {"trees", 50},
                                                                                  {"warnings", Json::array()}}) {
            QVERIFY2(info.at(key) == value, key.c_str());
        }
        QCOMPARE(cliJson(scratch, "level objects l.glevel").at("objects").size(), 50U);
        QVERIFY(runCli(scratch, "level objects l.glevel").out.startsWith("kind,name,x,y,z,heading_deg,scale\ntree,"));
        QCOMPARE(runCli(scratch, "check l.glevel").status, 0);
    }

    void thePrintedFlagsReadAnExportBack() {
        const Scratch scratch;
        cliJson(scratch, "level new l.glevel --chunks 2x1 --cell 2.5 --relief hills");
        const Json before = cliJson(scratch, "info l.glevel");
        for (const QString file : {"h.png", "h.r16", "h.exr"}) {
            const std::string flags = cliJson(scratch, "level heights l.glevel -o " + file).at("flags");
            const Json after = cliJson(scratch, QString("level import %1 -o b.glevel %2").arg(file, flags.c_str()));
            QVERIFY(after["samples"] == before["samples"]);
            QVERIFY(after["cell_m"] == before["cell_m"]);
            VERIFY_NEAR(after["height_range_m"][1].get<double>(), before["height_range_m"][1].get<double>(), 0.002);
        }
    }

    void aModelOfAnUnlikelySizeBecomesATreeOfTenMetres() {
        const Scratch scratch;
        scratch.write("fir.obj", "v 0 0 0\nv 90 0 0\nv 0 0 90\nv 0 500 0\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
        cliJson(scratch, "level new l.glevel --chunks 1x1");
        VERIFY_CONTAINS(
            cliJson(scratch, "level scatter l.glevel --spacing 9 --tree fir.obj").at("warnings").dump().c_str(),
            "scaled to 10 m");
        QVERIFY(cliJson(scratch, "level objects l.glevel")["objects"][0]["name"] == "fir");
    }

    void mistakesAreRefusedAndWriteNothing() {
        const Scratch scratch;
        scratch.write("h.asc", "ncols 2\nnrows 2\ncellsize 1\n1 2\n3 4\n");
        for (const auto& [line, cause] : {std::pair("level import h.asc -o l.glevel --heights 0,9", "--heights"),
                                          {"level import h.asc -o l.glevel --crop 0,0,90,90", "crop"},
                                          {"level new l.glevel --chunks 9999x9999", "16,385"},
                                          {"level new l.glevel --chunks 2", "--chunks"},
                                          {"level scatter l.glevel --spacing 3", "l.glevel"}}) {
            const CliRun result = runCli(scratch, line);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, cause);
        }
        QCOMPARE(scratch.contents().size(), 1U);
    }
};

GLACIS_TEST(LevelCliTest);

} // namespace glacis::test

#include "LevelCliTest.moc"
