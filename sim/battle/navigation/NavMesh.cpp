#include "sim/battle/navigation/NavMesh.h"

#include "sim/battle/LevelHash.h"
#include "sim/model/level/Mobility.h"

#include <recastnavigation/DetourNavMesh.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <unordered_map>

namespace glacis {

namespace {

/// Built tiles, by a hash of all that they depend on. When it is full, the older half is dropped.
class TileStore {
public:
    std::optional<Bytes> find(std::uint64_t key) {
        const std::scoped_lock lock(mutex_);
        if (auto kept = older_.extract(key)) {
            newer_.insert(std::move(kept));
        }
        return newer_.contains(key) ? std::optional(newer_[key]) : std::nullopt;
    }
    void put(std::uint64_t key, const Bytes& tile) {
        constexpr std::size_t mostNewer = 10'000;
        const std::scoped_lock lock(mutex_);
        if (newer_.size() >= mostNewer) {
            older_ = std::exchange(newer_, {});
        }
        newer_[key] = tile;
    }

private:
    std::mutex mutex_;
    std::unordered_map<std::uint64_t, Bytes> newer_;
    std::unordered_map<std::uint64_t, Bytes> older_;
};

Raster<std::uint64_t> chunkHashesOf(const Terrain& ground) {
    Raster<std::uint64_t> hashes(ground.chunks.bounds());
    for (const GridPoint place : ground.chunks.places()) {
        Hasher hasher;
        hasher.addChunk(*ground.chunks.at(place));
        hasher.add(ground.usedOf(place));
        hashes[place] = hasher.value();
    }
    return hashes;
}

Vec2 cornerOf(const dtMeshTile& tile, const dtPoly& polygon, int corner) {
    const float* vertex = &tile.verts[std::ptrdiff_t{polygon.verts[corner % polygon.vertCount]} * 3];
    return {vertex[0], vertex[2]};
}

/// The point itself, if it is inside.
Vec2 nearestIn(const dtMeshTile& tile, const dtPoly& polygon, const Vec2& point) {
    bool isInside = true;
    Vec2 nearest(infinity);
    for (int corner = 0; corner < polygon.vertCount; ++corner) {
        const Vec2 from = cornerOf(tile, polygon, corner);
        const Vec2 along = cornerOf(tile, polygon, corner + 1) - from;
        const Vec2 onEdge =
            from + along * std::clamp(glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-9), 0.0, 1.0);
        nearest = glm::distance(onEdge, point) < glm::distance(nearest, point) ? onEdge : nearest;
        isInside = isInside && along.x * (point.y - from.y) <= along.y * (point.x - from.x);
    }
    return isInside ? point : nearest;
}

} // namespace

std::uint64_t NavMesh::keyOf(const Level& level, const Mover& mover) {
    Hasher hasher;
    hasher.add(std::array{mover.widthM, mover.specs.wadingDepthM, mover.specs.topSpeedKmh});
    for (const Surface surface : level.surfaces.all()) {
        hasher.add(std::array{steepestGrade(mover.specs, level.surfaces[surface]),
                              levelSpeedKmh(mover.specs, level.surfaces[surface].rollingResistance)});
    }
    return hasher.value();
}

NavMesh::NavMesh(const Level& level, const Terrain& ground, const Mover& mover, const Progress& progress)
    : grid_(ground), tiles_(grid_.tiles.area()), mesh_(std::make_unique<dtNavMesh>()) {
    static TileStore store;
    Hasher shared;
    shared.addGroundSettings(level);
    shared.add(keyOf(level, mover));
    const Raster<std::uint64_t> chunkHashes = chunkHashesOf(ground);
    const int reach = static_cast<int>(ground.structureReachM / ground.cellM) + 1;
    std::atomic<std::size_t> built = 0;
    const auto make = [&](int index) {
        const GridPoint tile{index % grid_.tiles.width(), index / grid_.tiles.width()};
        Hasher hasher = shared;
        hasher.add(tile);
        const GridRect samples = grid_.samplesFor(ground, tile);
        const GridRect near = ground.placesOf(samples);
        const Bounds areaM{atHeight(samples.min.vec() * ground.cellM, -1e6),
                           atHeight(samples.max.vec() * ground.cellM, 1e6)};
        const auto reachesIn = [&](const Structure& structure) {
            return structure.kind.shape->boundsM.transformed(structure.placement()).gapTo(areaM) <= 0;
        };
        ground.placesOf(samples.grown(reach)).forEach([&](GridPoint place) {
            if (const SharedChunk& chunk = ground.chunks.at(place);
                near.contains(place) || (chunk && std::ranges::any_of(chunk->solids(), reachesIn))) {
                hasher.add(chunkHashes[place]);
            }
        });
        std::optional<Bytes> bytes = store.find(hasher.value());
        if (!bytes && !progress.cancelled()) {
            store.put(hasher.value(), bytes.emplace(buildNavTile(level, ground, mover, grid_, tile)));
            ++built;
        }
        tiles_[static_cast<std::size_t>(index)] = bytes.value_or(Bytes());
    };
    // A thread that waits here must not take up other work, which might wait for this mesh.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(0, static_cast<int>(tiles_.size()), make); });
    tilesBuilt_ = built;

    const auto tileM = static_cast<float>(grid_.tileM);
    const dtNavMeshParams size{
        {0, 0, 0}, tileM, tileM, std::max(static_cast<int>(tiles_.size()), 1), mostPolygonsInTile};
    mesh_->init(&size);
    for (Bytes& tile : tiles_) {
        if (!tile.empty()) {
            mesh_->addTile(reinterpret_cast<unsigned char*>(tile.data()), static_cast<int>(tile.size()), 0, 0, nullptr);
        }
    }
    findRegions();
}

