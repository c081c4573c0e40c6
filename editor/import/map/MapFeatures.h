#pragma once

#include "sim/core/Progress.h"
#include "sim/model/level/Georeference.h"
#include "sim/model/level/Shapes.h"
#include "sim/platform/Files.h"

namespace glacis {

enum class FeatureKind : std::uint8_t { Roads, Buildings, Woods, Fields, Waters, Fences };
constexpr std::array<std::string_view, 6> spellings(FeatureKind) {
    return {"roads", "buildings", "woods", "fields", "waters", "fences"};
}

struct MapFeature {
    /// What its tags come to. Each member applies to some kinds only.
    struct Traits {
        FeatureKind kind = FeatureKind::Roads;
        bool isArea = false;
        double widthM = 0;
        double heightM = 0; ///< 0 where the map gives none.
        double storeys = 0;
        double depthM = 0;
        double conifers = 0.6; ///< A wood's share of them.
        bool isScrub = false;
        bool isBridge = false;
        Pattern pattern = Pattern::Dirt;
        FenceKind fence = FenceKind::Fence;
        std::optional<BuildingStyle> style;
        std::optional<Roof> roof;
    };

    Traits traits;
    std::string name;
    /// Latitudes and longitudes. A line has one list, and an area has its outline and then its holes. A church that
    /// the map gives only as a point is a building with one point.
    std::vector<std::vector<Vec2>> rings;
};

struct MapData {
    std::vector<MapFeature> features;
    std::size_t farAway = 0; ///< How many more lay nowhere near the place that was asked for.
    std::vector<std::string> credits;
};

constexpr std::array<std::string_view, 3> mapExtensions{".osm", ".pbf", ".geojson"};
bool isMapFile(const Path& file);

/// Reads OpenStreetMap and GeoJSON files, and keeps what lies between those corners. A failure names the file.
Result<MapData> readMaps(std::span<const Path> files, const Vec2& lowDeg, const Vec2& highDeg,
                         const Progress& progress);

/// These serialise the reply of `glacis-geo-reader`.
Bytes encodeMapReply(const Result<MapData>& map);
Result<MapData> decodeMapReply(std::string_view reply);

} // namespace glacis
