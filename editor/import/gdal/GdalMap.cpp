#include "editor/import/gdal/GdalMap.h"

#include "editor/import/TextFile.h"
#include "editor/import/gdal/Georeference.h"
#include "editor/import/gdal/OpenRaster.h"
#include "editor/import/map/MapTags.h"
#include "sim/format/Json.h"

#include <cpl_http.h>
#include <ogrsf_frmts.h>

namespace glacis {

namespace {

/// Nothing for a file that is not GeoJSON, and otherwise its text as UTF-8.
Result<std::optional<std::string>> geoJsonIn(const Path& file) {
    if (!trimmed(decodeText(readFileStart(file, 4000))).starts_with('{')) {
        return std::nullopt;
    }
    return readTextFile(file).map([](std::string text) { return std::optional(std::move(text)); });
}

Result<GDALDatasetUniquePtr> openMap(const Path& file) {
    CPLSetErrorHandler(CPLQuietErrorHandler);
    // A GeoJSON file can give its projection as a link, which must not be followed.
    CPLHTTPSetFetchCallback(
        [](const char*, CSLConstList, GDALProgressFunc, void*, CPLHTTPFetchWriteFunc, void*, void*) {
            auto* refusal = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
            refusal->nStatus = 1;
            return refusal;
        },
        nullptr);
    // GDAL 3.6 ignores any key here that is longer than the last.
    std::string settings = "closed_ways_are_polygons=amenity,landuse,natural,building\n";
    for (const char* layer : {"points", "lines", "multipolygons"}) {
        settings += fmt::format("[{}]\nattributes={}\nother_tags=no\n", layer, mapTagKeys);
    }
    CPLSetConfigOption("OSM_CONFIG_FILE", inMemory("osm.ini", settings).c_str());
    // That index needs nodes in the order of their ids, which a file from a map editor does not keep.
    CPLSetConfigOption("OSM_USE_CUSTOM_INDEXING", "NO");
    RegisterOGROSM();
    RegisterOGRGeoJSON();
    GLACIS_TRY(const std::optional<std::string> json, geoJsonIn(file));
    const std::string path = json ? "GeoJSON:" + inMemory("map.geojson", *json) : file.string();
    const std::array<const char*, 2> options{json ? "NATIVE_DATA=YES" : nullptr, nullptr};
    GDALDatasetUniquePtr map(GDALDataset::Open(path.c_str(), GDAL_OF_VECTOR, nullptr, options.data()));
    if (!map) {
        return CPLGetLastErrorType() == CE_Failure ? damagedFile() : fail("it is not an OpenStreetMap or GeoJSON file");
    }
    return map;
}

std::string creditOf(GDALDataset& map, const Path& file) {
    if (hasDriver(map, "OSM")) {
        return "© OpenStreetMap contributors, under the Open Database License";
    }
    const char* members =
        map.GetLayerCount() > 0 ? map.GetLayer(0)->GetMetadataItem("NATIVE_DATA", "NATIVE_DATA") : nullptr;
    const Json json = parseForeignJson(members != nullptr ? members : "{}").value_or(Json());
    std::vector<std::string> lines;
    for (const char* key : {"attribution", "copyright", "license", "licence"}) {
        if (json.contains(key) && json[key].is_string()) {
            lines.push_back(json[key]);
        }
    }
    return asUtf8(lines.empty() ? "Map features from " + file.filename().string()
                                : fmt::to_string(fmt::join(lines, "; ")));
}

std::vector<Vec2> degreesAlong(const OGRSimpleCurve& curve) {
    std::vector<Vec2> points;
    for (const OGRPoint& point : curve) {
        points.emplace_back(point.getY(), point.getX());
    }
    return points;
}

void addParts(const OGRGeometry& shape, const TagLookup& tag, std::vector<MapFeature>& features) {
    const OGRwkbGeometryType type = wkbFlatten(shape.getGeometryType());
    if (OGR_GT_IsSubClassOf(type, wkbGeometryCollection) != 0) {
        for (const OGRGeometry* part : *shape.toGeometryCollection()) {
            addParts(*part, tag, features);
        }
        return;
    }
    const std::optional<MapFeature::Traits> traits = traitsOf(tag, type == wkbPoint     ? Geometry::Point
                                                                   : type == wkbPolygon ? Geometry::Area
                                                                                        : Geometry::Line);
    if (!traits || shape.IsEmpty() != 0) {
        return;
    }
    MapFeature feature{*traits, asUtf8(tag("name"))};
    if (type == wkbPoint) {
        feature.rings = {{{shape.toPoint()->getY(), shape.toPoint()->getX()}}};
    } else if (type == wkbLineString) {
        feature.rings = {degreesAlong(*shape.toLineString())};
    } else if (type == wkbPolygon) {
        for (const OGRLinearRing* ring : *shape.toPolygon()) {
            feature.rings.push_back(degreesAlong(*ring));
        }
    }
    std::erase(feature.rings, std::vector<Vec2>());
    if (!feature.rings.empty()) {
        features.push_back(std::move(feature));
    }
}

} // namespace

Result<MapData> readGdalMap(const Path& file, const Vec2& lowDeg, const Vec2& highDeg) {
    GLACIS_TRY(const GDALDatasetUniquePtr source, openMap(file));
    MapData map{.credits = {creditOf(*source, file)}};
    CPLErrorReset();
    while (const OGRFeatureUniquePtr feature{source->GetNextFeature(nullptr, nullptr, nullptr, nullptr)}) {
        if (CPLGetLastErrorType() == CE_Failure) {
            break;
        }
        OGRGeometry* shape = feature->GetGeometryRef();
        if (shape == nullptr ||
            (shape->getSpatialReference() != nullptr && shape->getSpatialReference()->IsProjected() != 0 &&
             shape->transformTo(&wgs84()) != OGRERR_NONE)) {
            continue;
        }
        const auto tag = [&](std::string_view key) {
            std::string column(key);
            std::ranges::replace(column, ':', feature->GetFieldIndex(column.c_str()) < 0 ? '_' : ':');
            const int index = feature->GetFieldIndex(column.c_str());
            const std::string_view value = index >= 0 ? trimmed(feature->GetFieldAsString(index)) : "";
            return key == "name" ? std::string(value) : lowerCase(value);
        };
        const std::size_t before = map.features.size();
        addParts(*shape, tag, map.features);
        OGREnvelope box;
        shape->getEnvelope(&box);
        const double turnDeg = 360 * std::round(((lowDeg.y + highDeg.y) / 2 - box.MinX) / 360);
        if (box.MaxY < lowDeg.x || box.MinY > highDeg.x || box.MaxX + turnDeg < lowDeg.y ||
            box.MinX + turnDeg > highDeg.y) {
            map.farAway += map.features.size() - before;
            map.features.resize(before);
        }
    }
    return CPLGetLastErrorType() == CE_Failure ? damagedFile() : Result<MapData>(std::move(map));
}

} // namespace glacis
