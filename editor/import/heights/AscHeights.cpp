#include "editor/import/heights/HeightReaders.h"
#include "sim/core/Text.h"

#include <charconv>
#include <map>

namespace glacis {
namespace {

/// Takes the next word off the front, or gives an empty one.
std::string_view takeAscWord(std::string_view& text) {
    const auto isGap = [](char c) { return static_cast<unsigned char>(c) <= ' ' || c == ';' || c == '=' || c == '"'; };
    const auto* first = std::ranges::find_if_not(text, isGap);
    const auto* end = std::find_if(first, text.end(), isGap);
    text = {end, text.end()};
    return {first, end};
}

std::optional<double> ascNumber(std::string_view word) {
    double value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
    // This takes "nan" too, which is how some programs write a missing sample.
    return error == std::errc{} && end == word.end() ? value : parseNumber(word);
}

using AscHeader = std::map<std::string, double>;

/// Lines before the first keyword are a title.
Result<AscHeader> takeAscHeader(std::string_view& text) {
    constexpr std::array keywords{"ncols",    "nrows", "xllcorner", "xllcenter", "yllcorner",   "yllcenter",
                                  "cellsize", "dx",    "dy",        "nodata",    "nodata_value"};
    AscHeader header;
    for (int skipped = 0; !text.empty() && skipped < 1000;) {
        std::string_view rest = text;
        const std::string key = lowerCase(takeAscWord(rest));
        if (std::ranges::count(keywords, key) > 0) {
            const std::string_view word = takeAscWord(rest);
            const std::optional<double> value = ascNumber(word);
            if (!value || (!std::isfinite(*value) && !key.starts_with("nodata"))) {
                return fail("its {} is \"{}\", which is not a number", key, word.substr(0, 40));
            }
            header[key] = *value;
            text = rest;
        } else if (!header.empty() && ascNumber(key)) {
            break;
        } else {
            text = rest.substr(std::min(rest.find('\n'), rest.size()));
            ++skipped;
        }
    }
    for (const char* needed : {"ncols", "nrows"}) {
        if (!header.contains(needed)) {
            return fail("its header has no {}", needed);
        }
    }
    return header;
}

double fieldOr(const AscHeader& header, std::initializer_list<const char*> keys, double fallback) {
    const auto* found = std::ranges::find_if(keys, [&](const char* key) { return header.contains(key); });
    return found != keys.end() ? header.at(*found) : fallback;
}

Result<> measureAscCells(const AscHeader& header, const Path& file, Heightmap& map) {
    const Vec2 cell(fieldOr(header, {"cellsize", "dx"}, 1), fieldOr(header, {"cellsize", "dy", "dx"}, 1));
    if (cell.x <= 0 || cell.y <= 0) {
        return fail("its cellsize is {}, and must be above 0", std::min(cell.x, cell.y));
    }
    // The format has no unit. A projection file beside it says, and otherwise a tiny cell at a latitude is in degrees.
    const std::string projection =
        lowerCase(trimmed(decodeText(readFileStart(Path(file).replace_extension(".prj"), 100))));
    const double latitudeDeg = fieldOr(header, {"yllcorner", "yllcenter"}, 0) + cell.y * map.samples.rect.depth() / 2;
    const bool fitsTheGlobe =
        std::abs(latitudeDeg) < 90 && std::abs(fieldOr(header, {"xllcorner", "xllcenter"}, 0)) <= 360;
    map.inDegrees =
        fitsTheGlobe && (projection.starts_with("geog") || (!projection.starts_with("projc") && cell.y < 0.01));
    map.cellM = map.inDegrees ? groundSizeM(cell, latitudeDeg) : cell;
    if (map.inDegrees && projection.empty()) {
        map.warnings.push_back(fmt::format("Its cellsize of {:.6g} was taken to be in degrees", cell.y));
    }
    return {};
}

} // namespace

Result<Heightmap> readAscHeights(const Path& file) {
    // The header is checked before the whole file is read.
    const std::string start = decodeText(readFileStart(file, 1U << 16U));
    std::string_view text = start;
    GLACIS_TRY(AscHeader header, takeAscHeader(text));
    GLACIS_TRY(const GridRect rect, checkedHeightmapSize(header["ncols"], header["nrows"]));
    GLACIS_TRY(const std::string whole, readFile(file, limits::heightmapBytes).map(decodeText));
    text = whole;
    GLACIS_TRY(header, takeAscHeader(text));

    Heightmap map;
    map.samples.rect = rect;
    std::vector<float>& values = map.samples.values;
    values.reserve(std::min(rect.area(), text.size() / 2 + 1));
    const auto missing = static_cast<float>(fieldOr(header, {"nodata_value", "nodata"}, -9999));
    for (std::string_view word = takeAscWord(text); !word.empty(); word = takeAscWord(text)) {
        const std::optional<double> value = ascNumber(word);
        if (!value) {
            return fail("line {} has \"{}\", which is not a number",
                        std::count(&whole.front(), &word.front(), '\n') + 1, word.substr(0, 40));
        }
        values.push_back(static_cast<float>(*value) == missing ? noHeight : static_cast<float>(*value));
    }
    if (values.size() != rect.area()) {
        return fail("it {}: it has {} values, and its header says {} × {}",
                    values.size() < rect.area() ? "is cut short" : "runs on", withThousands(values.size()),
                    rect.width(), rect.depth());
    }
    GLACIS_CHECK(measureAscCells(header, file, map));
    return map;
}

} // namespace glacis
