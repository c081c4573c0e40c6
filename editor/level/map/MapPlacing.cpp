#include "editor/level/map/MapImport.h"
#include "editor/level/units/UnitEdits.h"

namespace glacis {

namespace {

struct LevelEdges {
    Vec2 lowM;
    Vec2 highM;

    Outline clipped(Outline outline) const {
        for (const GridPoint side : gridSides) {
            outline = clippedOutline(outline, side.x + side.z > 0 ? highM : lowM, side.vec());
        }
        return outline;
    }

    /// The stretches of a line that lie on the level.
    std::vector<std::vector<Vec2>> stretchesOf(const std::vector<Vec2>& lineM) const {
        std::vector<std::vector<Vec2>> stretches;
        for (std::size_t i = 1; i < lineM.size(); ++i) {
            const std::optional<Passage> inside =
                passageThrough({atHeight(lowM, -1), atHeight(highM, 1)},
                               {atHeight(lineM[i - 1], 0), atHeight(lineM[i] - lineM[i - 1], 0)});
            if (inside && std::max(inside->enterM, 0.0) < std::min(inside->leaveM, 1.0) && lineM[i] != lineM[i - 1]) {
                if (stretches.empty() || inside->enterM > 0) {
                    stretches.push_back({glm::mix(lineM[i - 1], lineM[i], std::max(inside->enterM, 0.0))});
                }
                stretches.back().push_back(glm::mix(lineM[i - 1], lineM[i], std::min(inside->leaveM, 1.0)));
            }
        }
        return stretches;
    }
};

void placeFeature(MapFeature feature, const LevelEdges& edges, LevelMap& map) {
    if (!feature.traits.isArea) {
        for (std::vector<Vec2>& stretch : edges.stretchesOf(feature.rings.front())) {
            map.features.push_back({feature.traits, feature.name, {std::move(stretch)}});
        }
        return;
    }
    for (Outline& ring : feature.rings) {
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
        ring.resize(ring.size() - (ring.size() > 1 && ring.front() == ring.back() ? 1 : 0));
    }
    const Outline inside = edges.clipped(feature.rings.front());
    if (inside.size() < 3 || (feature.traits.kind == FeatureKind::Buildings && inside != feature.rings.front())) {
        return;
    }
    if (const Result<> sound =
            feature.rings.front().size() < limits::shapePoints ? checkOutline(feature.rings.front()) : Result<>();
        !sound) {
        map.warnings.push_back(
            fmt::format("{} was left out: {}",
                        feature.name.empty() ? fmt::format("One of the {}", nameOf(feature.traits.kind)) : feature.name,
                        sound.error().message));
        return;
    }
    feature.rings.front() = inside;
    map.features.push_back(std::move(feature));
}

} // namespace

Result<LevelMap> readMapsFor(const Level& level, std::span<const Path> files, const Progress& progress) {
    if (!level.georeference) {
        return fail("{} has no georeference, so a map cannot be laid on it. Make the level from a heightmap that has "
                    "one, such as a GeoTIFF",
                    level.name);
    }
    const Georeference& place = *level.georeference;
    const GridRect extent = level.terrain.extent();
    const LevelEdges edges{extent.min.vec() * level.terrain.cellM + 0.01,
                           extent.max.vec() * level.terrain.cellM - 0.01};
    Bounds degrees;
    GridRect::ofSize(3, 3).forEach([&](GridPoint p) {
        degrees.add(atHeight(place.degreesAt(glm::mix(edges.lowM, edges.highM, p.vec() / 2.0)), 0));
    });
    GLACIS_TRY(MapData data, readMaps(files, onMap(degrees.min) - 1e-3, onMap(degrees.max) + 1e-3, progress));

    LevelMap map{.credits = data.credits};
    std::vector<MapFeature> churches;
    for (MapFeature& feature : data.features) {
        for (std::vector<Vec2>& ring : feature.rings) {
            std::ranges::for_each(ring, [&](Vec2& p) {
                p = tidiedOnMap(
                    place.pointAt({p.x, place.degrees[4].y + std::remainder(p.y - place.degrees[4].y, 360)}));
            });
        }
        feature.rings.front().size() == 1 ? churches.push_back(feature) : placeFeature(feature, edges, map);
    }
    for (const MapFeature& church : churches) {
        for (MapFeature& feature : map.features) {
            if (feature.traits.kind == FeatureKind::Buildings && encloses(feature.rings.front(), church.rings[0][0])) {
                feature.traits.style = church.traits.style;
                feature.name = feature.name.empty() ? church.name : feature.name;
            }
        }
    }
    const std::string subject = files.size() == 1 ? files.front().string() : "The maps";
    if (map.features.empty() && !map.warnings.empty()) {
        return fail("{}: {}", subject, map.warnings.front());
    }
    if (map.features.empty() && data.features.size() + data.farAway > 0) {
        return fail("{}: all of the features lie off the level, which is between latitudes {:.4f} and {:.4f}, and "
                    "longitudes {:.4f} and {:.4f}",
                    subject, degrees.min.x, degrees.max.x, degrees.min.z, degrees.max.z);
    }
    if (map.features.empty()) {
        return fail("{}: there are no roads, buildings, woods, fields, waters or fences with OpenStreetMap's tags",
                    subject);
    }
    if (level.terrain.cellM > 4) {
        map.warnings.push_back(
            fmt::format("The level's cells are {} m, so no road or stream can be narrower than that. For finer ones, "
                        "import the heights with cells of 2 m (--resample 2 --cubic)",
                        formatNumber(level.terrain.cellM)));
    }
    return map;
}

} // namespace glacis
