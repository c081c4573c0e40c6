#pragma once

#include "editor/level/Frustum.h"
#include "editor/level/LevelSession.h"
#include "editor/level/objects/ModelPicture.h"
#include "editor/level/objects/SpriteCropping.h"
#include "editor/level/shapes/StructureDrawing.h"

namespace glacis {

/// How much a frame may spend on trees, props and units.
struct ObjectBudget {
    double triangles = 0;
    double trianglesPerPx2 = 0; ///< Triangles per square pixel of an object's size on the screen.
    double treeMeshPx = 0;      ///< A tree that looks smaller than this is a sprite.
    double sprites = 0;
    double shadowTriangles = 0;
    bool cropsSprites = false; ///< Off for a GPU, which draws whole sprites faster than they can be cropped.
};

/// Draws a level's trees, props and units for each frame: meshes near by, and sprites beyond, thinned where they crowd.
class ObjectDrawing {
public:
    /// `places` holds every chunk that can be seen, the nearest first.
    void draw(const LevelSession& session, const Frustum& frustum, std::span<const GridRect> places,
              const ObjectBudget& budget, WorldDrawing& world);
    std::shared_ptr<const ShadowCasters> shadowsWithin(const LevelSession& session, const Bounds& boundsM,
                                                       const ObjectBudget& budget);

private:
    struct Look {
        std::shared_ptr<const DetailedModel> model;
        bool isTree = false;
        bool isShown = true;
        bool operator==(const Look&) const = default;
    };
    struct Standing {
        glm::vec3 positionM;
        glm::vec2 ahead; ///< The heading as a vector whose length is the scale.
        float scale = 1;
        float shade = 1;
        std::uint32_t look = 0;
        bool isSelected = false;
    };
    struct ChunkObjects {
        SharedChunk chunk;
        std::vector<Standing> objects; ///< Shuffled, so that any prefix is a fair sample.
        Bounds boundsM;
        float typicalM = 0;
        bool hasStack = false; ///< If true, the objects' heights may depend on another chunk.
    };
    struct Candidate;
    struct Sheet {
        std::shared_ptr<const Image> image;
        std::vector<Sprite> sprites; ///< One for each look, at the origin and at a scale of 1.
        std::vector<Silhouette> silhouettes;
    };
    class Batcher;

    void follow(const LevelSession& session);
    const ChunkObjects* objectsAt(const Terrain& ground, GridPoint place);
    const TextureImages& texturesOf(const std::shared_ptr<const DetailedModel>& model);
    Sheet drawSheet(double azimuthDeg, double elevationDeg);
    void addUnits(const LevelSession& session, std::vector<Candidate>& candidates,
                  const std::function<double(const Vec3&, double)>& sizePxOf) const;

    StructureDrawing structures_;
    Daylight light_;
    std::vector<Look> looks_;
    std::map<KindId, std::uint32_t> lookOfKind_;
    std::shared_ptr<const ObjectList> selected_;
    std::map<GridPoint, ChunkObjects> chunks_;
    std::map<std::shared_ptr<const DetailedModel>, TextureImages> textures_;
    Memo<std::tuple<std::vector<Look>, double, double, Daylight>, Sheet> sheet_;
};

} // namespace glacis
