#include "sim/model/level/Grading.h"

#include <tbb/parallel_for_each.h>

namespace glacis {

namespace {

/// Sorts what a level's shapes do into the chunks that they do it to.
class WorksPlanner {
public:
    explicit WorksPlanner(const Terrain& terrain) : terrain_(terrain) {}

    std::map<GridPoint, Earthworks> works;

    void addPlot(const Plot& plot) {
        forChunksNear(plot.pointsM, 0, [&](Earthworks& chunk) { chunk.plots.push_back(plot); });
    }

    void addWater(Water water) {
        if (water.kind == WaterKind::River) {
            const Strip strip{.owner = shapeIdOf(water),
                              .halfWidthM = std::max(water.widthM / 2, terrain_.cellM * 0.85),
                              .shoulderM = Earthworks::bankM,
                              .depthM = water.depthM};
            for (const Strip& each : stripsAlong(riverProfile(water, terrain_), strip)) {
                addStrip(each, &Earthworks::rivers);
            }
        } else if (water.levelM = lakeLevelM(water, terrain_); water.levelM && water.pointsM.size() > 2) {
            forChunksNear(water.pointsM, Earthworks::bankM, [&](Earthworks& chunk) { chunk.lakes.push_back(water); });
        }
    }

    /// Call after the waters are added.
    void addRoad(const Road& road, const Profile& profile) {
        // Narrower than a cell, it would fall between the samples.
        const double halfWidthM = std::max(road.widthM / 2, terrain_.cellM * 0.7);
        std::vector<Strip> strips = stripsAlong(
            profile,
            {.owner = shapeIdOf(road), .halfWidthM = halfWidthM, .shoulderM = road.shoulderM, .surface = road.surface});
        for (Strip& strip : strips) {
            const Vec2 middleM = onMap(strip.fromM + strip.toM) / 2.0;
            const auto chunk = works.find(terrain_.chunkAt(middleM));
            // A deck reaches a little over each bank.
            strip.isBridge =
                road.isBridge ||
                (chunk != works.end() &&
                 chunk->second.isWet(middleM, terrain_.cellM * 1.2 + glm::distance(strip.fromM, strip.toM) / 2));
            addStrip(strip, &Earthworks::roads);
        }
    }

    void addBuilding(ShapeId owner, const Building& building, const std::vector<ObjectKind>& kinds) {
        if (const std::optional<double> floorM =
                building.pointsM.size() > 2 ? floorHeightM(building, terrain_) : std::nullopt) {
            const ObjectKind* model = findById(kinds, building.model);
            forChunksNear(building.pointsM, Earthworks::apronM, [&](Earthworks& chunk) {
                chunk.sites.push_back(
                    {owner, building, *floorM, model != nullptr ? std::optional(*model) : std::nullopt});
            });
        }
    }

    void addFence(ShapeId owner, const Fence& fence) {
        // No tank can pass between the middles of two panels.
        constexpr double panelM = 2.5;
        const std::vector<Vec2> lineM = lineOf(fence, panelM);
        for (std::size_t i = 1; i < lineM.size(); ++i) {
            if (const GridPoint place = terrain_.chunkAt((lineM[i - 1] + lineM[i]) / 2.0); terrain_.chunks.at(place)) {
                works[place].panels.push_back({owner, fence.kind, lineM[i - 1], lineM[i], fence.heightM, fence.widthM});
            }
        }
    }

    void addPrefab(ShapeId owner, const PrefabContent& content) {
        std::ranges::for_each(content.buildings,
                              [&](const Building& building) { addBuilding(owner, building, content.kinds); });
        std::ranges::for_each(content.fences, [&](const Fence& fence) { addFence(owner, fence); });
        for (const PropInstance& instance : content.objects) {
            if (const ObjectKind* kind = findById(content.kinds, instance.kind)) {
                const Vec2 atM(instance.xM, instance.zM);
                works[terrain_.chunkAt(atM)].members.push_back({owner, *kind, atM, instance});
            }
        }
    }

private:
    static std::vector<Strip> stripsAlong(const Profile& profile, Strip strip) {
        std::vector<Strip> strips;
        for (std::size_t i = 1; i < profile.size(); ++i) {
            strip.fromM = profile[i - 1];
            strip.toM = profile[i];
            if (!std::isnan(strip.fromM.y + strip.toM.y)) {
                strips.push_back(strip);
            }
        }
        return strips;
    }
    void addStrip(const Strip& strip, std::vector<Strip> Earthworks::* list) {
        terrain_.placesOf(strip.samplesIn(terrain_)).forEach([&](GridPoint place) {
            (works[place].*list).push_back(strip);
        });
    }
    void forChunksNear(const Outline& outline, double marginM, const auto& visit) {
        GridRect samples;
        for (const Vec2& corner : outline) {
            samples.add(terrain_.samplesAround(corner, marginM + terrain_.cellM).min);
            samples.add(terrain_.samplesAround(corner, marginM + terrain_.cellM).max);
        }
        terrain_.placesOf(samples).forEach([&](GridPoint place) { visit(works[place]); });
    }

