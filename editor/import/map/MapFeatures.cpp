#include "editor/import/map/MapFeatures.h"

#include "editor/import/heights/HeightReaders.h"
#include "sim/platform/ChildProcess.h"

#include <set>

namespace glacis {

namespace {

struct FeatureHeader {
    MapFeature::Traits traits;
    std::size_t rings = 0;
};

Result<MapData> readOneMap(const Path& file, const Vec2& lowDeg, const Vec2& highDeg, const Progress& progress) {
    GLACIS_TRY(const std::size_t size, checkedFileSize(file, limits::mapBytes));
    if (size == 0 || isLfsPointer(readFileStart(file, 200))) {
        return size == 0 ? fail("the file is empty")
                         : fail("it is a Git LFS pointer, not the file itself. Run \"git lfs pull\"");
    }
    const std::string corners = fmt::format("{} {} {} {}", lowDeg.x, lowDeg.y, highDeg.x, highDeg.y);
    const Result<Bytes> reply = runChild(programBesideThis(geoReaderName),
                                         {"map", std::filesystem::absolute(file).string(), corners}, {}, progress);
    return reply ? decodeMapReply(*reply) : fail("the map reader {}", reply.error().message);
}

} // namespace

bool isMapFile(const Path& file) {
    return std::ranges::count(mapExtensions, extensionOf(file)) > 0;
}

Result<MapData> readMaps(std::span<const Path> files, const Vec2& lowDeg, const Vec2& highDeg,
                         const Progress& progress) {
    MapData all;
    // Extracts of neighbouring places both hold the ways that cross their border.
    std::set<std::tuple<FeatureKind, std::size_t, double, double, double>> seen;
    for (const Path& file : files) {
        GLACIS_TRY(MapData map, withContext(file.string(), readOneMap(file, lowDeg, highDeg, progress)));
        for (MapFeature& feature : map.features) {
            if (const std::vector<Vec2>& ring = feature.rings.front();
                seen.emplace(feature.traits.kind, ring.size(), ring.front().x, ring.front().y, lengthOf(ring)).second) {
                all.features.push_back(std::move(feature));
            }
        }
        all.farAway += map.farAway;
        std::ranges::move(map.credits, std::back_inserter(all.credits));
    }
    return all;
}

Bytes encodeMapReply(const Result<MapData>& map) {
    Bytes reply;
    appendList(reply, map ? std::string() : map.error().message);
    if (map) {
        appendList(reply, std::array{map->farAway});
        appendList(reply, fmt::to_string(fmt::join(map->credits, "; ")));
        for (const MapFeature& feature : map->features) {
            appendList(reply, std::array{FeatureHeader{feature.traits, feature.rings.size()}});
            appendList(reply, feature.name);
            std::ranges::for_each(feature.rings, [&](const std::vector<Vec2>& ring) { appendList(reply, ring); });
        }
    }
    return reply;
}

Result<MapData> decodeMapReply(std::string_view reply) {
    std::string failure;
    if (takeList(reply, failure) && !failure.empty()) {
        return fail("{}", asUtf8(failure));
    }
    MapData map;
    std::vector<std::size_t> farAway;
    bool isWhole = takeList(reply, farAway) && farAway.size() == 1 && takeList(reply, map.credits.emplace_back());
    for (std::vector<FeatureHeader> header; isWhole && !reply.empty();) {
        MapFeature& feature = map.features.emplace_back();
        isWhole = takeList(reply, header) && header.size() == 1 && header[0].rings > 0 && takeList(reply, feature.name);
        for (std::size_t ring = 0; isWhole && ring < header[0].rings; ++ring) {
            feature.traits = header[0].traits;
            isWhole = takeList(reply, feature.rings.emplace_back()) && !feature.rings.back().empty();
        }
    }
    if (!isWhole) {
        return fail("the map reader gave an answer that is not whole");
    }
    map.farAway = farAway[0];
    return map;
}

} // namespace glacis
