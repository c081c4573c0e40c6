#include "editor/export/LightModels.h"

#include "editor/import/DetailLevels.h"
#include "sim/model/Drawn.h"
#include "sim/world/Animation.h"
#include "sim/world/ConvexHull.h"

#include <numeric>

namespace glacis {

namespace {

/// The drawn triangles of the pieces that move apart: the hull with its running gear, and each turret and gun. Each
/// comes after the one that it is mounted on.
using RigidPieces = std::vector<std::pair<const Part*, TriangleList>>;

const Part* carrierOf(const Vehicle& vehicle, const Part* part) {
    const Part* mount = mountOf(vehicle, part);
    return mount != nullptr ? mount : &vehicle.parts.front();
}

RigidPieces rigidPiecesOf(const Vehicle& vehicle) {
    const IdTable<Part, TriangleList> drawn = drawnTriangles(vehicle);
    RigidPieces pieces{{&vehicle.parts.front(), {}}};
    for (std::size_t next = 0; next < pieces.size(); ++next) {
        for (const Part& part : vehicle.parts) {
            if (const Part* carrier = carrierOf(vehicle, &part); carrier == pieces[next].first) {
                std::ranges::copy(drawn[part.id], std::back_inserter(pieces[next].second));
            } else if (carrier == &part && part.parent &&
                       carrierOf(vehicle, findById(vehicle.parts, part.parent)) == pieces[next].first) {
                pieces.emplace_back(&part, TriangleList());
            }
        }
        std::ranges::sort(pieces[next].second);
    }
    return pieces;
}

/// A node for each piece, at its pivot, as in the full model.
Result<Bytes>
writePieces(GltfWriter& gltf, const Vehicle& vehicle, const RigidPieces& pieces,
            const std::function<std::optional<GltfWriter::MeshIndex>(const Part&, const TriangleList&)>& meshOf) {
    std::map<const Part*, GltfWriter::NodeIndex> nodes;
    for (const auto& [part, triangles] : pieces) {
        const Part* parent = part->parent ? carrierOf(vehicle, findById(vehicle.parts, part->parent)) : nullptr;
        nodes[part] = gltf.add(
            {.name = part->name,
             .parent = parent != nullptr ? std::optional(nodes.at(parent)) : std::nullopt,
             .placement = {Mat3(1), part->pivotM - (parent != nullptr ? parent->pivotM : Vec3(0))},
             .mesh = triangles.empty() ? std::nullopt : meshOf(*part, triangles),
             .extras = {
                 {"glacis", "part"}, {"id", part->id.value}, {"name", part->name}, {"role", nameOf(part->role)}}});
    }
    return gltf.finish();
}

/// Armour and running gear give the shape where there are any, so that aerials and stowage do not swell it.
Mesh collisionHullOf(const Vehicle& vehicle, const Part& piece, const TriangleList& triangles) {
    const auto isArmour = [&](TriangleNumber number) { return static_cast<bool>(vehicle.trianglePlate[number]); };
    const bool keepsAll = piece.role == Role::Gun || std::ranges::none_of(triangles, isArmour);
    IdTable<Part, bool> isRunningGear(vehicle);
    std::ranges::for_each(vehicle.parts, [&](const Part& part) { isRunningGear[part.id] = !isArmoured(part.role); });
    std::vector<Vec3> pointsM;
    for (const TriangleNumber number : triangles) {
        if (const Triangle t = vehicle.mesh().triangle(number);
            keepsAll || isArmour(number) || isRunningGear[vehicle.trianglePart[number]]) {
            pointsM.insert(pointsM.end(), {t.a, t.b, t.c});
        }
    }
    return lightHullOf(pointsM);
}

} // namespace

Result<> addLightModels(const Vehicle& vehicle, const Path& file, GameExport& made, Json& json) {
    const RigidPieces pieces = rigidPiecesOf(vehicle);
    const auto addFile = [&](const std::string& ending, Bytes bytes) {
        return asUtf8(made.files.emplace_back(besideExport(file, ending), std::move(bytes)).first.filename().string());
    };
    Model whole = *vehicle.model;
    shrinkTextures(whole);
    for (const double share : {0.25, 0.05}) {
        GltfWriter gltf;
        std::deque<Model> models;
        std::size_t count = 0;
        GLACIS_TRY(Bytes bytes,
                   writePieces(gltf, vehicle, pieces, [&](const Part& part, const TriangleList& triangles) {
                       const Model& coarse = models.emplace_back(coarsened(modelWithOnly(whole, triangles), share));
                       TriangleList all(coarse.mesh.triangleCount());
                       std::iota(all.begin(), all.end(), 0);
                       count += all.size();
                       return gltf.addMesh(part.name, coarse, all, part.pivotM);
                   }));
        const std::string name = addFile(fmt::format(".lod{}.glb", json["detail_levels"].size() + 1), std::move(bytes));
        json["detail_levels"].push_back({{"model", name}, {"triangles", count}});
    }
    GltfWriter gltf;
    Json hulls = Json::array();
    GLACIS_TRY(Bytes bytes, writePieces(gltf, vehicle, pieces, [&](const Part& part, const TriangleList& triangles) {
                   Mesh hull = collisionHullOf(vehicle, part, triangles);
                   hulls.push_back(
                       {{"part", part.id.value}, {"points", toJsonList(hull.positions, [](const glm::vec3& point) {
                                                      return toJson(tidied(point));
                                                  })}});
                   std::ranges::for_each(hull.positions, [&](glm::vec3& point) { point -= glm::vec3(part.pivotM); });
                   return hull.triangles.empty() ? std::nullopt
                                                 : std::optional(gltf.addPlainMesh(part.name, hull, "Collision"));
               }));
    json["collision"] = {{"model", addFile(".collision.glb", std::move(bytes))}, {"hulls", hulls}};
    return {};
}

} // namespace glacis