    const Terrain& terrain_;
};

/// Brings roads to one height wherever one has a point on another.
class Junctions {
public:
    void add(const Road& road, const Profile& profile) {
        for (std::size_t i = 1; i < profile.size(); ++i) {
            if (!std::isnan(profile[i - 1].y + profile[i].y)) {
                const Vec2 lowM = onMap(glm::min(profile[i - 1], profile[i])) - reachM;
                const Vec2 highM = onMap(glm::max(profile[i - 1], profile[i])) + reachM;
                GridRect{roundedDown(lowM / squareM), roundedDown(highM / squareM)}.forEach(
                    [&](GridPoint square) { squares_[square].emplace_back(&road, &profile[i - 1]); });
            }
        }
    }

    /// A road that ends gives way to one that runs on, and otherwise the narrower or the later gives way.
    Profile joined(const Road& road, Profile profile) const {
        constexpr double easeM = 25;
        std::vector<Vec3> liftsM;
        for (const Vec3& point : profile) {
            if (const std::optional<double> goalM = std::ranges::count(road.pointsM, onMap(point)) > 0
                                                        ? heightToMeet(road, onMap(point))
                                                        : std::nullopt;
                goalM && !std::isnan(point.y)) {
                liftsM.push_back(atHeight(onMap(point), *goalM - point.y));
            }
        }
        for (Vec3& point : liftsM.empty() ? std::span<Vec3>() : profile) {
            Vec2 sum(0);
            double pull = 0;
            for (const Vec3& lift : liftsM) {
                const double distanceM = glm::distance(onMap(lift), onMap(point));
                const double strength = 1 - glm::smoothstep(0.0, easeM, distanceM);
                sum += Vec2(lift.y, 1) * (strength / (distanceM * distanceM + 1e-6));
                pull = std::max(pull, strength);
            }
            point.y += pull > 0 ? sum.x / sum.y * pull : 0;
        }
        return profile;
    }

private:
    static constexpr double squareM = 32;
    static constexpr double reachM = 1;

    std::optional<double> heightToMeet(const Road& road, const Vec2& pointM) const {
        const auto rankOf = [&](const Road& each) {
            const bool runsOn = std::min(glm::distance(each.pointsM.front(), pointM),
                                         glm::distance(each.pointsM.back(), pointM)) > reachM;
            return std::tuple(runsOn, each.widthM, -static_cast<double>(each.id.value));
        };
        const auto square = squares_.find(roundedDown(pointM / squareM));
        auto best = rankOf(road);
        std::optional<double> heightM;
        for (const auto& [other, from] : square != squares_.end() ? square->second : std::span<const Segment>()) {
            // A bridge passes over what it crosses.
            const Strip::Nearest near = Strip{.fromM = from[0], .toM = from[1]}.nearestTo(pointM);
            if (near.distanceM < reachM && rankOf(*other) > best && !(other->isBridge && std::get<0>(rankOf(*other)))) {
                best = rankOf(*other);
                heightM = near.heightM;
            }
        }
        return heightM;
    }

