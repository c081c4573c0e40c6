#include "editor/core/Image.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/level/Ground.h"
#include "tests/support/Cli.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class PlacesTest : public QObject {
    Q_OBJECT

    /// An ASCII grid of 41 × 41 samples a second of arc apart, whose south-west sample is at that place. Its heights
    /// rise by 1 m a column.
    static void writeTile(const Scratch& scratch, const std::string& name, double latitudeDeg, double longitudeDeg,
                          int firstM = 100) {
        std::string text = fmt::format("ncols 41\nnrows 41\nxllcenter {}\nyllcenter {}\ncellsize {}\n", longitudeDeg,
                                       latitudeDeg, 1.0 / 3600);
        GridRect::ofSize(41, 41).forEach(
            [&](GridPoint p) { text += fmt::format("{}{}", firstM + p.x, p.x == 40 ? '\n' : ' '); });
        scratch.write(name, text);
    }
    static void writeMap(const Scratch& scratch, const std::string& name,
                         const std::vector<std::pair<std::string, std::string>>& features) {
        std::vector<std::string> items;
        items.reserve(features.size());
        for (const auto& [tags, geometry] : features) {
            items.push_back(
                fmt::format(R"({{"type": "Feature", "properties": {{{}}}, "geometry": {{{}}}}})", tags, geometry));
        }
        scratch.write(name,
                      fmt::format(R"({{"type": "FeatureCollection", "attribution": "A survey", "features": [{}]}})",
                                  fmt::join(items, ",")));
    }
    static std::string polygon(std::string_view ring) {
        return fmt::format(R"("type": "Polygon", "coordinates": [[{}]])", ring);
    }
    static std::string line(std::string_view points) {
        return fmt::format(R"("type": "LineString", "coordinates": [{}])", points);
    }
    static void verifyRefused(const Scratch& scratch, const QString& command, const QString& cause) {
        const auto before = scratch.contents();
        const CliRun run = runCli(scratch, command);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, cause);
        QVERIFY(scratch.contents() == before);
    }
    static QString place(const std::string& file) {
        return QString("\"%1\"").arg((corpusFolder() / "places" / file).c_str());
    }

