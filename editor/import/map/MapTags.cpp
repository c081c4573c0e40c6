#include "editor/import/map/MapTags.h"

#include <map>

namespace glacis {

namespace {

bool isAmong(std::string_view value, std::string_view words) {
    return std::ranges::count(split(words, ' '), value) > 0;
}
bool isTagged(std::string_view value) {
    return !value.empty() && !isAmong(value, "no false 0");
}

/// Reads "7", "7.5 m", "20 ft" or "20'". Anything else, or anything out of range, gives the fallback.
double lengthInTag(std::string_view text, Range rangeM, double fallbackM) {
    const std::size_t unitAt = std::min(text.find_first_not_of("0123456789.,"), text.size());
    const std::string_view unit = trimmed(text.substr(unitAt));
    const double metres =
        parseNumber(text.substr(0, unitAt)).value_or(-1) * (unit == "ft" || unit.starts_with('\'') ? 0.3048 : 1);
    return rangeM.contains(metres) ? metres : fallbackM;
}

std::optional<MapFeature::Traits> roadTraits(const TagLookup& tag) {
    static const std::map<std::string, double, std::less<>> widthsM{
        {"motorway", 11},    {"trunk", 9},       {"primary", 7.5}, {"secondary", 7},       {"tertiary", 6},
        {"unclassified", 5}, {"residential", 5}, {"road", 5},      {"living_street", 4.5}, {"pedestrian", 4},
        {"service", 3.5},    {"track", 3},       {"cycleway", 2},  {"bridleway", 2},       {"footway", 1.5},
        {"path", 1.5},       {"steps", 1.5}};
    const std::string type = tag("highway");
    const auto known = widthsM.find(type.ends_with("_link") ? "unclassified" : type);
    if (isAmong(tag("railway"), "rail narrow_gauge light_rail") && known == widthsM.end()) {
        return MapFeature::Traits{.widthM = 4, .isBridge = isTagged(tag("bridge")), .pattern = Pattern::Rock};
    }
    if (known == widthsM.end()) {
        return std::nullopt;
    }
    const std::string surface = tag("surface");
    const Pattern usual = known->second > 3 || type == "cycleway" ? Pattern::Asphalt
                          : type == "track"                       ? Pattern::Road
                                                                  : Pattern::Dirt;
    const double lanesM = lengthInTag(tag("lanes"), {1, 12}, 0) * 3.25;
    return MapFeature::Traits{.widthM = lengthInTag(tag("width"), Road::widthRangeM, std::max(known->second, lanesM)),
                              .isBridge = isTagged(tag("bridge")),
                              .pattern = isAmong(surface, "asphalt paved concrete")                 ? Pattern::Asphalt
                                         : isAmong(surface, "cobblestone sett paving_stones")       ? Pattern::Cobbles
                                         : isAmong(surface, "gravel fine_gravel compacted unpaved") ? Pattern::Road
                                         : isAmong(surface, "dirt ground earth grass")              ? Pattern::Dirt
                                                                                                    : usual};
}

MapFeature::Traits buildingTraits(const TagLookup& tag) {
    const std::string type = tag("building");
    MapFeature::Traits traits{.kind = FeatureKind::Buildings,
                              .isArea = true,
                              .heightM = lengthInTag(tag("height"), Building::heightRangeM, 0),
                              .storeys = lengthInTag(tag("building:levels"), {1, 150}, 0)};
    if (isAmong(type, "church chapel cathedral") || tag("amenity") == "place_of_worship") {
        traits.style = BuildingStyle::Church;
    } else if (isAmong(type, "barn farm_auxiliary shed stable cowshed hut")) {
        traits.style = BuildingStyle::Barn;
    } else if (isAmong(type, "industrial warehouse commercial retail office garage garages hangar service")) {
        traits.style = BuildingStyle::Concrete;
        traits.storeys = traits.storeys == 0 && type.starts_with("garage") ? 1 : traits.storeys;
    }
    if (const std::string shape = tag("roof:shape"); !shape.empty()) {
        traits.roof = shape == "flat"                                               ? Roof::Flat
                      : isAmong(shape, "hipped pyramidal half-hipped mansard dome") ? Roof::Hipped
                                                                                    : Roof::Gabled;
    }
    return traits;
}

std::optional<MapFeature::Traits> areaTraits(const TagLookup& tag) {
    const std::string use = tag("landuse");
    const std::string natural = tag("natural");
    if (use == "forest" || isAmong(natural, "wood scrub")) {
        const std::string leaves = tag("leaf_type");
        return MapFeature::Traits{.kind = FeatureKind::Woods,
                                  .isArea = true,
                                  .conifers = leaves == "needleleaved"  ? 1
                                              : leaves == "broadleaved" ? 0
                                                                        : 0.55,
                                  .isScrub = natural == "scrub"};
    }
    // A river's own outline slopes, so the river is made from its centre line.
    if ((natural == "water" && !isAmong(tag("water"), "river stream canal ditch")) || isAmong(use, "reservoir basin")) {
        return MapFeature::Traits{.kind = FeatureKind::Waters, .isArea = true, .depthM = 2.5};
    }
    const Pattern pattern = isAmong(use, "farmland farm")                            ? Pattern::Crop
                            : isAmong(use, "vineyard allotments")                    ? Pattern::Furrows
                            : isAmong(use, "farmyard construction")                  ? Pattern::Dirt
                            : use == "quarry" || isAmong(natural, "bare_rock scree") ? Pattern::Rock
                            : isAmong(natural, "sand beach")                         ? Pattern::Sand
                            : isAmong(natural, "wetland mud")                        ? Pattern::Mud
                            : natural == "heath"                                     ? Pattern::Woodland
                            : tag("amenity") == "parking"                            ? Pattern::Asphalt
                                                                                     : Pattern::Grass;
    return pattern == Pattern::Grass
               ? std::nullopt
               : std::optional(MapFeature::Traits{.kind = FeatureKind::Fields, .isArea = true, .pattern = pattern});
}

std::optional<MapFeature::Traits> fenceTraits(const TagLookup& tag) {
    const std::string barrier = tag("barrier");
    if (!isAmong(barrier, "hedge fence wall city_wall retaining_wall") && tag("natural") != "tree_row") {
        return std::nullopt;
    }
    const Fence usual = Fence::of(barrier == "fence"          ? FenceKind::Fence
                                  : barrier.ends_with("wall") ? FenceKind::Wall
                                                              : FenceKind::Hedge);
    return MapFeature::Traits{.kind = FeatureKind::Fences,
                              .widthM = lengthInTag(tag("width"), Fence::widthRangeM, usual.widthM),
                              .heightM = lengthInTag(tag("height"), {0.2, 30}, usual.heightM),
                              .fence = usual.kind};
}

} // namespace

std::optional<MapFeature::Traits> traitsOf(const TagLookup& tag, Geometry geometry) {
    if (tag("location") == "underground" || isAmong(tag("tunnel"), "yes flooded")) {
        return std::nullopt;
    }
    if (geometry == Geometry::Point) {
        return tag("amenity") == "place_of_worship" ? std::optional(buildingTraits(tag)) : std::nullopt;
    }
    if (geometry == Geometry::Area) {
        if (isTagged(tag("building"))) {
            return buildingTraits(tag);
        }
        const std::optional<MapFeature::Traits> area = areaTraits(tag);
        return area ? area : fenceTraits(tag);
    }
    if (const std::string waterway = tag("waterway"); isAmong(waterway, "river canal stream ditch drain")) {
        const bool isRiver = isAmong(waterway, "river canal");
        return MapFeature::Traits{.kind = FeatureKind::Waters,
                                  .widthM = lengthInTag(tag("width"), Water::widthRangeM,
                                                        isRiver                ? 12
                                                        : waterway == "stream" ? 3
                                                                               : 1.5),
                                  .depthM = isRiver ? 1.8 : 0.5};
    }
    const std::optional<MapFeature::Traits> road = roadTraits(tag);
    return road ? road : fenceTraits(tag);
}

} // namespace glacis
