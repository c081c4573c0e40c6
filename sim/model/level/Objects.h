#pragma once

#include "sim/model/level/Ground.h"
#include "sim/model/level/Level.h"

namespace glacis {

/// The same object at another point, or nothing if no chunk there can take it.
std::optional<LevelObject> objectAt(const Terrain& terrain, PropInstance instance, const Vec2& point);

bool holdsObject(const Terrain& terrain, const LevelObject& object);
Vec3 positionOf(const Terrain& terrain, const LevelObject& object);
/// Takes its kind's model into the level.
Mat4 placementOf(const Terrain& terrain, const LevelObject& object);

/// Visits those in every chunk that has any of these samples.
template <typename Visit>
void forEachObject(const Terrain& terrain, const GridRect& samples, Visit visit) {
    terrain.placesOf(samples).forEach([&](GridPoint place) {
        if (const Chunk* chunk = terrain.chunks.at(place).get()) {
            for (const PropInstance& instance : chunk->objects()) {
                visit(LevelObject{place, instance});
            }
        }
    });
}

template <typename Visit>
void forEachObject(const Terrain& terrain, Visit visit) {
    forEachObject(terrain, terrain.samplesOf(terrain.chunks.bounds()), visit);
}

/// Visits the structures of a graded terrain that may reach any of these samples.
template <typename Visit>
void forEachStructure(const Terrain& ground, const GridRect& samples, Visit visit) {
    const GridRect near = samples.grown(static_cast<int>(ground.structureReachM / ground.cellM) + 1);
    (ground.structureReachM > 0 && !samples.empty() ? ground.placesOf(near) : GridRect{}).forEach([&](GridPoint place) {
        if (const Chunk* chunk = ground.chunks.at(place).get()) {
            std::ranges::for_each(chunk->solids(), std::ref(visit));
        }
    });
}

/// Visits the trees, props and structures round these samples that are of a wanted kind, each with its placement.
void forEachSolid(const Level& level, const Terrain& ground, const GridRect& samples,
                  const std::function<bool(const ObjectKind&)>& isWanted,
                  const std::function<void(const ObjectKind&, const Mat4&)>& visit);

struct StructureHit {
    const Structure* structure = nullptr;
    double distanceM = 0;
};
/// The structures that a ray meets within a distance, nearest first.
std::vector<StructureHit> structuresOnRay(const Terrain& ground, const Ray& ray, double reachM);

std::map<KindId, std::size_t> countObjects(const Terrain& terrain);
std::size_t countObjects(const Level& level, const Terrain& terrain, ObjectClass objectClass);

/// Whether the terrain is within the limit, with that many more.
Result<> checkObjectCount(const Terrain& terrain, std::size_t more);

/// Fails if a placeholder stands in for a chunk, or for a tree or a prop that is in use.
Result<> checkNothingIsLost(const Level& level);

struct ObjectHit {
    LevelObject object;
    double distanceM = 0;
};

/// The objects whose meshes a ray meets within a distance, nearest first.
std::vector<ObjectHit> objectsOnRay(const Level& level, const Terrain& ground, const Ray& ray, double reachM,
                                    const std::function<bool(const ObjectKind&)>& isWanted);

/// How far along a ray it first meets a model that is placed, and scaled evenly, by the matrix.
std::optional<double> distanceToModel(const DetailedModel& model, const Mat4& placement, const Ray& ray);

/// Visits points all over a placed model's surface, about `spacingM` apart or closer. A dense model is thinned first.
void forEachSurfacePoint(const DetailedModel& model, const Mat4& placement, double spacingM,
                         const std::function<void(const Vec3&)>& visit);

} // namespace glacis
