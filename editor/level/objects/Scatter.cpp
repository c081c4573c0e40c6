#include "editor/level/objects/Scatter.h"

#include "editor/level/objects/ObjectEdits.h"
#include "sim/core/Noise.h"
#include "sim/core/Random.h"
#include "sim/model/level/Grading.h"

#include <deque>

namespace glacis {
namespace {

/// Discs on the map, in which nothing may be planted.
class TakenGround {
public:
    TakenGround(const MapArea& area, double typicalRadiusM) {
        constexpr double mostSquares = 2e6;
        const Vec2 sizeM = area.maxM - area.minM;
        sideM_ = std::max(
            {typicalRadiusM * 2, std::sqrt(sizeM.x * sizeM.y / mostSquares), std::max(sizeM.x, sizeM.y) / mostSquares});
        firsts_ = Raster<int>({roundedDown(area.minM / sideM_), roundedDown(area.maxM / sideM_)}, -1);
    }

    /// Adds a disc to every grid square that it touches, so that a lookup reads only one square.
    void take(const Vec2& centreM, double radiusM) {
        GridRect{roundedDown((centreM - radiusM) / sideM_), roundedDown((centreM + radiusM) / sideM_)}
            .within(firsts_.rect)
            .forEach([&](GridPoint square) {
                discs_.push_back({centreM, static_cast<float>(radiusM),
                                  std::exchange(firsts_[square], static_cast<int>(discs_.size()))});
            });
    }

    bool isFree(const Vec2& point) const {
        for (int i = firsts_.nearest(roundedDown(point / sideM_)); i >= 0;
             i = discs_[static_cast<std::size_t>(i)].next) {
            if (const Disc& disc = discs_[static_cast<std::size_t>(i)];
                glm::distance(disc.centreM, point) < disc.radiusM) {
                return false;
            }
        }
        return true;
    }

private:
    struct Disc {
        Vec2 centreM;
        float radiusM;
        int next;
    };