    using Segment = std::pair<const Road*, const Vec3*>;
    std::map<GridPoint, std::vector<Segment>> squares_;
};

bool isSameStructure(const Structure& a, const Structure& b) {
    const Mesh& mesh = a.kind.shape->model.mesh;
    const Mesh& other = b.kind.shape->model.mesh;
    return a.owner == b.owner && a.pose == b.pose && a.scale == b.scale &&
           (a.isGenerated ? mesh.positions == other.positions && mesh.uvs == other.uvs && mesh.colours == other.colours
                          : a.kind == b.kind);
}

} // namespace

PrefabContent contentAt(const PrefabContent& content, const PlacedPrefab& place) {
    const Vec2 flip(place.isMirrored ? -1 : 1, 1);
    const auto turned = [&](const Vec2& offset) { return turnedOnMap(offset * flip, place.headingDeg); };
    PrefabContent placed = content;
    const auto move = [&](Vec2& point) { point = place.atM + turned(point); };
    std::ranges::for_each(placed.buildings, [&](Building& building) { std::ranges::for_each(building.pointsM, move); });
    std::ranges::for_each(placed.fences, [&](Fence& fence) { std::ranges::for_each(fence.pointsM, move); });
    for (PropInstance& p : placed.objects) {
        const glm::vec2 pointM = place.atM + turned({p.xM, p.zM});
        const glm::vec2 footM = turned({p.footXM, p.footZM});
        p = {p.kind,  pointM.x, pointM.y, static_cast<float>(asCompass(p.headingDeg * flip.x + place.headingDeg)),
             p.scale, p.liftM,  footM.x,  footM.y};
    }
    return placed;
}

void Grader::layRoads(const Level& level) {
    const Terrain& terrain = level.terrain;
    const std::vector<GridPoint> changed = terrain.chunks.differences(bare_.chunks);
    std::map<RoadId, LaidRoad> known;
    std::ranges::for_each(roads_, [&](LaidRoad& laid) { std::swap(known[laid.road.id], laid); });
    roads_.clear();
    for (const Road& road : level.roads) {
        if (LaidRoad& before = known[road.id];
            before.road == road && terrain.used == bare_.used && terrain.shortChunks == bare_.shortChunks &&
            std::ranges::none_of(changed, [&](GridPoint place) { return before.places.contains(place); })) {
            roads_.push_back(std::exchange(before, {}));
            continue;
        }
        LaidRoad& laid = roads_.emplace_back(LaidRoad{road, {}, roadProfile(road, terrain)});
        std::ranges::for_each(laid.profile, [&](const Vec3& point) { laid.places.add(terrain.chunkAt(onMap(point))); });
        laid.places = laid.places.grown(1);
    }
    bare_ = terrain;
}

SharedChunk Grader::regrade(GridPoint place, const Earthworks& works) const {
    Chunk chunk = gradeChunk(bare_, place, works, trees_);
    std::vector<Structure> structures = buildStructures(bare_, place, *chunk.heightsM, works, surfaces_);
    // If they have not changed, the same list is kept, so that it is not drawn afresh.
    const auto before = chunks_.find(place);
    chunk.structures = before != chunks_.end() ? before->second.graded->structures : nullptr;
    if (!chunk.structures || !std::ranges::equal(*chunk.structures, structures, isSameStructure)) {
        chunk.structures =
            structures.empty() ? nullptr : std::make_shared<const std::vector<Structure>>(std::move(structures));
    }
    return std::make_shared<const Chunk>(std::move(chunk));
}

Terrain Grader::groundOf(const Level& level) {
    std::vector<KindId> trees;
    for (const ObjectKind& kind : level.kinds) {
        if (kind.isTree()) {
            trees.push_back(kind.id);
        }
    }
    if (trees != trees_ || level.surfaces != surfaces_ || level.terrain.cellM != bare_.cellM ||
        level.terrain.tiles != bare_.tiles) {
        *this = {};
        trees_ = trees;
        surfaces_ = level.surfaces;
    }
    layRoads(level);

    WorksPlanner planner(bare_);
    std::ranges::for_each(level.plots, [&](const Plot& plot) { planner.addPlot(plot); });
    std::ranges::for_each(level.waters, [&](const Water& water) { planner.addWater(water); });
    Junctions junctions;
    std::ranges::for_each(roads_, [&](const LaidRoad& laid) { junctions.add(laid.road, laid.profile); });
    std::ranges::for_each(
        roads_, [&](const LaidRoad& laid) { planner.addRoad(laid.road, junctions.joined(laid.road, laid.profile)); });
    std::ranges::for_each(level.buildings, [&](const Building& building) {
        planner.addBuilding(shapeIdOf(building), building, level.kinds);
    });
    std::ranges::for_each(level.fences, [&](const Fence& fence) { planner.addFence(shapeIdOf(fence), fence); });
    for (const PlacedPrefab& placed : level.placedPrefabs) {
        if (const Prefab* prefab = findById(level.prefabs, placed.prefab)) {
            planner.addPrefab(shapeIdOf(placed), contentAt(*prefab->content, placed));
        }
    }

    std::map<GridPoint, Graded> chunks;
    std::vector<GridPoint> stale;
    for (auto& [place, works] : planner.works) {
        if (const SharedChunk& bare = bare_.chunks.at(place)) {
            const auto before = chunks_.find(place);
            const bool isKnown =
                before != chunks_.end() && before->second.bare == bare && before->second.works == works;
            chunks[place] = {bare, std::move(works), isKnown ? before->second.graded : nullptr};
            stale.resize(stale.size() + (isKnown ? 0 : 1), place);
        }
    }
    tbb::parallel_for_each(stale,
                           [&](GridPoint place) { chunks.at(place).graded = regrade(place, chunks.at(place).works); });
    chunks_ = std::move(chunks);

    Terrain ground = bare_;
    for (const auto& [place, chunk] : chunks_) {
        ground.chunks.set(place, chunk.graded);
        for (const Structure& structure : chunk.graded->solids()) {
            const Bounds& boundsM = structure.kind.shape->boundsM;
            ground.structureReachM =
                std::max(ground.structureReachM, glm::length(glm::max(boundsM.max, -boundsM.min)) * structure.scale);
        }
    }
    return ground;
}

} // namespace glacis
