#include "editor/import/heights/HeightReaders.h"
#include "editor/import/heights/TerrainImport.h"
#include "sim/core/Text.h"

#include <tbb/parallel_for.h>

namespace glacis {

namespace {

/// The point of one tile's grid that lies at a point of another's.
Vec2 intoGridOf(const Heightmap& to, const Heightmap& from, const Vec2& sample) {
    Vec2 place = from.place->degreesAt(sample);
    place.y = to.isOnEarth ? to.place->degrees[4].y + std::remainder(place.y - to.place->degrees[4].y, 360) : place.y;
    return to.place->pointAt(place);
}

/// The samples of the first tile's grid that each tile covers.
Result<std::vector<GridRect>> rectsOf(const std::vector<Heightmap>& tiles) {
    std::vector<GridRect> rects;
    for (const Heightmap& tile : tiles) {
        if (!tile.place || tile.isOnEarth != tiles[0].isOnEarth) {
            return fail("{}: it does not say where it lies{}, so it cannot be joined to other tiles",
                        tile.file.string(), tile.place ? " in the way that the first tile does" : "");
        }
        GridRect& rect = rects.emplace_back();
        GridRect::ofSize(2, 2).forEach([&](GridPoint corner) {
            rect.add(nearestGridPoint(intoGridOf(tiles[0], tile, corner.vec() * tile.place->sizeM)));
        });
    }
    return rects;
}

Result<> checkTilesMeet(const std::vector<Heightmap>& tiles, const std::vector<GridRect>& rects) {
    std::vector<std::size_t> joined{0};
    for (std::size_t next = 0; next < joined.size(); ++next) {
        for (std::size_t i = 0; i < rects.size(); ++i) {
            // A coarser tile's samples stop further from its edge.
            const int slack =
                static_cast<int>(std::ceil(std::max(rects[i].width() / tiles[i].place->sizeM.x, 1.0) - 0.1));
            if (std::ranges::count(joined, i) == 0 && rects[i].grown(slack).within(rects[joined[next]]).area() > 1) {
                joined.push_back(i);
            }
        }
    }
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (std::ranges::count(joined, i) == 0) {
            return fail("{}: the tiles do not meet: there is a gap between it and {}", tiles[i].file.string(),
                        tiles[0].file.filename().string());
        }
    }
    return {};
}

Result<Heightmap> mosaicOf(const std::vector<Heightmap>& tiles) {
    GLACIS_TRY(const std::vector<GridRect> rects, rectsOf(tiles));
    GLACIS_CHECK(checkTilesMeet(tiles, rects));
    GridRect whole;
    std::ranges::for_each(rects, [&](const GridRect& rect) {
        whole.add(rect.min);
        whole.add(rect.max);
    });
    Heightmap map = tiles[0];
    GLACIS_TRY(const GridRect size,
               withContext("The tiles together", checkedHeightmapSize(whole.width(), whole.depth())));
    map.samples = HeightRaster(size, noHeight);
    map.place = Georeference::sampling(
        size.max.vec(), [&](const Vec2& sample) { return tiles[0].place->degreesAt(sample + whole.min.vec()); });
    map.warnings.clear();
    if (std::ranges::any_of(tiles, [&](const Heightmap& tile) { return tile.fullScale != tiles[0].fullScale; })) {
        map.fullScale.reset();
    }
    for (std::size_t i = tiles.size(); i-- > 0;) {
        const Heightmap& tile = tiles[i];
        const GridRect rect{rects[i].min - whole.min, rects[i].max - whole.min};
        // The same interpolation that gives degrees here gives the tile's own samples.
        const auto lookup = Georeference::sampling(glm::max((rect.max - rect.min).vec(), 1.0), [&](const Vec2& p) {
            return intoGridOf(tile, tiles[0], p + rects[i].min.vec());
        });
        tbb::parallel_for(rect.min.z, rect.max.z + 1, [&](int z) {
            for (GridPoint p{rect.min.x, z}; p.x <= rect.max.x; ++p.x) {
                const Vec2 at = glm::round(lookup.degreesAt((p - rect.min).vec()) * 50.0) / 50.0;
                if (glm::clamp(at, Vec2(-1), tile.place->sizeM + 1.0) == at) {
                    const double value = bilinear(tile.samples, at);
                    map.samples[p] = static_cast<float>(map.fullScale ? value : sourceHeightM(tile, {}, value));
                }
            }
        });
        std::ranges::for_each(tile.warnings, [&](const std::string& warning) {
            map.warnings.push_back(fmt::format("{}: {}", asUtf8(tile.file.filename().string()), warning));
        });
    }
    if (const std::size_t gaps = fillGaps(map.samples); gaps > 0) {
        map.warnings.push_back(fmt::format("The tiles do not make a rectangle, and {} filled from the neighbours",
                                           counted(gaps, "sample")));
    }
    if (map.inDegrees && map.cellM && map.isOnEarth) {
        *map.cellM *= degreeSizeM(map.place->degrees[4].x) / degreeSizeM(tiles[0].place->degrees[4].x);
    }
    return map;
}

} // namespace

Result<Heightmap> readHeightmaps(std::span<const Path> files, const HeightmapHints& hints, const Progress& progress) {
    std::vector<Heightmap> tiles;
    for (const Path& file : files) {
        GLACIS_TRY(tiles.emplace_back(), readHeightmap(file, hints, progress));
    }
    return tiles.size() == 1 ? std::move(tiles[0]) : mosaicOf(tiles);
}

} // namespace glacis
