#include "sim/model/level/Objects.h"

#include <glm/gtx/intersect.hpp>

#include <set>

namespace glacis {

std::optional<LevelObject> objectAt(const Terrain& terrain, PropInstance instance, const Vec2& point) {
    const std::optional<GridPoint> place = chunkUnder(terrain, point);
    if (!place || terrain.chunks.at(*place)->lost) {
        return std::nullopt;
    }
    const glm::vec2 local = glm::clamp(point - place->vec() * terrain.chunkM(), 0.0, terrain.chunkM());
    instance.xM = local.x;
    instance.zM = local.y;
    return LevelObject{*place, instance};
}

bool holdsObject(const Terrain& terrain, const LevelObject& object) {
    const Chunk* chunk = terrain.chunks.at(object.chunk).get();
    return chunk != nullptr && std::ranges::binary_search(chunk->objects(), object.instance, std::less{});
}

Vec3 positionOf(const Terrain& terrain, const LevelObject& object) {
    const Vec2 point = object.atM(terrain);
    std::optional<double> groundM = heightAt(terrain, object.footM(terrain));
    if (const Chunk* chunk = terrain.chunks.at(object.chunk).get(); !groundM && chunk != nullptr) {
        groundM = bilinear(*chunk->heightsM, Vec2(object.instance.xM, object.instance.zM) / terrain.cellM);
    }
    return atHeight(point, groundM.value_or(0) + object.instance.liftM);
}

Mat4 placementOf(const Terrain& terrain, const LevelObject& object) {
    return Transform{rotationToHeading(object.instance.headingDeg) * double{object.instance.scale},
                     positionOf(terrain, object)}
        .matrix();
}

std::map<KindId, std::size_t> countObjects(const Terrain& terrain) {
    std::map<KindId, std::size_t> counts;
    forEachObject(terrain, [&](const LevelObject& object) { ++counts[object.instance.kind]; });
    return counts;
}

std::size_t countObjects(const Level& level, const Terrain& terrain, ObjectClass objectClass) {
    std::size_t total = 0;
    for (const auto& [id, count] : countObjects(terrain)) {
        const ObjectKind* kind = findById(level.kinds, id);
        total += kind != nullptr && kind->objectClass == objectClass ? count : 0;
    }
    return total;
}

Result<> checkObjectCount(const Terrain& terrain, std::size_t more) {
    for (const GridPoint place : terrain.chunks.places()) {
        more += terrain.chunks.at(place)->objects().size();
    }
    if (more > limits::objects) {
        return fail("That would make about {} trees and props, and the limit is {}", withThousands(more),
                    withThousands(limits::objects));
    }
    return {};
}

std::optional<double> distanceToModel(const DetailedModel& model, const Mat4& placement, const Ray& ray) {
    constexpr double mostTriangles = 5000;
    // The direction keeps its length in the level's metres, and so do the distances.
    const Mat4 inverse = glm::inverse(placement);
    const Ray local{transformed(inverse, ray.origin), Mat3(inverse) * ray.direction};
    if (const std::optional<Passage> passage = passageThrough(model.boundsM, local); !passage || passage->leaveM < 0) {
        return std::nullopt;
    }
    const std::size_t detail = model.detailWithin(mostTriangles);
    double nearestM = infinity;
    for (TriangleNumber number = 0; number < model.mesh(detail).triangleCount(); ++number) {
        const Triangle t = model.mesh(detail).triangle(number);
        Vec2 weights(0);
        double distanceM = 0;
        if (glm::intersectRayTriangle(local.origin, local.direction, t.a, t.b, t.c, weights, distanceM) &&
            distanceM > 0) {
            nearestM = std::min(nearestM, distanceM);
        }
    }
    return nearestM < infinity ? std::optional(nearestM) : std::nullopt;
}

void forEachSurfacePoint(const DetailedModel& model, const Mat4& placement, double spacingM,
                         const std::function<void(const Vec3&)>& visit) {
    constexpr double mostTriangles = 1000;
    constexpr double mostCuts = 1000;
    const auto cutsOf = [&](const Vec3& fromM, const Vec3& toM) {
        return static_cast<int>(std::clamp(std::ceil(glm::distance(fromM, toM) / spacingM), 1.0, mostCuts));
    };
    const Mesh& mesh = model.mesh(model.detailWithin(mostTriangles));
    for (TriangleNumber number = 0; number < mesh.triangleCount(); ++number) {
        const Triangle own = mesh.triangle(number);
        const Triangle placed{transformed(placement, own.a), transformed(placement, own.b),
                              transformed(placement, own.c)};
        visit(placed.a);
        const int rows = std::max(cutsOf(placed.a, placed.b), cutsOf(placed.a, placed.c));
        for (int row = 1; row <= rows; ++row) {
            const Vec3 fromM = glm::mix(placed.a, placed.b, static_cast<double>(row) / rows);
            const Vec3 toM = glm::mix(placed.a, placed.c, static_cast<double>(row) / rows);
            const int cuts = cutsOf(fromM, toM);
            for (int cut = 0; cut <= cuts; ++cut) {
                visit(glm::mix(fromM, toM, static_cast<double>(cut) / cuts));
            }
        }
    }
}

std::vector<ObjectHit> objectsOnRay(const Level& level, const Terrain& ground, const Ray& ray, double reachM,
                                    const std::function<bool(const ObjectKind&)>& isWanted) {
    // How far an object may reach out of its chunk and still be found.
    constexpr double overhangM = 60;
    std::set<GridPoint> places;
    if (const std::optional<Range> stretchM = stretchOver(ground, ray, reachM, overhangM)) {
        const int around = std::min(static_cast<int>(std::ceil(overhangM / ground.chunkM())), 8);
        walkGrid(ray, *stretchM, ground.chunkM(), [&](GridPoint place, Range) {
            GridRect{place, place}.grown(around).forEach([&](GridPoint near) { places.insert(near); });
            return true;
        });
    }
    const Vec2 across =
        glm::length(onMap(ray.direction)) > 1e-9 ? glm::normalize(Vec2(-ray.direction.z, ray.direction.x)) : Vec2(1, 0);
    std::vector<ObjectHit> hits;
    for (const GridPoint place : places) {
        const Chunk* chunk = ground.chunks.at(place).get();
        for (const PropInstance& instance : chunk != nullptr ? chunk->objects() : std::span<const PropInstance>()) {
            const LevelObject object{place, instance};
            const ObjectKind* kind = findById(level.kinds, instance.kind);
            if (kind == nullptr ||
                std::abs(glm::dot(object.atM(ground) - onMap(ray.origin), across)) >
                    glm::length(onMap(kind->shape->boundsM.size())) * instance.scale ||
                !isWanted(*kind)) {
                continue;
            }
            const std::optional<double> distanceM = distanceToModel(*kind->shape, placementOf(ground, object), ray);
            if (distanceM && *distanceM <= reachM) {
                hits.push_back({object, *distanceM});
            }
        }
    }
    std::ranges::sort(hits, {}, &ObjectHit::distanceM);
    return hits;
}

Result<> checkNothingIsLost(const Level& level) {
    for (const GridPoint place : level.terrain.chunks.places()) {
        if (const std::shared_ptr<const LostData>& lost = level.terrain.chunks.at(place)->lost) {
            return fail("The chunk at {}, {} is missing: {}", place.x, place.z, lost->cause);
        }
    }
    const std::map<KindId, std::size_t> counts = countObjects(level.terrain);
    for (const ObjectKind& kind : level.kinds) {
        if (kind.lost && counts.contains(kind.id)) {
            return fail("The model of {} is missing: {}", kind.name, kind.lost->cause);
        }
    }
    return {};
}

void forEachSolid(const Level& level, const Terrain& ground, const GridRect& samples,
                  const std::function<bool(const ObjectKind&)>& isWanted,
                  const std::function<void(const ObjectKind&, const Mat4&)>& visit) {
    forEachObject(ground, samples, [&](const LevelObject& object) {
        if (const ObjectKind* kind = findById(level.kinds, object.instance.kind); kind != nullptr && isWanted(*kind)) {
            visit(*kind, placementOf(ground, object));
        }
    });
    forEachStructure(ground, samples, [&](const Structure& structure) {
        if (isWanted(structure.kind)) {
            visit(structure.kind, structure.placement());
        }
    });
}

std::vector<StructureHit> structuresOnRay(const Terrain& ground, const Ray& ray, double reachM) {
    std::vector<StructureHit> hits;
    const std::optional<Range> stretchM = stretchOver(ground, ray, reachM, ground.structureReachM);
    if (!stretchM) {
        return hits;
    }
    GridRect samples;
    samples.add(roundedDown(onMap(ray.at(stretchM->min)) / ground.cellM));
    samples.add(roundedDown(onMap(ray.at(stretchM->max)) / ground.cellM));
    forEachStructure(ground, samples, [&](const Structure& structure) {
        if (glm::length(glm::cross(structure.pose.translation - ray.origin, ray.direction)) > ground.structureReachM) {
            return;
        }
        if (const std::optional<double> distanceM = distanceToModel(*structure.kind.shape, structure.placement(), ray);
            distanceM && *distanceM <= reachM) {
            hits.push_back({&structure, *distanceM});
        }
    });
    std::ranges::sort(hits, {}, &StructureHit::distanceM);
    return hits;
}

} // namespace glacis
