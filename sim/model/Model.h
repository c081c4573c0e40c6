#pragma once

#include "sim/core/Bytes.h"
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
};

struct Texture {
    std::string name;
    std::shared_ptr<const Bytes> image; ///< A PNG or JPEG file.
};

/// How a surface is drawn. It has no bearing on armour.
struct Appearance {
    std::string name;
    Vec3 colour{1}; ///< Linear RGB, which multiplies the texture and the vertex colours.
    double roughness = 0.7;
    bool cutout = false;      ///< Whether it has holes where its alpha is under one half.
    bool backsHidden = false; ///< For an inside-out outline shell, whose backs would hide all within it.
    std::optional<std::uint32_t> colourTexture;
    std::optional<std::uint32_t> normalTexture;
};

/// Baked art: every node's transform is already applied to the mesh.
struct Model {
    Mesh mesh;
    std::vector<ModelNode> nodes;
    std::vector<Appearance> appearances;
    std::vector<Texture> textures;
};

} // namespace glacis
