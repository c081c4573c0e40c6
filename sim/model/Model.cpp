#include "sim/model/Model.h"

#include <algorithm>

namespace glacis {
namespace {

template <typename Item>
std::uint32_t appendAll(std::vector<Item>& to, const std::vector<Item>& more) {
    const auto start = static_cast<std::uint32_t>(to.size());
    to.insert(to.end(), more.begin(), more.end());
    return start;
}

} // namespace

const MeshPiece& Mesh::pieceOf(TriangleNumber number) const {
    return *std::ranges::upper_bound(pieces, number, {}, &MeshPiece::end);
}

Bounds Mesh::bounds() const {
    Bounds result;
    for (const glm::uvec3& corners : triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            result.add(Vec3(positions[corners[corner]]));
        }
    }
    return result;
}

Bounds Mesh::boundsOf(std::span<const TriangleNumber> numbers) const {
    Bounds result;
    for (const TriangleNumber number : numbers) {
        for (int corner = 0; corner < 3; ++corner) {
            result.add(Vec3(positions[triangles[number][corner]]));
        }
    }
    return result;
}

const std::string& nodeLabel(const Model& model, NodeNumber node) {
    const ModelNode& own = model.nodes[node];
    if (!own.parent) {
        return own.name;
    }
    const std::string& above = model.nodes[*own.parent].name;
    const bool madeUp = own.name.empty() || (own.name.starts_with(above + "_") && own.name.ends_with("_0"));
    // Among several files, one that holds a single node is best known by its own name.
    const bool isWholeFile = !model.nodes[*own.parent].parent &&
                             std::ranges::count(model.nodes, own.parent, &ModelNode::parent) == 1 &&
                             std::ranges::count(model.nodes, std::optional<NodeNumber>(), &ModelNode::parent) > 1;
    return (madeUp || isWholeFile) && !above.empty() ? above : own.name;
}

void transformModel(Model& model, const Mat4& matrix) {
    const glm::mat3 rotation = Mat3(matrix) / glm::length(Vec3(matrix[0]));
    for (glm::vec3& position : model.mesh.positions) {
        position = transformed(matrix, position);
    }
    for (glm::vec3& normal : model.mesh.normals) {
        normal = rotation * normal;
    }
    for (ModelNode& node : model.nodes) {
        node.origin =
            glm::clamp(tidied(transformed(matrix, node.origin)), limits::coordinateM.min, limits::coordinateM.max);
    }
}

void appendModel(Model& whole, Model more) {
    const auto shift = [](std::optional<std::uint32_t>& index, std::size_t by) {
        index = index ? std::optional(*index + static_cast<std::uint32_t>(by)) : std::nullopt;
    };
    for (ModelNode& node : more.nodes) {
        shift(node.parent, whole.nodes.size());
    }
    for (Appearance& appearance : more.appearances) {
        shift(appearance.colourTexture, whole.textures.size());
        shift(appearance.normalTexture, whole.textures.size());
        shift(appearance.metalRoughTexture, whole.textures.size());
    }
    appendAll(whole.textures, more.textures);
    const std::uint32_t firstNode = appendAll(whole.nodes, more.nodes);
    const std::uint32_t firstAppearance = appendAll(whole.appearances, more.appearances);
    Mesh& mesh = whole.mesh;
    for (const MeshPiece& piece : more.mesh.pieces) {
        mesh.pieces.push_back({piece.first + mesh.triangleCount(), piece.count, piece.node + firstNode,
                               piece.appearance + firstAppearance});
    }
    const std::uint32_t firstVertex = appendAll(mesh.positions, more.mesh.positions);
    appendAll(mesh.normals, more.mesh.normals);
    appendAll(mesh.uvs, more.mesh.uvs);
    appendAll(mesh.colours, more.mesh.colours);
    for (const glm::uvec3& corners : more.mesh.triangles) {
        mesh.triangles.push_back(corners + firstVertex);
    }
}

Model modelWithOnly(const Model& model, std::span<const TriangleNumber> numbers) {
    constexpr std::uint32_t unplaced = ~0U;
    const Mesh& from = model.mesh;
    Model result{.nodes = model.nodes, .appearances = model.appearances, .textures = model.textures};
    Mesh& mesh = result.mesh;
    std::vector<std::uint32_t> placed(from.positions.size(), unplaced);
    const MeshPiece* piece = nullptr;
    for (const TriangleNumber number : numbers) {
        if (piece == nullptr || number >= piece->end()) {
            piece = &from.pieceOf(number);
            mesh.pieces.push_back({mesh.triangleCount(), 0, piece->node, piece->appearance});
        }
        ++mesh.pieces.back().count;
        glm::uvec3& corners = mesh.triangles.emplace_back();
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t vertex = from.triangles[number][corner];
            if (placed[vertex] == unplaced) {
                placed[vertex] = static_cast<std::uint32_t>(mesh.positions.size());
                mesh.positions.push_back(from.positions[vertex]);
                mesh.normals.push_back(from.normals[vertex]);
                mesh.uvs.push_back(from.uvs[vertex]);
                mesh.colours.push_back(from.colours[vertex]);
            }
            corners[corner] = placed[vertex];
        }
    }
    return result;
}

} // namespace glacis
