#pragma once

#include "editor/core/MeshCache.h"
#include "editor/core/textures/SurfaceTextures.h"
#include "editor/render/Daylight.h"
#include "sim/model/level/ObjectKind.h"

namespace glacis {

/// A square of the ground at one level of detail: a mesh, and a picture that is up to four times as fine.
struct GroundTile {
    static constexpr int quads = 16;
    static constexpr int mostTexels = quads * 4 + 1;

    struct Vertex {
        glm::vec3 positionM;
        glm::vec2 texel;
        glm::u8vec4 normal; ///< From -1 to 1, as 0 to 255.
    };

    std::vector<Vertex> vertices;
    std::vector<glm::uvec3> surface;
    /// Vertical strips that hang from the tile's edges, to hide cracks beside a tile of another level of detail.
    std::vector<glm::uvec3> skirts;
    Image picture; ///< The alpha channel holds the sunlight.
    /// For each texel of the picture: the two strongest surfaces, the second one's share of the two, and the depth of
    /// the lake or river over it.
    Image cover;
    static constexpr Range coverDepthM{-1, 7}; ///< This must match ground.frag.
};

/// One instance of a model. The layout must match the shader's.
struct Instance {
    std::array<glm::vec4, 3> rows; ///< The top three rows of the instance's transform.
    float shade = 1;
    float selected = 0;
    float waterM = limits::heightM.min; ///< The level of the water that it stands in.
    glm::vec3 tint{1};
};

/// The instances of one model at one level of detail. Each of its materials takes one draw call.
struct InstanceBatch {
    std::shared_ptr<const DetailedModel> model;
    TextureImages textures;
    bool isFoliage = false;
    std::size_t detail = 0;
    std::vector<Instance> instances;
};

/// A distant tree or prop, as a picture that faces the camera.
struct Sprite {
    static constexpr int sidePx = 128;
    static constexpr int sheetColumns = 8;

    glm::vec3 centreM; ///< The centre of the part that is drawn.
    float sizeM = 0;   ///< The side of the whole picture.
    float slot = 0;    ///< The index on the sprite sheet, row by row.
    float shade = 1;
    float selected = 0;
    glm::vec3 crop{0, 0, 1}; ///< The drawn square's left, top and side, as fractions. It may overhang.
};

struct ShadowCasters {
    Bounds boundsM; ///< What the shadow map covers.
    std::vector<InstanceBatch> batches;
};

/// How a level's hills shade it. Red is the sunlight on the ground, and green that 12 m above it. Blue is under a half
/// in hollows, and over it on crests. Alpha is the height within the level's range.
struct HillShade {
    Image image;
    Vec2 firstM{0}; ///< The middle of the first pixel.
    double stepM = 1;
};

struct GroundSurface {
    std::shared_ptr<const SurfaceTexture> texture;
    Vec3 colour{0};
    double repeatM = 1;
    bool operator==(const GroundSurface&) const = default;
};

/// What one camera sees of a level.
struct WorldDrawing {
    std::vector<std::shared_ptr<const GroundTile>> tiles; ///< Sorted nearest first.
    std::vector<InstanceBatch> batches;
    std::vector<Sprite> sprites;
    std::shared_ptr<const Image> spriteSheet;
    std::shared_ptr<const ShadowCasters> shadows;
    std::vector<Bounds> cascadesM; ///< At high quality, what two finer shadow maps cover. The finest is first.
    std::shared_ptr<const HillShade> hillShade;
    std::vector<GroundSurface> surfaces;
    Daylight light = Daylight::of();
    bool hasWater = false;
    bool hasOverlay = false;
    std::optional<double> waterM; ///< The sea.
    std::optional<double> gridM;
    std::optional<double> contourM;
    Range depthM; ///< The near and far planes.
    double hazeM = 5000;
};

} // namespace glacis