private Q_SLOTS:
    void tilesAreJoinedAndCutByLatitudeAndLongitude() {
        const Scratch scratch;
        writeTile(scratch, "west.asc", 0, 10);
        writeTile(scratch, "east.asc", 0, 10 + 41.0 / 3600, 141);
        writeTile(scratch, "far.asc", 0, 10 + 45.0 / 3600);
        const Json info = cliJson(
            scratch, "level import east.asc west.asc -o l.glevel --centre 0.005,10.0111111 --extent 600 --resample 5");
        COMPARE_JSON(info["samples"], Json({121, 121}));
        // At the equator a degree is 110,574 m to the north and 111,319 m to the east. The centre is in column 40.
        VERIFY_NEAR(info["georeference"]["north_west"][0].get<double>(), 0.005 + 300 / 110'574.0, 2e-6);
        VERIFY_NEAR(info["georeference"]["south_east"][1].get<double>(), 10.0111111 + 300 / 111'319.0, 2e-6);
        VERIFY_NEAR(info["height_range_m"][1].get<double>(), 140 + 300 / (111'319.0 / 3600), 0.01);
        verifyRefused(scratch, "level import west.asc far.asc -o m.glevel", "do not meet");
        verifyRefused(scratch, "level import west.asc -o m.glevel --centre 1,10 --extent 500", "reaches outside");
    }

    void aMapsFeaturesLandWithinAMetreAndAreReplaced() {
        const Scratch scratch;
        writeTile(scratch, "t.asc", 0, 10);
        cliJson(scratch, "level import t.asc -o l.glevel --resample 4");
        cliJson(scratch, "level add l.glevel building --points \"10,10 20,10 20,20\" --height 5");
        writeMap(scratch, "m.geojson",
                 {{R"("building": "house", "height": "20 ft", "name": "Mühle")",
                   polygon("[10.004, 0.004], [10.0042, 0.004], [10.0042, 0.0042], [10.004, 0.0042], [10.004, 0.004]")},
                  {R"("highway": "primary")", line("[9.9, 0.002], [10.005, 0.002], [10.005, 0.1]")},
                  {R"("waterway": "stream")", line("[10.001, 0.001], [10.001, 0.009]")},
                  {R"("barrier": "hedge")", line("[10.002, 0.006], [10.003, 0.006]")},
                  {R"("landuse": "forest")",
                   polygon("[10.007, 0.007], [10.009, 0.007], [10.009, 0.009], [10.007, 0.007]")}});
        const Json first = cliJson(scratch, "level features l.glevel m.geojson");
        for (const auto& [key, count] : {std::pair("buildings", 2), {"roads", 1}, {"waters", 1}, {"fences", 1}}) {
            COMPARE_JSON(first[key], count);
        }
        QVERIFY(first["trees"] > 100);
        COMPARE_JSON(first["credits"], Json::array({"A survey"}));
        const Level level = loadLevel(scratch / "l.glevel").value();
        const auto metresAt = [](double latitudeDeg, double longitudeDeg) {
            return Vec2((longitudeDeg - 10) * 111'319, (40.0 / 3600 - latitudeDeg) * 110'574);
        };
        const Building& mill = *findByName(level.buildings, "Mühle");
        VERIFY_NEAR(centreOf(mill.pointsM), metresAt(0.0041, 10.0041), 0.1);
        QCOMPARE(mill.heightM, 6.1);
        const std::vector<Vec2> trueRoadM{metresAt(0.002, 9.9), metresAt(0.002, 10.005), metresAt(0.1, 10.005)};
        for (const Vec2& pointM : lineOf(level.roads[0], 2)) {
            QVERIFY(distanceToLine(trueRoadM, pointM) < 1);
        }

        COMPARE_JSON(cliJson(scratch, "level features l.glevel m.geojson"), first);
        const Json fewer = cliJson(scratch, "level features l.glevel m.geojson --without woods,buildings");
        COMPARE_JSON(fewer["trees"], 0);
        COMPARE_JSON(fewer["buildings"], 1);
    }

    void badInputNamesItsCauseAndChangesNothing() {
        const Scratch scratch;
        writeTile(scratch, "t.asc", 0, 10);
        cliJson(scratch, "level import t.asc -o l.glevel");
        cliJson(scratch, "level new plain.glevel --chunks 1x1");
        writeMap(scratch, "far.geojson", {{R"("highway": "track")", line("[11, 1], [11.1, 1]")}});
        writeMap(scratch, "bow.geojson",
                 {{R"("building": "yes")",
                   polygon("[10.004, 0.004], [10.005, 0.005], [10.005, 0.004], [10.004, 0.0052], [10.004, 0.004]")}});
        scratch.write(
            "cut.osm",
            R"(<?xml version="1.0"?><osm version="0.6"><node id="1" lat="0.001" lon="10.001"/><way id="2"><nd re)");
        scratch.write("text.png", "not a picture");
        verifyRefused(scratch, "level features l.glevel far.geojson", "off the level");
        verifyRefused(scratch, "level features plain.glevel far.geojson", "no georeference");
        verifyRefused(scratch, "level features l.glevel bow.geojson", "crosses itself");
        verifyRefused(scratch, "level features l.glevel cut.osm", "cut.osm: it is damaged");
        verifyRefused(scratch, "level add l.glevel building --points \"0,0 9,9 9,0 0,12\" --height 5",
                      "crosses itself");
        verifyRefused(scratch, "level add l.glevel surface --name a --texture gone.png", "gone.png");
        verifyRefused(scratch, "level add l.glevel surface --name a --texture text.png", "text.png: it is not a PNG");
        verifyRefused(scratch, "level add l.glevel unit --vehicle t-34-85 --at 9000,5", "off the terrain");
        verifyRefused(scratch, "level add l.glevel road --points \"1,1 9,9\" --radius 4", "does not apply");
    }

    void allThatIsAddedIsSavedAndExported() {
        const Scratch scratch;
        scratch.write("clay.png", encodePng({1, 1, {{204, 102, 0, 255}}}));
        cliJson(scratch, "level new l.glevel --chunks 2x2");
        for (const QString thing : {"surface --name clay --texture clay.png --metres 3 --grip 0.3",
                                    "unit --name A --vehicle t-34-85 --at 10,10 --role player",
                                    "marker --name M --kind objective --at 20,10 --radius 5",
                                    "prop --model crate --at 30,10", "road --points \"5,100 120,100\" --surface clay",
                                    "river --points \"64,5 64,120\" --width 8", "lake --points \"90,10 120,10 120,40\"",
                                    "fence --points \"5,60 40,60\"", "field --points \"80,60 120,60 120,90\"",
                                    "building --name B --points \"10,30 20,30 20,40 10,40\" --height 7",
                                    "building --model tower --at 40,40"}) {
            cliJson(scratch, "level add l.glevel " + thing);
        }
        cliJson(scratch, "set l.glevel --building B roof=hipped height_m=9");
        QCOMPARE(faultsAgainst("level", {scratch / "l.glevel"}), "");
        VERIFY_CONTAINS(runCli(scratch, "level objects l.glevel").out, "building,B,15,0,35,");
        const Level level = loadLevel(scratch / "l.glevel").value();
        QCOMPARE(level.buildings.at(0).roof, Roof::Hipped);
        VERIFY_NEAR(level.surfaces.type(level.roads.at(0).surface).colour, Vec3(0.64, 0.16, 0), 1e-6);

        cliJson(scratch, "export l.glevel -o g.glb");
        QCOMPARE(faultsInGltf(scratch / "g.glb"), "");
        QCOMPARE(faultsAgainst("level-export", {scratch / "g.json"}), "");
        const Json game = readJsonFile(scratch / "g.json").value();
        for (const auto& [key, count] : {std::pair("buildings", 2U), {"waters", 2U}, {"fences", 1U}, {"fields", 1U}}) {
            QCOMPARE(game[key].size(), count);
        }
        const Json& clay = game["terrain"]["surfaces"].at(7);
        COMPARE_JSON(clay["grip"], 0.3);
        QVERIFY(decodeImage(contentOf(scratch / clay["colour_texture"]))->pixels.at(0) == Rgba(204, 102, 0, 255));
        VERIFY_CONTAINS(contentOf(scratch / "g.glb").substr(20).c_str(), R"("glacis":"bridge")");
    }

    void botsInARealVillageDoNotStickOrShootFriends() {
        REQUIRE_CORPUS();
        const Scratch scratch;
        cliJson(scratch, "level import " + place("neudrossenfeld/heights.tif") + " --resample 2 -o n.glevel");
        cliJson(scratch, "level features n.glevel " + place("neudrossenfeld/map.osm"));
        for (int unit = 0; unit < 5; ++unit) {
            const QString add = "level add n.glevel unit --role bot --vehicle ";
            cliJson(scratch, add + QString("t-34-85 --team 1 --heading 180 --at %1,560").arg(1050 + unit * 16));
            cliJson(scratch, add + QString("panzer-iv-h --team 2 --heading 270 --at 1720,%1").arg(760 + unit * 16));
        }
        cliJson(scratch, "level add n.glevel marker --kind objective --at 1250,940 --radius 40");
        const Json results = cliJson(scratch, "battle n.glevel --seeds 1-11 -o results.json");
        QVERIFY2(results.at("stuck").size() < 2, "Of 110 bots");
        COMPARE_JSON(results.at("friendly_hits"), 0);
        QVERIFY(results.at("median_first_shot_s").is_number());
    }

    void theRealVillagesComeOutAsSurveyed() {
        REQUIRE_CORPUS();
        const Scratch scratch;
        cliJson(scratch, "level import " + place("neudrossenfeld/heights.tif") + " -o n.glevel");
        COMPARE_JSON(cliJson(scratch, "level features n.glevel " + place("neudrossenfeld/map.osm"))["buildings"], 726);
        const Level village = loadLevel(scratch / "n.glevel").value();
        VERIFY_NEAR(village.georeference->pointAt({50.015844, 11.503223}), Vec2(1170, 1065), 1);
        QVERIFY(encloses(std::ranges::find(village.buildings, BuildingStyle::Church, &Building::style)->pointsM,
                         {1170, 1065}));
        QCOMPARE(std::ranges::count(village.roads, true, &Road::isBridge), 6);

        cliJson(scratch, "level import " + place("ramsenthal/north.tif") + ' ' + place("ramsenthal/south.tif") +
                             " -o r.glevel --centre 50.003,11.590 --extent 2000 --resample 4");
        COMPARE_JSON(cliJson(scratch, "level features r.glevel " + place("ramsenthal/map.osm.pbf"))["buildings"], 588);
        VERIFY_NEAR(heightAt(loadLevel(scratch / "r.glevel")->terrain, Vec2(1000)).value(), 341, 2);
    }
};

GLACIS_TEST(PlacesTest);

} // namespace glacis::test

#include "PlacesTest.moc"
