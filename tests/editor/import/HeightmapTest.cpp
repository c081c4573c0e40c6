#include "editor/core/Image.h"
#include "editor/export/HeightExport.h"
#include "editor/import/heights/TerrainImport.h"
#include "editor/level/terrain/ChunkEdits.h"
#include "tests/support/Levels.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class HeightmapTest : public QObject {
    Q_OBJECT

    static Terrain imported(const Path& file, const HeightmapOptions& options = {}) {
        Progress progress;
        return importTerrain(readHeightmap(file).value(), options, progress).value();
    }
    static HeightRaster heightsOf(const Terrain& terrain) { return readHeights(terrain, terrain.extent()); }
    static Terrain hills() {
        return levelOf({2, 2}, [](const Vec2& at) { return 100 + 20 * std::sin(at.x / 7) + at.y; }).terrain;
    }

private Q_SLOTS:
    void theRealFilesAreAsTheirNotesSay() {
        REQUIRE_CORPUS();
        const Path folder = corpusFolder() / "heightmaps";
        for (const auto& [name, width, depth, low, high] :
             std::vector<std::tuple<std::string, int, int, double, double>>{
                 {"montblanc-png16/alps-montblanc.png", 647, 647, 0, 65'535},
                 {"bridge-raw16/heightmap.raw", 1025, 1025, 15, 65'532},
                 {"srtm-n44w072-hgt/N44W072.hgt", 1201, 1201, 115, 1908},
                 {"landlab-asc/west_bijou_gully.asc", 43, 89, 1680.8, 1725.4},
                 {"gazebo-geotiff/dem_portrait.tif", 125, 200, -6.3, 920.8}}) {
            const Heightmap map = readHeightmap(folder / name).value();
            QVERIFY(map.samples.rect == GridRect::ofSize(width, depth));
            VERIFY_NEAR(rangeOf(map.samples).min, low, 0.06);
            VERIFY_NEAR(rangeOf(map.samples).max, high, 0.06);
        }
        const Heightmap tile = readHeightmap(folder / "srtm-n44w072-hgt/N44W072.hgt").value();
        QCOMPARE((tile.samples[{836, 875}]), 1908);
        // Three seconds of arc at 44.5° north.
        VERIFY_NEAR(tile.cellM.value(), Vec2(66.2, 92.6), 0.3);
        VERIFY_CONTAINS(readHeightmap(folder / "landlab-asc/west_bijou_gully.asc")->warnings.at(0).c_str(), "2,739");
        QVERIFY(readHeightmap(folder / "lakeside-png8/heightmap.png")->hasTerraces());
    }

    void whatIsExportedReadsBack() {
        const Scratch scratch;
        const Terrain terrain = hills();
        for (const HeightFormat format : allOf<HeightFormat>()) {
            const Path file = scratch / fmt::format("h.{}", nameOf(format));
            const HeightExport plan = planHeightExport(terrain, format).value();
            exportHeights(terrain, plan, file).value();
            const HeightRaster back = heightsOf(
                imported(file, {.heightsM = plan.holdsMetres() ? std::nullopt : std::optional(plan.heightsM)}));
            QVERIFY(back.rect == terrain.extent());
            back.rect.forEach([&](GridPoint p) {
                VERIFY_NEAR(static_cast<double>(back[p]), 100 + 20 * std::sin(p.x / 7.0) + p.z, 0.001);
            });

            const Bytes whole = contentOf(file);
            const Path cut =
                scratch.write(fmt::format("cut.{}", nameOf(format)), whole.substr(0, whole.size() * 2 / 3));
            VERIFY_CONTAINS(failureOf(readHeightmap(cut)), cut.c_str());
        }
    }

    void anEngineGetsASizeThatItTakes() {
        const Terrain terrain = levelOf({3, 3}, [](const Vec2& at) { return at.x; }).terrain;
        const HeightExport unity = planHeightExport(terrain, HeightFormat::R16, Engine::Unity).value();
        QVERIFY(unity.samples == GridRect::ofSize(65, 65));
        VERIFY_NEAR(unity.cellM, Vec2(0.75), 1e-9);
        // Unreal's 16 bits span 512 m at a scale of 100.
        VERIFY_CONTAINS(
            planHeightExport(terrain, HeightFormat::Png, Engine::Unreal, Range{0, 256})->engineSettings().c_str(),
            "50");
    }

    void aTerrainLiesUnderItsExportInEachEngine() {
        // From 16 to 48 m east and 0 to 32 m south, rising to the east and faster to the south.
        Level level = levelOf({3, 2}, [](const Vec2& at) { return at.x + 10 * at.y; });
        removeChunks(level, {{0, 0}, {0, 1}});
        const HeightExport unreal = planHeightExport(level.terrain, HeightFormat::Png, Engine::Unreal).value();
        VERIFY_NEAR(unreal.enginePosition(), Vec3(3200, 1600, (16 + 368) * 50), 0.1);
        const HeightExport unity = planHeightExport(level.terrain, HeightFormat::R16, Engine::Unity).value();
        VERIFY_CONTAINS(unity.engineSettings().c_str(), "at X -48, Y 16, Z 0");
        std::vector<std::string> warnings;
        const Bytes raw = encodeHeights(level.terrain, unity, warnings).value();
        // Unity flips the rows, and its X is minus the export's.
        for (const GridPoint sample : {GridPoint{0, 0}, {32, 0}, {5, 20}}) {
            const Vec2 atM(48 - sample.x, 32 - sample.z);
            std::uint16_t step = 0;
            std::memcpy(&step, &raw.at(static_cast<std::size_t>(sample.z * 33 + sample.x) * 2), sizeof step);
            VERIFY_NEAR(16 + step * 352.0 / 65'535, atM.x + 10 * atM.y, 0.01);
        }
    }

    void anAsciiGridReadsTheSameHoweverItIsTyped() {
        const Scratch scratch;
        const QString clean =
            "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 2.5\nNODATA_value -9999\n1 2.5 3\n4 5 6\n";
        const Terrain expected = imported(scratch.write("a.asc", clean.toStdString()));
        QCOMPARE(expected.cellM, 2.5);
        QCOMPARE(heightsOf(expected).values, (std::vector<float>{1, 2.5, 3, 4, 5, 6}));
        for (const Bytes& other :
             {QString(clean).replace("\n", "\r\n").toStdString(), QString(clean).replace('.', ',').toStdString(),
              "\xEF\xBB\xBF" + clean.toUpper().toStdString(),
              QString(clean).replace(" 3\n4 5 ", "\n3 4\t5\n").toStdString(), asUtf16(clean, false, true)}) {
            QVERIFY(imported(scratch.write("b.asc", other)) == expected);
        }
    }

    void aCropKeepsItsOwnSamples() {
        const Scratch scratch;
        exportHeights(hills(), planHeightExport(hills(), HeightFormat::Tif).value(), scratch / "h.tif").value();
        const Terrain part = imported(scratch / "h.tif", {.crop = Crop{{4, 10}, {20, 6}}, .resampleM = 2});
        QVERIFY(part.extent() == GridRect::ofSize(11, 4));
        VERIFY_NEAR(heightAt(part, {6, 4}).value(), 100 + 20 * std::sin(10 / 7.0) + 14, 0.001);
    }

    void smoothingTakesTheStepsOutOfAGentleSlope() {
        const Scratch scratch;
        Image image{128, 32};
        GridRect::ofSize(128, 32).forEach(
            [&](GridPoint p) { image.pixels.emplace_back(glm::u8vec3(100 + p.x / 8), 255); });
        const Terrain terrain =
            imported(scratch.write("h.png", encodePng(image)), {.heightsM = Range{0, 255}, .smoothsTerraces = true});
        for (int x = 32; x < 96; ++x) {
            VERIFY_NEAR(heightAt(terrain, {x + 1, 16}).value() - heightAt(terrain, {x, 16}).value(), 0.125, 0.03);
        }
    }

    void badInputIsRefusedWithItsCause() {
        const Scratch scratch;
        const Path oblong = scratch.write("h.raw", Bytes(24, 'a'));
        VERIFY_CONTAINS(failureOf(readHeightmap(oblong)), "no square");
        QCOMPARE(oblongRawSamples(oblong).value(), 12U);
        VERIFY_OK(readHeightmap(oblong, {GridPoint{4, 3}}));
        VERIFY_CONTAINS(
            failureOf(readHeightmap(scratch.write("h.asc", "ncols 900000\nnrows 900000\ncellsize 1\n1 2 3"))),
            "16,385");
        VERIFY_CONTAINS(failureOf(readHeightmap(scratch.write("h.asc", "ncols 2\nnrows 2\ncellsize 1\n1 2 3 x"))),
                        "\"x\"");
    }
};

GLACIS_TEST(HeightmapTest);

} // namespace glacis::test

#include "HeightmapTest.moc"
