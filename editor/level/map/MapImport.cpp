#include "editor/level/map/MapImport.h"

#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/objects/Scatter.h"
#include "editor/level/samples/Scenery.h"
#include "editor/level/shapes/ShapeEdits.h"
#include "editor/level/units/UnitEdits.h"
#include "sim/core/Noise.h"
#include "sim/model/level/Grading.h"

#include <set>

namespace glacis {

namespace {

/// Adds points to a line until the spline through them keeps to it.
std::vector<Vec2> huggedLine(std::vector<Vec2> pointsM) {
    constexpr double slackM = 0.4;
    for (int round = 0; round < 7; ++round) {
        std::vector<Vec2> finer{pointsM.front()};
        const std::vector<Vec2> splineM = splineThrough(pointsM, 1.5);
        auto along = splineM.begin();
        for (std::size_t i = 1; i < pointsM.size(); ++i) {
            const auto next = std::find(along + 1, splineM.end(), pointsM[i]);
            const std::span chord = std::span(pointsM).subspan(i - 1, 2);
            if (std::any_of(std::exchange(along, next), next,
                            [&](const Vec2& point) { return distanceToLine(chord, point) > slackM; })) {
                finer.push_back((chord[0] + chord[1]) / 2.0);
            }
            finer.push_back(pointsM[i]);
        }
        if (std::exchange(pointsM, finer).size() == finer.size()) {
            break;
        }
    }
    return pointsM;
}

double chanceOf(const MapFeature& feature, std::uint32_t seed) {
    return hashNoise(roundedDown(feature.rings[0][0]), seed);
}

/// Most maps give only a building's outline, so the rest follows from its size.
Building buildingFrom(const MapFeature& feature) {
    const MapFeature::Traits& traits = feature.traits;
    const double areaM2 = std::abs(signedAreaOf(feature.rings[0]));
    const double chance = chanceOf(feature, 1);
    const bool isShed = areaM2 < 55 && traits.storeys < 2;
    const BuildingStyle house = chance < 0.66   ? BuildingStyle::Plaster
                                : chance < 0.82 ? BuildingStyle::Timbered
                                : chance < 0.92 ? BuildingStyle::Brick
                                                : BuildingStyle::Barn;
    Building building{.pointsM = feature.rings[0],
                      .style = traits.style.value_or(areaM2 > 900             ? BuildingStyle::Concrete
                                                     : isShed && chance < 0.6 ? BuildingStyle::Barn
                                                                              : house)};
    building.roof = traits.roof.value_or(building.style == BuildingStyle::Concrete                ? Roof::Flat
                                         : !isShed && !traits.style && chanceOf(feature, 2) < 0.2 ? Roof::Hipped
                                                                                                  : Roof::Gabled);
    const double usualStoreys = building.style == BuildingStyle::Church ? 3.3
                                : isShed                                ? 1
                                : chanceOf(feature, 3) < 0.25           ? 1.4
                                                                        : 2;
    const double roofM = building.roof == Roof::Flat ? 0 : std::min(std::sqrt(areaM2) * 0.36, 7.0);
    building.heightM =
        std::round(
            (traits.heightM > 0 ? traits.heightM : (traits.storeys > 0 ? traits.storeys : usualStoreys) * 2.9 + roofM) *
            10) /
        10;
    return building;
}

class MapBuilder {
public:
    explicit MapBuilder(Level& level) : level_(level) {
        forEachShapeList(level, [this]<typename Thing>(std::vector<Thing>& list) {
            if constexpr (Drawable<Thing>) {
                replaced += std::erase_if(list, [](const Thing& shape) { return shape.isFromMap; });
            }
            std::ranges::for_each(list, [this](const Thing& shape) { names_.insert(shape.name); });
        });
        if (const auto trees = std::exchange(level.mapTrees, nullptr)) {
            takeOutObjects(level.terrain, *trees);
        }
    }

    std::size_t replaced = 0; ///< How many shapes an earlier map had added.

