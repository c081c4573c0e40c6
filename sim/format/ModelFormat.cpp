#include "sim/format/ModelFormat.h"

#include "sim/format/Json.h"
#include "sim/format/RecordJson.h"

#include <algorithm>

namespace glacis {
namespace {

Bytes encodeMesh(const Mesh& mesh) {
    Bytes bytes;
    appendList(bytes, mesh.positions);
    appendList(bytes, mesh.normals);
    appendList(bytes, mesh.uvs);
    appendList(bytes, mesh.colours);
    appendList(bytes, mesh.triangles);
    appendList(bytes, mesh.pieces);
    return bytes;
}

bool decodeMesh(std::string_view bytes, Mesh& mesh) {
    return takeList(bytes, mesh.positions) && takeList(bytes, mesh.normals) && takeList(bytes, mesh.uvs) &&
           takeList(bytes, mesh.colours) && takeList(bytes, mesh.triangles) && takeList(bytes, mesh.pieces) &&
           bytes.empty();
}

bool isConsistent(const Mesh& mesh, const Model& model) {
    std::size_t covered = 0;
    for (const MeshPiece& piece : mesh.pieces) {
        if (piece.first != covered || piece.node >= model.nodes.size() ||
            piece.appearance >= model.appearances.size()) {
            return false;
        }
        covered += piece.count;
    }
    const std::size_t vertices = mesh.positions.size();
    const auto inRange = [&](const glm::uvec3& corners) {
        return std::max({corners.x, corners.y, corners.z}) < vertices;
    };
    return covered > 0 && covered == mesh.triangles.size() && covered <= limits::modelTriangles &&
           mesh.normals.size() == vertices && mesh.uvs.size() == vertices && mesh.colours.size() == vertices &&
           std::ranges::all_of(mesh.triangles, inRange) && std::ranges::all_of(mesh.positions, isInSpace);
}

Json writeAppearance(const Appearance& look) {
    return {{"name", look.name},
            {"colour", toJson(look.colour)},
            {"roughness", look.roughness},
            {"cutout", look.transparency.mode == AlphaMode::Cutout},
            {"blend", look.transparency.mode == AlphaMode::Blend},
            {"opacity", look.transparency.opacity},
            {"alpha_cutoff", look.transparency.cutoff},
            {"backs_hidden", look.backsHidden},
            {"colour_texture", toJson(look.colourTexture)},
            {"normal_texture", toJson(look.normalTexture)},
            {"metallic", look.metallic},
            {"metal_rough_texture", toJson(look.metalRoughTexture)}};
}

Appearance readAppearance(const JsonReader& json, std::size_t textureCount) {
    return {.name = json["name"].text(),
            .colour = json["colour"].vec3(limits::fraction),
            .roughness = json["roughness"].number(limits::fraction),
            .transparency = {json["blend"].flag(false)    ? AlphaMode::Blend
                             : json["cutout"].flag(false) ? AlphaMode::Cutout
                                                          : AlphaMode::Opaque,
                             json["opacity"].number(limits::fraction, 1),
                             json["alpha_cutoff"].number(limits::fraction, 0.5)},
            .backsHidden = json["backs_hidden"].flag(false),
            .colourTexture = json["colour_texture"].optionalIndex(textureCount),
            .normalTexture = json["normal_texture"].optionalIndex(textureCount),
            .metallic = json["metallic"].number(limits::fraction, 0),
            .metalRoughTexture = json["metal_rough_texture"].optionalIndex(textureCount)};
}

} // namespace

Json writeMesh(const Mesh& mesh, BlobSet& blobs) {
    return blobs.add(encodeMesh(mesh));
}

Mesh readMesh(const JsonReader& json, const BlobSource& blobs, const Model& model) {
    Mesh mesh;
    if (!decodeMesh(readBlobField(json, blobs), mesh) || !isConsistent(mesh, model)) {
        json.reject("is not a mesh that fits the model's nodes and appearances");
    }
    return mesh;
}

Json writeModel(const Model& model, BlobSet& blobs) {
    const auto writeNode = [](const ModelNode& node) {
        return Json{{"name", node.name}, {"parent", toJson(node.parent)}, {"origin_m", toJson(node.origin)}};
    };
    const auto writeTexture = [&](const Texture& texture) {
        Json json{{"name", texture.name}, {"image", blobs.add(texture.image)}};
        json.update(jsonOf(texture.sampler));
        return json;
    };
    return {{"mesh", writeMesh(model.mesh, blobs)},
            {"nodes", toJsonList(model.nodes, writeNode)},
            {"appearances", toJsonList(model.appearances, writeAppearance)},
            {"textures", toJsonList(model.textures, writeTexture)}};
}

Model readModel(const JsonReader& json, const BlobSource& blobs) {
    Model model;
    for (const JsonReader& node : json["nodes"].items()) {
        model.nodes.push_back({node["name"].text(), node["parent"].optionalIndex(model.nodes.size()),
                               node["origin_m"].optionalVec3().value_or(Vec3(0))});
    }
    for (const JsonReader& texture : json["textures"].items()) {
        model.textures.push_back({texture["name"].text(),
                                  std::make_shared<Bytes>(readBlobField(texture["image"], blobs)),
                                  readRecord<Sampler>(texture)});
    }
    for (const JsonReader& look : json["appearances"].items()) {
        model.appearances.push_back(readAppearance(look, model.textures.size()));
    }
    model.mesh = readMesh(json["mesh"], blobs, model);
    return model;
}

Json writeWarnings(const std::vector<ImportWarning>& warnings) {
    return toJsonList(warnings, [](const ImportWarning& warning) {
        const Bounds& place = warning.place;
        return Json{{"kind", nameOf(warning.kind)},
                    {"message", warning.message},
                    {"min_m", place.empty() ? Json() : toJson(place.min)},
                    {"max_m", place.empty() ? Json() : toJson(place.max)}};
    });
}

std::vector<ImportWarning> readWarnings(const JsonReader& json) {
    std::vector<ImportWarning> warnings;
    for (const JsonReader& item : json.items()) {
        warnings.push_back({item["kind"].choice<WarningKind>(), item["message"].text(),
                            item["min_m"].present() ? Bounds{item["min_m"].vec3(), item["max_m"].vec3()} : Bounds{}});
    }
    return warnings;
}

} // namespace glacis
