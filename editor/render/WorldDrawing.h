#pragma once

#include "editor/core/MeshCache.h"
#include "sim/model/level/ObjectKind.h"

namespace glacis {

/// The direction toward a level's sun. The sun is low, so that slopes are easy to read.
inline const Vec3 outdoorSun = glm::normalize(Vec3(-0.66, 0.58, 0.44));

/// A square of the ground at one level of detail: a mesh, and a picture that is up to four times as fine.
struct GroundTile {
    static constexpr int quads = 16;
    static constexpr int mostTexels = quads * 4 + 1;

    struct Vertex {
        glm::vec3 positionM;
        glm::vec2 texel;
        glm::u8vec4 grain; ///< The weights of the grass, gravel, rock and sand detail patterns.
    };

    std::vector<Vertex> vertices;
    std::vector<glm::uvec3> surface;
    /// Vertical strips that hang from the tile's edges, to hide cracks beside a tile of another level of detail.
    std::vector<glm::uvec3> skirts;
    Image picture; ///< The alpha channel holds the sunlight.
};

/// One instance of a model. The layout must match the shader's.
struct Instance {
    std::array<glm::vec4, 3> rows; ///< The top three rows of the instance's transform.
    float shade = 1;
    float selected = 0;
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

/// What one camera sees of a level.
struct WorldDrawing {
    std::vector<std::shared_ptr<const GroundTile>> tiles; ///< Sorted nearest first.
    std::vector<InstanceBatch> batches;
    std::vector<Sprite> sprites;
    std::shared_ptr<const Image> spriteSheet;
    std::shared_ptr<const ShadowCasters> shadows;
    std::optional<double> waterM;
    std::optional<double> gridM;
    std::optional<double> contourM;
    Range depthM; ///< The near and far planes.
    double hazeM = 5000;
};

/// Returns a tiling texture `groundGrainM` wide, with a mid-grey pattern in each channel, ordered as in `grain`.
const Image& groundGrain();
constexpr double groundGrainM = 14;

} // namespace glacis