    void add(const MapFeature& feature) {
        const MapFeature::Traits& traits = feature.traits;
        const std::vector<Vec2>& pointsM = feature.rings.front();
        const bool isPloughed = traits.pattern == Pattern::Crop && chanceOf(feature, 4) < 0.4;
        switch (traits.kind) {
        case FeatureKind::Roads:
            put(feature, "Road",
                Road{.pointsM = huggedLine(pointsM),
                     .widthM = traits.widthM,
                     .shoulderM = 2,
                     .evenM = 30,
                     .surface = level_.surfaces.builtIn(traits.pattern),
                     .isBridge = traits.isBridge});
            break;
        case FeatureKind::Buildings:
            put(feature, "Building", buildingFrom(feature));
            break;
        case FeatureKind::Woods:
            put(feature, "Wood", Plot{.pointsM = pointsM, .surface = level_.surfaces.builtIn(Pattern::Woodland)});
            break;
        case FeatureKind::Fields:
            put(feature, "Field",
                Plot{.pointsM = pointsM,
                     .surface = level_.surfaces.builtIn(isPloughed ? Pattern::Furrows : traits.pattern)});
            break;
        case FeatureKind::Waters:
            put(feature, traits.isArea ? "Lake" : "Stream",
                traits.isArea ? Water{.kind = WaterKind::Lake, .pointsM = pointsM, .depthM = traits.depthM}
                              : Water{.pointsM = pointsM, .widthM = traits.widthM, .depthM = traits.depthM});
            break;
        case FeatureKind::Fences:
            put(feature, capitalised(nameOf(traits.fence)),
                Fence{.kind = traits.fence,
                      .pointsM = pointsM,
                      .heightM = traits.heightM,
                      .widthM = traits.widthM,
                      .isCurved = false});
            break;
        }
    }

private:
    template <typename Thing>
    void put(const MapFeature& feature, const std::string& noun, Thing shape) {
        const std::string stem = feature.name.empty() ? noun : feature.name;
        for (shape.name = stem; !names_.insert(shape.name).second;) {
            shape.name = fmt::format("{} {}", stem, ++numbers_[stem] + 1);
        }
        std::ranges::for_each(shape.pointsM, [](Vec2& point) { point = tidiedOnMap(point); });
        shape.id = level_.newId<Thing>();
        shape.isFromMap = true;
        shapesOf<Thing>(level_).push_back(std::move(shape));
    }

    Level& level_;
    std::set<std::string> names_;
    std::map<std::string, int> numbers_;
};

Result<> plantWoods(Level& level, const LevelMap& map, const Progress& progress) {
    addBuiltInKinds(level);
    const Terrain before = level.terrain;
    const Terrain ground = groundOf(level);
    const auto kindNamed = [&](std::string_view name) { return findByName(level.kinds, name)->id; };
    for (std::uint64_t seed = 0; const MapFeature& wood : map.features) {
        if (wood.traits.kind == FeatureKind::Woods) {
            Scattering how{.spacingM = 5.5,
                           .maxSlopeDeg = 50,
                           .scale = {0.8, 1.4},
                           .perHectare = 120,
                           .softEdgeM = 7,
                           .clumping = 0.35};
            for (int tenth = 0; tenth < 10; ++tenth) {
                how.kinds.push_back(kindNamed(wood.traits.isScrub                 ? "bush"
                                              : tenth < wood.traits.conifers * 10 ? "pine"
                                              : tenth % 3 == 0                    ? "birch"
                                                                                  : "oak"));
            }
            GLACIS_CHECK(scatter(level, ground, MapArea::within(wood.rings), how, ++seed, progress));
        }
    }
    ObjectList planted;
    forEachObject(level.terrain, [&](const LevelObject& object) {
        if (!holdsObject(before, object)) {
            planted.push_back(object);
        }
    });
    level.mapTrees = planted.empty() ? nullptr : std::make_shared<const ObjectList>(std::move(planted));
    return {};
}

} // namespace

Result<std::string> addMap(Level& level, const LevelMap& map, FeatureKinds leftOut, const Progress& progress) {
    MapBuilder builder(level);
    std::vector<const MapFeature*> features;
    for (const MapFeature& feature : map.features) {
        features.resize(features.size() + (leftOut[static_cast<std::size_t>(feature.traits.kind)] ? 0 : 1), &feature);
    }
    // At a junction the earlier road keeps its surface, so the wider ones go first.
    std::ranges::stable_sort(features, std::greater{},
                             [](const MapFeature* feature) { return feature->traits.widthM; });
    std::ranges::for_each(features, [&](const MapFeature* feature) { builder.add(*feature); });
    std::size_t most = 0;
    forEachShapeList(level, [&](const auto& list) { most = std::max(most, list.size()); });
    if (most > limits::shapes) {
        return fail("The map has more than the limit of {} features of one kind", withThousands(limits::shapes));
    }
    GLACIS_CHECK(leftOut[static_cast<std::size_t>(FeatureKind::Woods)] ? Result<>() : plantWoods(level, map, progress));
    std::ranges::copy_if(map.credits, std::back_inserter(level.credits),
                         [&](const std::string& credit) { return std::ranges::count(level.credits, credit) == 0; });
    std::vector<std::string> counts;
    for (const FeatureKind kind : allOf<FeatureKind>()) {
        if (!leftOut[static_cast<std::size_t>(kind)] && map.countOf(kind) > 0) {
            counts.push_back(counted(map.countOf(kind), nameOf(kind).substr(0, nameOf(kind).size() - 1)));
        }
    }
    return (counts.empty() ? "Added nothing" : fmt::format("Added {}", fmt::join(counts, ", "))) +
           (builder.replaced > 0
                ? fmt::format(", in place of {} from an earlier map", counted(builder.replaced, "thing"))
                : "");
}

} // namespace glacis
