#pragma once

#include "editor/core/Camera.h"
#include "editor/render/CutPlane.h"
#include "editor/render/Overlay.h"
#include "editor/render/Shading.h"
#include "editor/render/WorldDrawing.h"
#include "sim/model/Vehicle.h"

namespace glacis {

enum class Quality : std::uint8_t { Low, High };
constexpr std::array<std::string_view, 2> spellings(Quality) {
    return {"low", "high"};
}

/// The triangles of one part that share an appearance, drawn in one call.
struct DrawBatch {
    PartId part;
    std::uint32_t appearance = 0;
    std::uint32_t firstSlot = 0;
    std::uint32_t count = 0;
    bool isHidden = false;
};

/// A mesh's triangles, sorted into batches. A triangle's place in that order is its slot.
struct DrawOrder {
    std::vector<glm::uvec3> triangles;
    std::vector<std::uint32_t> slotOf;
    std::vector<DrawBatch> batches;
};

/// What is painted over one triangle. The shader reads it as four bytes.
struct Tint {
    static constexpr std::uint8_t coloured = 1;
    static constexpr std::uint8_t spaced = 2;
    static constexpr std::uint8_t selected = 4;
    static constexpr std::uint8_t highlighted = 8;
    static constexpr std::uint8_t previewed = 16;
    static constexpr std::uint8_t marked = 32;

    glm::u8vec3 colour{0};
    std::uint8_t flags = 0;

    bool operator==(const Tint&) const = default;
};

struct ModelDrawing {
    std::shared_ptr<const Model> model;
    TextureImages textures;
    std::shared_ptr<const DrawOrder> order;
    std::vector<std::optional<Mat4>> placements; ///< One for each batch. Absent if the batch is not drawn.
    PagedArray<Tint> tints;                      ///< Indexed by slot.
    Shading shading = Shading::Textured;
    bool showsEdges = false;
    CutPlane cut;

    bool operator==(const ModelDrawing&) const = default;
};

/// What to draw, as plain data. The large members are shared pointers, so a renderer can detect changes cheaply.
struct Scene {
    std::vector<ModelDrawing> models;
    Bounds bounds; ///< The bounding box of the models.
    Camera camera;
    Overlay overlay;
    std::shared_ptr<const WorldDrawing> world; ///< A level's world, which replaces the plain ground and grid.
};

/// The direction toward the sun.
inline const Vec3 sunDirection = glm::normalize(Vec3(-0.28, 0.74, 0.61));

} // namespace glacis
