#include "editor/import/gdal/OpenRaster.h"

#include "editor/import/TextFile.h"
#include "editor/import/heights/HeightReaders.h"
#include "sim/core/Text.h"

#include <gdal_frmts.h>

#include <regex>

namespace glacis {
namespace {

/// GDAL takes a tile's location from its file name, which must follow SRTM's naming exactly.
Result<std::string> srtmTileInMemory(const Path& file, std::vector<std::string>& warnings) {
    GLACIS_TRY(const Bytes bytes, readFile(file, limits::heightmapBytes));
    if (std::ranges::count(std::array<std::size_t, 3>{1201UL * 1201, 3601UL * 3601, 1801UL * 3601}, bytes.size() / 2) ==
        0) {
        return fail("its {} bytes are not those of an SRTM tile of 1201 or 3601 samples a side, so it is cut short or "
                    "is no such tile",
                    withThousands(bytes.size()));
    }
    const std::string name = lowerCase(file.stem().string());
    std::smatch corner;
    if (!std::regex_search(name, corner, std::regex("([ns])([0-8]?[0-9])_?([ew])([0-9]{1,3})"))) {
        warnings.emplace_back(
            "Its name gives no corner, as N44W072.hgt does, so its cells were measured at the equator");
        return inMemory(fmt::format("{}/n00e000.hgt", unplacedFolder), bytes);
    }
    return inMemory(fmt::format("{}{:0>2}{}{:0>3}.hgt", corner.str(1), corner.str(2), corner.str(3), corner.str(4)),
                    bytes);
}

/// GDAL reads any word among a grid's values as 0, and ignores values that are left over.
Result<> checkGridValues(std::string_view text, std::size_t expected) {
    std::size_t values = 0;
    std::size_t line = 0;
    for (const std::string_view row : split(text, '\n')) {
        ++line;
        const std::vector<std::string_view> words = split(trimmed(row), ' ');
        const auto isValue = [](std::string_view word) { return parseNumber(word) || equalsIgnoringCase(word, "nan"); };
        if (values == 0 && !isValue(words.front())) {
            continue;
        }
        for (const std::string_view word : words) {
            if (!word.empty() && !isValue(word)) {
                return fail("line {} has \"{:.40}\", which is not a number", line, word);
            }
            values += word.empty() ? 0 : 1;
        }
    }
    if (values != expected) {
        return fail("it {}: it has {} values, and its header says {}", values < expected ? "is cut short" : "runs on",
                    withThousands(values), withThousands(expected));
    }
    return {};
}

/// GDAL wants plain ASCII that begins with the header.
Result<std::string> asciiGridInMemory(const Path& file) {
    const std::string start = lowerCase(decodeText(readFileStart(file, 1U << 14U)));
    std::array<double, 2> sides{};
    std::size_t headerAt = start.size();
    for (std::size_t i = 0; const char* keyword : {"ncols", "nrows"}) {
        std::smatch found;
        if (!std::regex_search(start, found, std::regex(fmt::format(R"({}[ \t=;"]+([^\s;"]+))", keyword)))) {
            return fail("its header has no {}", keyword);
        }
        sides.at(i++) = parseNumber(found.str(1)).value_or(0);
        headerAt = std::min(headerAt, static_cast<std::size_t>(found.position()));
    }
    GLACIS_TRY(const GridRect rect, checkedHeightmapSize(sides[0], sides[1]));
    GLACIS_TRY(std::string text, readTextFile(file));
    std::ranges::replace_if(text, [](char c) { return c == '\t' || c == ';' || c == '=' || c == '"'; }, ' ');
    // A title is blanked and not cut, so that the lines keep their numbers.
    const std::size_t keywordsAt = std::min({headerAt, start.find("xllc"), start.find("cellsize")});
    std::replace_if(
        text.begin(), text.begin() + static_cast<std::ptrdiff_t>(keywordsAt), [](char c) { return c != '\n'; }, ' ');
    GLACIS_CHECK(checkGridValues(text, rect.area()));
    for (const char* extension : {".prj", ".PRJ"}) {
        if (const Result<std::string> projection = readTextFile(Path(file).replace_extension(extension))) {
            inMemory("grid.prj", *projection);
        }
    }
    // GDAL takes a very short file for another format.
    text.append(64, ' ');
    return inMemory("grid.asc", std::string_view(text).substr(keywordsAt));
}

} // namespace

std::string inMemory(const std::string& name, std::string_view bytes) {
    std::string path = "/vsimem/" + name;
    VSILFILE* file = VSIFOpenL(path.c_str(), "wb");
    VSIFWriteL(bytes.data(), 1, bytes.size(), file);
    std::ignore = VSIFCloseL(file);
    return path;
}

tl::unexpected<Error> damagedFile() {
    return fail("it is damaged or cut short (GDAL: {:.200})", asUtf8(trimmed(CPLGetLastErrorMsg())));
}

Result<GDALDatasetUniquePtr> openRaster(const Path& file, std::vector<std::string>& warnings) {
    CPLSetErrorHandler(CPLQuietErrorHandler);
    CPLSetConfigOption("GTIFF_REPORT_COMPD_CS", "YES");
    CPLSetConfigOption("GTIFF_HONOUR_NEGATIVE_SCALEY", "YES");
    CPLSetConfigOption("AAIGRID_DATATYPE", "Float64");
    GDALRegister_GTiff();
    GDALRegister_PNG();
    GDALRegister_SRTMHGT();
    GDALRegister_AAIGrid();

    std::string path = file.string();
    if (extensionOf(file) == ".hgt") {
        GLACIS_TRY(path, srtmTileInMemory(file, warnings));
    } else if (extensionOf(file) == ".asc" ||
               lowerCase(decodeText(readFileStart(file, 200))).find("ncols") != std::string::npos) {
        GLACIS_TRY(path, asciiGridInMemory(file));
    } else if (GDALIdentifyDriver(path.c_str(), nullptr) == nullptr) {
        return fail("it is not a PNG, TIFF or EXR image, nor a .raw, .r16, .r32, .hgt or .asc file");
    }
    GDALDatasetUniquePtr raster(GDALDataset::Open(path.c_str(), GDAL_OF_RASTER | GDAL_OF_VERBOSE_ERROR));
    if (!raster || raster->GetRasterCount() == 0) {
        return damagedFile();
    }
    return raster;
}

} // namespace glacis