    double sideM_ = 1;
    Raster<int> firsts_;
    std::deque<Disc> discs_;
};

/// Marks the ground that existing things take. Returns how many objects in the area are like those to be planted.
std::size_t takeWhatIsThere(const Level& level, const MapArea& area, const Scattering& how, double spacingM,
                            TakenGround& taken) {
    const Terrain& terrain = level.terrain;
    const bool plantsTrees = findById(level.kinds, how.kinds.front())->isTree();
    const double reachM = std::max(spacingM, 30.0);
    std::size_t present = 0;
    forEachObject(terrain, {terrain.samplesAround(area.minM, reachM).min, terrain.samplesAround(area.maxM, reachM).max},
                  [&](const LevelObject& object) {
                      const Vec2 atM = object.atM(terrain);
                      const ObjectKind* kind = findById(level.kinds, object.instance.kind);
                      const bool isTree = kind == nullptr || kind->isTree();
                      const double ownM =
                          isTree ? 0 : glm::length(onMap(kind->shape->boundsM.size())) * object.instance.scale / 2 + 1;
                      taken.take(atM, isTree == plantsTrees ? std::max(spacingM, ownM) : std::max(ownM, 1.0));
                      const bool isInside =
                          glm::clamp(atM, area.minM, area.maxM) == atM && (!area.contains || area.contains(atM));
                      present += isInside && isTree == plantsTrees ? 1 : 0;
                  });
    for (const Road& road : level.roads) {
        const double clearM = std::max(road.widthM / 2, terrain.cellM * 0.7) + 2.5;
        std::ranges::for_each(splineThrough(road.pointsM, clearM / 3),
                              [&](const Vec2& point) { taken.take(point, clearM); });
    }
    for (const Building& building : level.buildings) {
        std::ranges::for_each(lineThrough(lineOf(building, 0), 3), [&](const Vec2& point) { taken.take(point, 3.5); });
    }
    std::ranges::for_each(level.units, [&](const Unit& unit) { taken.take(unit.atM, 6); });
    return present;
}

/// Whether a point is in a glade, or among the stragglers that are left out at the edge.
bool isThinnedOut(const MapArea& area, const Scattering& how, const Vec2& point) {
    const double share =
        how.softEdgeM > 0 && area.depthM
            ? glm::smoothstep(0.0, how.softEdgeM * (1 + 0.6 * smoothNoise(point / 23.0, 3)), area.depthM(point))
            : 1;
    return (share < 1 && hashNoise(roundedDown(point / how.spacingM), 4) > share) ||
           (how.clumping > 0 && fractalNoise(point / (how.spacingM * 7), 5, 2) < how.clumping - 1);
}

} // namespace

MapArea MapArea::disc(const Vec2& centreM, double radiusM) {
    return {centreM - radiusM, centreM + radiusM,
            [=](const Vec2& point) { return glm::distance(point, centreM) <= radiusM; }};
}

MapArea MapArea::within(const std::vector<Outline>& rings) {
    constexpr double deepestM = 40;
    MapArea area{Vec2(infinity), Vec2(-infinity)};
    for (const Vec2& point : rings.front()) {
        area = {glm::min(area.minM, point), glm::max(area.maxM, point)};
    }
    const double stepM = std::max(glm::distance(area.minM, area.maxM) / 700, 4.0);
    const GridRect points = GridRect{roundedDown(area.minM / stepM), roundedDown(area.maxM / stepM)}.grown(1);
    const auto outM =
        std::make_shared<Raster<float>>(distancesToOutline(rings.front(), points, stepM, deepestM + stepM));
    for (const Outline& hole : std::span(rings).subspan(1)) {
        std::ranges::transform(outM->values, distancesToOutline(hole, points, stepM, deepestM + stepM).values,
                               outM->values.begin(),
                               [](float own, float fromHole) { return std::max(own, -fromHole); });
    }
    area.depthM = [outM, stepM](const Vec2& point) { return -bilinear(*outM, point / stepM); };
    area.contains = [depthAt = area.depthM, rings, stepM](const Vec2& point) {
        const double depthM = depthAt(point);
        return std::abs(depthM) > stepM
                   ? depthM > 0
                   : std::ranges::count_if(rings, [&](const Outline& ring) { return encloses(ring, point); }) % 2 == 1;
    };
    return area;
}

Result<std::size_t> scatter(Level& level, const Terrain& ground, const MapArea& area, const Scattering& how,
                            std::uint64_t seed, const Progress& progress) {
    if (how.kinds.empty() ||
        !std::ranges::all_of(how.kinds, [&](KindId kind) { return findById(level.kinds, kind) != nullptr; })) {
        return fail("Choose a tree or a prop in the palette first");
    }
    const MapArea field{glm::max(area.minM, ground.extent().min.vec() * ground.cellM),
                        glm::min(area.maxM, ground.extent().max.vec() * ground.cellM), area.contains};
    const Vec2 sizeM = field.maxM - field.minM;
    if (sizeM.x <= 0 || sizeM.y <= 0) {
        return 0;
    }
    Random random(seed);
    // Positions are rounded to millimetres, so the spacing is widened slightly to hold once they are stored.
    const double spacingM = how.spacingM + 0.002 + ground.chunkM() * 2e-7;
    const auto anywhere = [&] {
        const double x = random.between(field.minM.x, field.maxM.x);
        return glm::round(Vec2(x, random.between(field.minM.y, field.maxM.y)) * 1000.0) / 1000.0;
    };
    const double leastUp = std::cos(glm::radians(how.maxSlopeDeg));
    const auto isAllowed = [&](const Vec2& point) {
        const std::optional<GroundPoint> at =
            !field.contains || field.contains(point) ? groundAt(ground, point) : std::nullopt;
        return at && at->normal.y >= leastUp && waterDepthAt(level, ground, at->positionM) == 0;
    };
    const double squares = sizeM.x * sizeM.y / (spacingM * spacingM);
    const auto probes = static_cast<int>(std::clamp(squares, 200.0, 20'000.0));
    double allowedShare = 0;
    for (int probe = 0; probe < probes; ++probe) {
        allowedShare += isAllowed(anywhere()) ? 1.0 / probes : 0;
    }
    TakenGround taken(field, spacingM);
    const auto present = static_cast<double>(takeWhatIsThere(level, field, how, spacingM, taken));
    double wanted = how.count ? static_cast<double>(*how.count) : infinity;
    if (how.perHectare) {
        wanted = std::min(wanted, std::max(std::round(*how.perHectare * allowedShare * sizeM.x * sizeM.y / 1e4), 1.0) -
                                      present);
    }
    // This many random darts give about 0.6 objects per square of the spacing. The ground saturates at 0.7.
    constexpr double dartsPerSquare = 9;
    const double expected = std::max(std::min(wanted, squares * allowedShare * 0.6 - present), 0.0);
    GLACIS_CHECK(checkObjectCount(level.terrain, static_cast<std::size_t>(std::min(expected, 1e12))));

    ObjectList planted;
    const auto darts = static_cast<std::size_t>(std::clamp(squares * dartsPerSquare, 200.0, 3e8));
    for (std::size_t dart = 0; dart < darts && static_cast<double>(planted.size()) < wanted; ++dart) {
        GLACIS_CHECK(progress.checkNotCancelled());
        const Vec2 point = anywhere();
        if (!taken.isFree(point) || !isAllowed(point) || isThinnedOut(area, how, point)) {
            continue;
        }
        const PropInstance one{
            .kind = how.kinds[random.next() % how.kinds.size()],
            .headingDeg = how.turns ? static_cast<float>(random.next() % 360) : 0,
            .scale = static_cast<float>(std::round(random.between(how.scale.min, how.scale.max) * 100) / 100)};
        if (const std::optional<LevelObject> object = objectAt(ground, one, point)) {
            planted.push_back(*object);
            taken.take(point, spacingM);
        }
    }
    const std::size_t count = planted.size();
    GLACIS_CHECK(checkObjectCount(level.terrain, count));
    addObjects(level.terrain, std::move(planted));
    return count;
}

} // namespace glacis