NavMesh::~NavMesh() = default;

int& NavMesh::regionOf(std::uint32_t polygon) {
    return regions_[mesh_->decodePolyIdTile(polygon)][mesh_->decodePolyIdPoly(polygon)];
}

void NavMesh::findRegions() {
    const dtNavMesh& mesh = *mesh_;
    std::vector<dtPolyRef> all;
    for (int index = 0; index < mesh.getMaxTiles(); ++index) {
        const dtMeshTile* tile = mesh.getTile(index);
        regions_.emplace_back(tile->header != nullptr ? tile->header->polyCount : 0);
        for (dtPolyRef polygon = 0; polygon < regions_.back().size(); ++polygon) {
            all.push_back(mesh.getPolyRefBase(tile) | polygon);
        }
    }
    int region = 0;
    for (const dtPolyRef first : all) {
        if (regionOf(first) != 0) {
            continue;
        }
        regionOf(first) = ++region;
        std::vector<dtPolyRef> open{first};
        while (!open.empty()) {
            const dtMeshTile* tile = nullptr;
            const dtPoly* polygon = nullptr;
            mesh.getTileAndPolyByRefUnsafe(open.back(), &tile, &polygon);
            open.pop_back();
            for (unsigned link = polygon->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
                if (const dtPolyRef next = tile->links[link].ref; regionOf(next) == 0) {
                    regionOf(next) = region;
                    open.push_back(next);
                }
            }
        }
    }
}

std::optional<NavPoint> NavMesh::nearest(const Vec2& pointM, double reachM, const std::function<bool(int)>& isWanted,
                                         double aboveM) const {
    const dtNavMesh& mesh = *mesh_;
    const Vec2 point = pointM - grid_.cornerM;
    const auto tileOf = [&](const Vec2& atM) { return roundedDown(glm::clamp(atM / grid_.tileM, -1.0, 1e4)); };
    std::optional<NavPoint> best;
    double leastM = infinity;
    GridRect{tileOf(point - reachM), tileOf(point + reachM)}.within(grid_.tiles).forEach([&](GridPoint place) {
        const dtMeshTile* tile = mesh.getTileAt(place.x, place.z, 0);
        for (int index = 0; tile != nullptr && index < tile->header->polyCount; ++index) {
            const dtPoly& polygon = tile->polys[index];
            const dtPolyRef reference = mesh.getPolyRefBase(tile) | static_cast<dtPolyRef>(index);
            const int region = regions_[mesh.decodePolyIdTile(reference)][static_cast<std::size_t>(index)];
            Range heightM{infinity, -infinity};
            Bounds boundsM;
            for (const unsigned short vertex : std::span(polygon.verts, polygon.vertCount)) {
                const float* corner = &tile->verts[std::ptrdiff_t{vertex} * 3];
                boundsM.add(Vec3(corner[0], 0, corner[2]));
                heightM = joined(heightM, {corner[1], corner[1]});
            }
            if (boundsM.gapTo({atHeight(point, 0), atHeight(point, 0)}) > std::min(leastM, reachM) ||
                (isWanted && !isWanted(region))) {
                continue;
            }
            const Vec2 at = nearestIn(*tile, polygon, point);
            // Of a bridge and the ground under it, the one at the right height is nearer.
            const double offM =
                glm::distance(at, point) + std::abs(std::clamp(aboveM, heightM.min, heightM.max) - aboveM);
            if (offM < leastM && glm::distance(at, point) <= reachM) {
                leastM = offM;
                best = {reference, at + grid_.cornerM, region};
            }
        }
    });
    return best;
}

void NavMesh::forEachPolygon(const std::function<void(const Polygon&)>& visit) const {
    for (std::size_t index = 0; index < regions_.size(); ++index) {
        const dtMeshTile& tile = *std::as_const(*mesh_).getTile(static_cast<int>(index));
        for (std::size_t number = 0; number < regions_[index].size(); ++number) {
            const dtPoly& own = tile.polys[number];
            Polygon polygon{{}, std::pow(costStep, own.getArea() - 1), own.flags == tightFlag, regions_[index][number]};
            for (int corner = 0; corner < own.vertCount; ++corner) {
                polygon.cornersM.push_back(cornerOf(tile, own, corner) + grid_.cornerM);
            }
            visit(polygon);
        }
    }
}

} // namespace glacis
