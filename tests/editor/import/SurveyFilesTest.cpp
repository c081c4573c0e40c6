#include "editor/core/Image.h"
#include "editor/export/HeightEncoders.h"
#include "editor/import/heights/TerrainImport.h"
#include "tests/support/Testing.h"

#include <tiffio.h>

namespace glacis::test {

class SurveyFilesTest : public QObject {
    Q_OBJECT

    struct Tiff {
        int format = SAMPLEFORMAT_INT; ///< Of 16 bits.
        std::vector<std::uint16_t> geoKeys;
        std::string metadata;
        int alphaRow = -1; ///< With one, there is an alpha band, and that row is clear.
        int skippedRow = -1;
    };

    /// Four samples square, from 200 at the north-west to 233.
    static Path writeTiff(const Path& file, const Tiff& how) {
        const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(TIFFOpen(file.c_str(), "w"), TIFFClose);
        static std::string name = "Own";
        static const std::array<TIFFFieldInfo, 4> fields{
            {{33'550, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
             {33'922, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
             {34'735, -1, -1, TIFF_SHORT, FIELD_CUSTOM, 1, 1, name.data()},
             {42'112, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()}}};
        TIFFMergeFieldInfo(tiff.get(), fields.data(), fields.size());
        const int bands = how.alphaRow >= 0 ? 2 : 1;
        for (const auto& [tag, value] :
             std::initializer_list<std::pair<ttag_t, int>>{{TIFFTAG_IMAGEWIDTH, 4},
                                                           {TIFFTAG_IMAGELENGTH, 4},
                                                           {TIFFTAG_BITSPERSAMPLE, 16},
                                                           {TIFFTAG_SAMPLESPERPIXEL, bands},
                                                           {TIFFTAG_SAMPLEFORMAT, how.format},
                                                           {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
                                                           {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
                                                           {TIFFTAG_COMPRESSION, COMPRESSION_LZW},
                                                           {TIFFTAG_ROWSPERSTRIP, 1}}) {
            TIFFSetField(tiff.get(), tag, value);
        }
        if (const std::uint16_t alpha = EXTRASAMPLE_UNASSALPHA; bands == 2) {
            TIFFSetField(tiff.get(), TIFFTAG_EXTRASAMPLES, 1, &alpha);
        }
        if (!how.geoKeys.empty()) {
            TIFFSetField(tiff.get(), 33'550, 3, std::array{20.0, 20.0, 0.0}.data());
            TIFFSetField(tiff.get(), 33'922, 6, std::array{0.0, 0.0, 0.0, 6.5e6, 1.9e6, 0.0}.data());
            TIFFSetField(tiff.get(), 34'735, static_cast<int>(how.geoKeys.size()), how.geoKeys.data());
        }
        if (!how.metadata.empty()) {
            TIFFSetField(tiff.get(), 42'112, how.metadata.c_str());
        }
        for (int z = 0; z < 4; ++z) {
            std::vector<std::uint16_t> row;
            for (int x = 0; x < 4; ++x) {
                row.push_back(z == how.alphaRow ? 0 : static_cast<std::uint16_t>(200 + 10 * z + x));
                row.insert(row.end(), bands - 1, z == how.alphaRow ? 0 : 255);
            }
            if (z != how.skippedRow) {
                TIFFWriteEncodedStrip(tiff.get(), z, row.data(), std::ssize(row) * 2);
            }
        }
        return file;
    }

    static Terrain imported(const Path& file, const HeightmapHints& hints = {}) {
        Progress progress;
        return importTerrain(readHeightmap(file, hints).value(), {}, progress).value();
    }
    static void verify(const Terrain& terrain, double cellM, const Range& heightsM, double slackM = 0.01) {
        VERIFY_NEAR(terrain.cellM, cellM, cellM * 1e-3);
        VERIFY_NEAR(terrain.heightRangeM().min, heightsM.min, slackM);
        VERIFY_NEAR(terrain.heightRangeM().max, heightsM.max, slackM);
    }
    static Bytes colourPng(const std::function<int(int)>& packedAt) {
        Image image{8, 8};
        for (int i = 0; i < 64; ++i) {
            image.pixels.emplace_back(packedAt(i) / 65'536, packedAt(i) / 256 % 256, packedAt(i) % 256, 255);
        }
        return encodePng(image);
    }

private Q_SLOTS:
    void unitsAndScalesAreApplied() {
        const Scratch scratch;
        const Path file = scratch / "h.tif";
        verify(imported(writeTiff(file, {})), 1, {200, 233});
        // California zone 5, and NAVD88 heights, both in survey feet.
        verify(imported(writeTiff(file, {.geoKeys = {1, 1, 1, 3, 1024, 0, 1, 1, 3072, 0, 1, 2229, 4096, 0, 1, 6360}})),
               6.096, {60.96, 71.02});
        verify(imported(writeTiff(file, {SAMPLEFORMAT_UINT,
                                         {},
                                         R"(<GDALMetadata><Item name="SCALE" sample="0" role="scale">0.5</Item>)"
                                         R"(<Item name="OFFSET" sample="0" role="offset">-30</Item></GDALMetadata>)"})),
               1, {70, 86.5});
        scratch.write("h.tfw", "5\n0\n0\n-5\n400000\n5500000\n");
        verify(imported(writeTiff(file, {SAMPLEFORMAT_UINT})), 5, {200, 233});
    }

    void webMercatorIsMeasuredOnTheGround() {
        const Scratch scratch;
        verify(imported(writeTiff(scratch / "h.tif", {.geoKeys = {1, 1, 0, 2, 1024, 0, 1, 1, 3072, 0, 1, 3857}})),
               20 / std::cosh(1.9e6 / 6'378'137), {200, 233});
    }

    void aGridTakesItsUnitFromItsProjection() {
        const Scratch scratch;
        const Path grid =
            scratch.write("h.asc", "ncols 2\nnrows 2\nxllcorner 5\nyllcorner -0.05\ncellsize 0.05\n10 20\n-9999 40\n");
        scratch.write("h.prj", "Projection GEOGRAPHIC\nDatum WGS84\nUnits DD\nParameters\n");
        VERIFY_NEAR(readHeightmap(grid)->cellM.value(), Vec2(5566, 5529), 2);
        scratch.write("h.prj", R"(LOCAL_CS["Site",UNIT["foot",0.3048]])");
        verify(imported(grid), 0.01524, {3.048, 12.192});
    }

    void voidsAreFilled() {
        const Scratch scratch;
        for (const Tiff& how : {Tiff{.alphaRow = 1}, Tiff{.skippedRow = 2}}) {
            const Path file = writeTiff(scratch / "h.tif", how);
            VERIFY_CONTAINS(readHeightmap(file)->warnings.at(0).c_str(), "4 missing samples");
            verify(imported(file), 1, {200, 233});
        }
    }

    void aColourTileIsKnownByItsHeights() {
        const Scratch scratch;
        verify(imported(scratch.write("a.png", colourPng([](int i) { return (10'000 + 950 + i) * 10; }))), 1,
               {950, 1013});
        verify(imported(scratch.write("b.png", colourPng([](int i) { return (32'768 - 20 + i) * 256 + 64; }))), 1,
               {-19.75, 43.25});
        const Path red = scratch.write("c.png", colourPng([](int i) { return (90 + i) * 65'536; }));
        VERIFY_CONTAINS(failureOf(planTerrain(readHeightmap(red).value(), {})), "terrain-rgb, terrarium, grey");
        verify(imported(red, {.encoding = ColourEncoding::Grey}), 1, {9000.0 / 255, 15'300.0 / 255});
    }

    void anExrIsTheSameWhicheverWayItsBlocksAreStored() {
        HeightRaster heights(GridRect::ofSize(4, 4));
        heights.rect.forEach([&](GridPoint p) { heights[p] = static_cast<float>(p.z); });
        Bytes exr = encodeExr(heights).value();
        // With one block, the attribute is all that differs. Its value follows its name, its type and its size.
        exr.at(exr.find("lineOrder") + 24) = 1;
        QCOMPARE(readHeightmap(Scratch().write("h.exr", exr))->samples.values, heights.values);
    }

    void anSrtmTileIsPlacedByItsName() {
        const Scratch scratch;
        Bytes tile;
        for (int sample = 0; sample < 1201 * 1201; ++sample) {
            tile += sample == 5 ? Bytes("\x80\x00", 2) : Bytes("\x01\x02");
        }
        const Heightmap map = readHeightmap(scratch.write("srtm_S61_W045 (1).hgt", tile)).value();
        VERIFY_NEAR(map.cellM.value(), Vec2(45.8, 92.9), 0.2);
        VERIFY_NEAR(rangeOf(map.samples).min, 258, 0.01);
        VERIFY_CONTAINS(failureOf(readHeightmap(scratch.write("N01E001.hgt", tile.substr(0, 80'000)))), "cut short");
    }

    void theKnownFaultsAreRight() {
        REQUIRE_CORPUS();
        const Path folder = corpusFolder() / "faults/heights";
        for (const char* name : {"terrain-rgb.png", "terrarium.png", "signed-metres.tif"}) {
            verify(imported(folder / name), 1, {300, 380}, 1);
        }
        verify(imported(folder / "feet.tif"), 3.048, {30.48, 53.95});
        VERIFY_NEAR(imported(folder / "feet.asc").cellM, 3.048, 1e-3);
        VERIFY_NEAR(imported(folder / "degrees.asc").cellM, 928, 2);
        verify(imported(folder / "world-file.tif"), 10, {100, 177});
        VERIFY_NEAR(imported(folder / "scaled.tif").heightRangeM().min, 150, 0.01);
        VERIFY_NEAR(imported(folder / "scaled.tif").heightRangeM().max, 227, 0.01);
        for (const char* name : {"sparse.tif", "alpha.tif"}) {
            QVERIFY2(imported(folder / name).heightRangeM().min >= 100, name);
            QVERIFY2(imported(folder / name).heightRangeM().max <= 177, name);
        }
        QCOMPARE((readHeightmap(folder / "bottom-up.exr")->samples[{0, 0}]), 100);
    }
};

GLACIS_TEST(SurveyFilesTest);

} // namespace glacis::test

#include "SurveyFilesTest.moc"
