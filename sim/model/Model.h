#pragma once

#include "sim/core/Bytes.h"
#include "sim/core/EnumNames.h"
#include "sim/core/Field.h"
#include "sim/core/Geometry.h"

#include <glm/gtc/type_precision.hpp>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace glacis {

/// Triangles count from 0 in the order of the source: files, then nodes depth first, then faces.
using TriangleNumber = std::uint32_t;
using TriangleList = std::vector<TriangleNumber>;
using NodeNumber = std::uint32_t;

/// A run of triangles that came from one node and look alike.
struct MeshPiece {
    TriangleNumber first = 0;
    std::uint32_t count = 0;
    NodeNumber node = 0;
    std::uint32_t appearance = 0;

    TriangleNumber end() const { return first + count; }
};

struct Mesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;   ///< Zero where the source had none: such a triangle is shaded flat.
    std::vector<glm::vec2> uvs;       ///< The origin is the image's top left.
    std::vector<glm::u8vec4> colours; ///< Linear RGBA.
    std::vector<glm::uvec3> triangles;
    std::vector<MeshPiece> pieces; ///< In order, and covering every triangle.

    TriangleNumber triangleCount() const { return static_cast<TriangleNumber>(triangles.size()); }
    Triangle triangle(TriangleNumber number) const {
        const glm::uvec3& corners = triangles[number];
        return {positions[corners.x], positions[corners.y], positions[corners.z]};
    }
    const MeshPiece& pieceOf(TriangleNumber number) const;
    Bounds bounds() const;
    Bounds boundsOf(std::span<const TriangleNumber> numbers) const;
};

struct ModelNode {
    std::string name;
    std::optional<NodeNumber> parent; ///< Always comes before its children.
    Vec3 origin{0};                   ///< In the mesh's space. Artists often put it where the node turns.
};

/// What a texture shows beyond its edges.
enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
constexpr std::array<std::string_view, 3> spellings(Wrap) {
    return {"repeat", "clamp", "mirror"};
}

struct Sampler {
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool isPixelated = false; ///< Whether its pixels stay sharp from close by.

    auto operator<=>(const Sampler&) const = default;

    static void fields(auto declare) {
        declare(&Sampler::wrapU, Field{"wrap_u"});
        declare(&Sampler::wrapV, Field{"wrap_v"});
        declare(&Sampler::isPixelated, Field{"pixelated"});
    }
};

struct Texture {
    std::string name;
    std::shared_ptr<const Bytes> image; ///< A PNG or JPEG file.
    Sampler sampler;
};

enum class AlphaMode : std::uint8_t { Opaque, Cutout, Blend };

/// How a surface lets light through. Its alpha is the colour texture's, times the opacity.
struct Transparency {
    AlphaMode mode = AlphaMode::Opaque;
    double opacity = 1;
    double cutoff = 0.5; ///< A cut-out has holes where its alpha is under this.

    bool isOpaque() const { return mode == AlphaMode::Opaque; }
    bool operator==(const Transparency&) const = default;
};

/// How a surface is drawn. It has no bearing on armour.
struct Appearance {
    std::string name;
    Vec3 colour{1}; ///< Linear RGB, which multiplies the texture and the vertex colours.
    double roughness = 0.7;
    Transparency transparency;
    bool backsHidden = false; ///< For an inside-out outline shell, whose backs would hide all within it.
    std::optional<std::uint32_t> colourTexture;
    std::optional<std::uint32_t> normalTexture;
    double metallic = 0;
    /// As in glTF: its green multiplies the roughness, and its blue how metallic the surface is.
    std::optional<std::uint32_t> metalRoughTexture;
};

/// Baked art: every node's transform is already applied to the mesh.
struct Model {
    Mesh mesh;
    std::vector<ModelNode> nodes;
    std::vector<Appearance> appearances;
    std::vector<Texture> textures;
};

/// What to call a node: exporters give the mesh a made-up name and put the artist's on the node above it.
const std::string& nodeLabel(const Model& model, NodeNumber node);

/// Moves, turns and scales all of it. The matrix must not mirror or shear.
void transformModel(Model& model, const Mat4& matrix);
/// Adds another model's nodes, looks and triangles after its own.
void appendModel(Model& whole, Model more);
/// A copy with only these triangles, which must be in order. Every node and appearance keeps its number.
Model modelWithOnly(const Model& model, std::span<const TriangleNumber> numbers);

} // namespace glacis
