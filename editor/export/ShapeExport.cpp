#include "editor/export/ShapeExport.h"

#include "editor/core/textures/MasonryTexture.h"
#include "editor/export/GameExport.h"
#include "sim/format/RecordJson.h"
#include "sim/model/level/Objects.h"
#include "sim/model/level/Profiles.h"

#include <numeric>

namespace glacis {

namespace {

TriangleList trianglesFrom(TriangleNumber first, std::size_t count) {
    TriangleList list(count);
    std::iota(list.begin(), list.end(), first);
    return list;
}

/// The points of a water's surface: a river's centre line from its source, or a lake's shore.
Profile surfaceLineOf(const Water& water, const Terrain& bare) {
    Profile line = water.isClosed() ? Profile() : riverProfile(water, bare);
    for (const Vec2& point : water.isClosed() ? tidiedOutline(water.pointsM) : Outline()) {
        line.push_back(atHeight(point, lakeLevelM(water, bare).value_or(noHeight)));
    }
    std::erase_if(line, [](const Vec3& point) { return std::isnan(point.y); });
    return line;
}

/// It reaches a little under the banks.
Mesh waterMesh(const Water& water, const Profile& line, double cellM) {
    Mesh mesh;
    if (water.isClosed()) {
        for (const std::array<Vec2, 3>& triangle : triangulate(tidiedOutline(water.pointsM))) {
            const auto first = static_cast<unsigned>(mesh.positions.size());
            std::ranges::for_each(
                triangle, [&](const Vec2& corner) { mesh.positions.emplace_back(atHeight(corner, line[0].y)); });
            mesh.triangles.emplace_back(first, first + 2, first + 1);
        }
    }
    for (unsigned i = 0; !water.isClosed() && i < line.size(); ++i) {
        const Vec3 along = line[std::min<std::size_t>(i + 1, line.size() - 1)] - line[i > 0 ? i - 1 : 0];
        const Vec3 right =
            glm::normalize(Vec3(-along.z, 0, along.x + 1e-9)) * (std::max(water.widthM / 2, cellM) + cellM / 2);
        mesh.positions.insert(mesh.positions.end(), {line[i] - right, line[i] + right});
        if (i > 0) {
            mesh.triangles.insert(mesh.triangles.end(), {{i * 2 - 2, i * 2 - 1, i * 2}, {i * 2 - 1, i * 2 + 1, i * 2}});
        }
    }
    mesh.colours.assign(mesh.positions.size(), {10, 38, 56, 255});
    return mesh;
}

Json listOfPoints(const Profile& points) {
    return toJsonList(points, [](const Vec3& point) { return toJson(tidied(point)); });
}

class ShapeScenery {
public:
    ShapeScenery(GltfWriter& gltf, GltfWriter::NodeIndex root, const Level& level, const Terrain& ground)
        : gltf_(gltf), root_(root), level_(level), ground_(ground) {
        forEachStructure(ground, ground.extent(),
                         [&](const Structure& structure) { structures_[structure.owner].push_back(&structure); });
        Mesh all;
        for (const auto& [owner, own] : structures_) {
            const TriangleNumber first = all.triangleCount();
            for (const Structure* structure : own) {
                if (structure->isGenerated) {
                    appendMesh(all, structure->kind.shape->model.mesh, structure->placement());
                }
            }
            triangles_[owner] = trianglesFrom(first, all.triangleCount() - first);
        }
        masonry = all.triangles.empty() ? nullptr : withMasonryTexture(std::move(all));
    }

    std::shared_ptr<const DetailedModel> masonry; ///< All the generated structures.

    template <typename Thing>
    Json addAll(const std::vector<Thing>& things, const std::string& groupName, std::string_view tag) {
        std::optional<GltfWriter::NodeIndex> group;
        return toJsonList(things, [&](const Thing& thing) {
            Json entry = jsonOf(thing, {.written = Written::InExportJson, .surfaces = &level_.surfaces});
            const auto parent = [&] {
                return *(group = group ? group : gltf_.add({.name = groupName, .parent = root_}));
            };
            if (structures_.contains(shapeIdOf(thing))) {
                addStructures(shapeIdOf(thing), {.name = thing.name, .parent = parent(), .extras = tagged(tag, entry)});
            }
            if constexpr (std::is_same_v<Thing, Water>) {
                const Profile line = surfaceLineOf(thing, level_.terrain);
                if (const Mesh mesh = line.size() > 1 ? waterMesh(thing, line, ground_.cellM) : Mesh();
                    !mesh.triangles.empty()) {
                    gltf_.add({.name = thing.name,
                               .parent = parent(),
                               .mesh = gltf_.addPlainMesh(thing.name, mesh, "Water", 0.8),
                               .extras = tagged(tag, entry)});
                }
                entry["points"] = listOfPoints(line);
            } else if constexpr (std::is_same_v<Thing, PlacedPrefab>) {
                entry["position"] = toJson(tidied(groundPointAt(ground_, thing.atM)));
            } else {
                entry["points"] = toJsonList(
                    thing.pointsM, [&](const Vec2& point) { return toJson(tidied(groundPointAt(ground_, point))); });
            }
            return entry;
        });
    }

private:
    void addStructures(ShapeId owner, GltfWriter::Node node) {
        const Vec3 originM = structures_[owner].front()->pose.translation;
        node.placement.translation = originM;
        node.mesh = masonry ? gltf_.addMesh(node.name, masonry->model, triangles_[owner], originM) : std::nullopt;
        const GltfWriter::NodeIndex parent = gltf_.add(node);
        for (const Structure* structure : structures_[owner]) {
            if (const Model& model = structure->kind.shape->model; !structure->isGenerated) {
                const auto [mesh, isNew] = meshes_.try_emplace(&model);
                mesh->second =
                    isNew ? gltf_.addMesh(structure->kind.name, model, trianglesFrom(0, model.mesh.triangleCount()))
                          : mesh->second;
                gltf_.add({.name = structure->kind.name,
                           .parent = parent,
                           .placement = {structure->pose.rotation, structure->pose.translation - originM},
                           .scale = structure->scale,
                           .mesh = mesh->second});
            }
        }
    }

    GltfWriter& gltf_;
    GltfWriter::NodeIndex root_;
    const Level& level_;
    const Terrain& ground_;
    std::map<ShapeId, std::vector<const Structure*>> structures_;
    std::map<ShapeId, TriangleList> triangles_;
    std::map<const Model*, std::optional<GltfWriter::MeshIndex>> meshes_;
};

} // namespace

void addShapeNodes(GltfWriter& gltf, GltfWriter::NodeIndex root, const Level& level, const Terrain& ground,
                   std::shared_ptr<const DetailedModel>& masonry, Json& json) {
    ShapeScenery scenery(gltf, root, level, ground);
    masonry = scenery.masonry;
    scenery.addAll(level.roads, "Bridges", "bridge");
    json["buildings"] = scenery.addAll(level.buildings, "Buildings", "building");
    json["waters"] = scenery.addAll(level.waters, "Waters", "water");
    json["fences"] = scenery.addAll(level.fences, "Fences", "fence");
    json["fields"] = scenery.addAll(level.plots, "Fields", "field");
    json["prefabs"] = scenery.addAll(level.placedPrefabs, "Prefabs", "prefab");
}

} // namespace glacis
