#pragma once

#include "editor/core/MeshCache.h"
#include "editor/level/LevelSession.h"
#include "editor/render/WorldDrawing.h"

namespace glacis {

/// Draws a level's structures. Those that are generated are merged into one mesh for each block of the map.
class StructureDrawing {
public:
    /// Call before `draw`, whenever the level may have changed.
    void follow(const LevelSession& session);
    /// `detailOf` gives nothing for a block that is not wanted, and true for one that is near enough to need its
    /// details.
    void draw(const std::function<std::optional<bool>(const Bounds&)>& detailOf,
              std::vector<InstanceBatch>& batches) const;
    /// The structures that are not generated, which are drawn as other objects are.
    std::vector<const Structure*> models() const;

private:
    struct Contents {
        std::vector<std::shared_ptr<const std::vector<Structure>>> lists;
        std::vector<Vec3> displacedM;
        bool operator==(const Contents&) const = default;
    };
    struct Block {
        Contents contents;
        std::shared_ptr<const DetailedModel> merged; ///< Null if nothing in it is generated.
        std::vector<const Structure*> models;
    };

    static Block blockOf(Contents contents);

    std::map<GridPoint, Block> blocks_;
    ChunkMap chunks_;
    std::size_t displaced_ = 0;
    TextureImages textures_;
};

} // namespace glacis
