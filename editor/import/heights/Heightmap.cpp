#include "editor/import/heights/HeightReaders.h"
#include "sim/core/Text.h"
#include "sim/platform/ChildProcess.h"

namespace glacis {
namespace {

Result<Heightmap> readThroughGdal(const Path& file, std::optional<ColourEncoding> encoding, const Progress& progress) {
    const Result<Bytes> reply =
        runChild(programBesideThis(geoReaderName),
                 {"heights", std::filesystem::absolute(file).string(), std::string(encoding ? nameOf(*encoding) : "")},
                 {}, progress);
    return reply ? decodeHeightReply(*reply) : fail("the heightmap reader {}", reply.error().message);
}

Result<Heightmap> readByFormat(const Path& file, const HeightmapHints& hints, const Progress& progress) {
    GLACIS_TRY(const std::size_t size, checkedFileSize(file, limits::heightmapBytes));
    const Bytes start = readFileStart(file, 200);
    if (size == 0) {
        return fail("the file is empty");
    }
    if (isLfsPointer(start)) {
        return fail("it is a Git LFS pointer, not the file itself. Run \"git lfs pull\"");
    }
    if (isRawHeightmap(file)) {
        return readRawHeights(file, hints.rawSize);
    }
    if (hints.rawSize) {
        return fail("a size can be given only for a raw file. This one says its own");
    }
    // Debian's GDAL reads no EXR.
    return start.starts_with("\x76\x2F\x31\x01") ? readExrHeights(file)
                                                 : readThroughGdal(file, hints.encoding, progress);
}

Result<Heightmap> withGapsFilled(Heightmap map) {
    std::size_t missing = 0;
    for (float& value : map.samples.values) {
        if (std::isnan(value) || (!map.fullScale && !limits::heightM.contains(value))) {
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

Result<Heightmap> readHeightmap(const Path& file, const HeightmapHints& hints, const Progress& progress) {
    GLACIS_TRY(Heightmap map, withContext(file.string(), readByFormat(file, hints, progress).and_then(withGapsFilled)));
    map.file = file;
    return map;
}

} // namespace glacis
