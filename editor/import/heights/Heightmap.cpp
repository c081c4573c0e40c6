#include "editor/import/heights/HeightReaders.h"
#include "sim/core/Text.h"

namespace glacis {
namespace {

Result<Heightmap> readByFormat(const Path& file, std::optional<GridPoint> rawSize) {
    GLACIS_TRY(const std::size_t size, checkedFileSize(file, limits::heightmapBytes));
    const Bytes start = readFileStart(file, 200);
    const std::string extension = extensionOf(file);
    if (size == 0) {
        return fail("the file is empty");
    }
    if (isLfsPointer(start)) {
        return fail("it is a Git LFS pointer, not the file itself. Run \"git lfs pull\"");
    }
    if (isRawHeightmap(file)) {
        return readRawHeights(file, rawSize);
    }
    if (rawSize) {
        return fail("a size can be given only for a raw file. This one says its own");
    }
    if (extension == ".hgt") {
        return readHgtHeights(file);
    }
    // An image is known by its first bytes, whatever it is called.
    if (start.starts_with("\x89PNG")) {
        return readPngHeights(file);
    }
    if (start.starts_with("II*") || start.starts_with("II+") || start.starts_with(std::string_view("MM\0", 3))) {
        return readTiffHeights(file);
    }
    if (start.starts_with("\x76\x2F\x31\x01")) {
        return readExrHeights(file);
    }
    if (extension == ".asc" || lowerCase(decodeText(start)).find("ncols") != std::string::npos) {
        return readAscHeights(file);
    }
    return fail("it is not a PNG, TIFF or EXR image, nor a .raw, .r16, .r32, .hgt or .asc file");
}

Result<Heightmap> withGapsFilled(Heightmap map) {
    std::size_t missing = 0;
    for (float& value : map.samples.values) {
        if (!map.fullScale && !limits::heightM.contains(value)) {
            value = noHeight;
            ++missing;
        }
    }
    if (missing == map.samples.values.size()) {
        return fail("every sample in it is missing");
    }
    if (map.cellM && !(limits::cellM.contains(map.cellM->x) && limits::cellM.contains(map.cellM->y))) {
        map.warnings.push_back(
            fmt::format("Its cells of {:.4g} × {:.4g} m are outside the limits of {} to {} m, and were ignored",
                        map.cellM->x, map.cellM->y, limits::cellM.min, limits::cellM.max));
        map.cellM.reset();
        map.inDegrees = false;
    }
    if (missing > 0) {
        fillGaps(map.samples);
        map.warnings.push_back(fmt::format("{} filled from the neighbours", counted(missing, "missing sample")));
    }
    return map;
}

} // namespace

bool isHeightmapFile(const Path& file) {
    return std::ranges::count(heightmapExtensions, extensionOf(file)) > 0;
}

bool isRawHeightmap(const Path& file) {
    const std::string extension = extensionOf(file);
    return extension == ".raw" || extension == ".r16" || extension == ".r32";
}

Result<GridRect> checkedHeightmapSize(double width, double depth) {
    if (std::max(width, depth) > limits::terrainSide) {
        return fail("it is {:.0f} × {:.0f} samples, which is past the limit of {} a side", width, depth,
                    withThousands(limits::terrainSide));
    }
    if (std::min(width, depth) < 2 || width != std::floor(width) || depth != std::floor(depth)) {
        return fail("it is {} × {} samples, and a heightmap needs a whole number from 2 up each way", width, depth);
    }
    return GridRect::ofSize(static_cast<int>(width), static_cast<int>(depth));
}

Vec2 groundSizeM(const Vec2& cellDeg, double latitudeDeg) {
    constexpr double equatorRadiusM = 6'378'137;
    constexpr double eccentricity2 = 6.69437999014e-3;
    const double latitude = glm::radians(latitudeDeg);
    const double w = std::sqrt(1 - eccentricity2 * std::pow(std::sin(latitude), 2));
    return glm::radians(cellDeg) * equatorRadiusM * Vec2(std::cos(latitude) / w, (1 - eccentricity2) / (w * w * w));
}

Result<Heightmap> readHeightmap(const Path& file, std::optional<GridPoint> rawSize) {
    GLACIS_TRY(Heightmap map, concerning(file.string(), readByFormat(file, rawSize).and_then(withGapsFilled)));
    map.file = file;
    return map;
}

} // namespace glacis
