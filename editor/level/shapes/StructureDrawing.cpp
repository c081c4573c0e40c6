#include "editor/level/shapes/StructureDrawing.h"

#include "editor/core/textures/MasonryTexture.h"

namespace glacis {

namespace {

/// A building loses its plinth, its chimney and its narrowest faces.
Mesh seenFromAfar(const Structure& structure) {
    constexpr double leastM2 = 2;
    Mesh mesh = structure.kind.shape->model.mesh;
    std::erase_if(mesh.triangles, [&](const glm::uvec3& corners) {
        const Triangle face{mesh.positions[corners.x], mesh.positions[corners.y], mesh.positions[corners.z]};
        return structure.role == Structure::Role::Building && (face.centre().y < 0 || face.area() < leastM2);
    });
    return mesh;
}

} // namespace

StructureDrawing::Block StructureDrawing::blockOf(Contents contents) {
    Block block{std::move(contents)};
    Mesh whole;
    Mesh coarse;
    for (const auto& list : block.contents.lists) {
        for (const Structure& structure : *list) {
            if (std::ranges::count(block.contents.displacedM, structure.pose.translation) > 0) {
                continue;
            }
            if (!structure.isGenerated) {
                block.models.push_back(&structure);
                continue;
            }
            appendMesh(whole, structure.kind.shape->model.mesh, structure.placement());
            if (structure.kind.name != nameOf(FenceKind::Fence)) {
                appendMesh(coarse, seenFromAfar(structure), structure.placement());
            }
        }
    }
    if (!whole.triangles.empty()) {
        const bool isLighter = coarse.triangles.size() < whole.triangles.size() && !coarse.triangles.empty();
        const std::shared_ptr<DetailedModel> merged = withMasonryTexture(std::move(whole));
        merged->coarser.resize(isLighter ? 1 : 0, coarse);
        block.merged = merged;
    }
    return block;
}

void StructureDrawing::follow(const LevelSession& session) {
    constexpr int mostBlocksAcross = 6;
    const Terrain& ground = session.ground();
    if (std::exchange(chunks_, ground.chunks).differences(ground.chunks).empty() &&
        displaced_ == session.displacedM.size()) {
        return;
    }
    displaced_ = session.displacedM.size();
    const GridRect& places = ground.chunks.bounds();
    const int side = std::max(std::max(places.width(), places.depth()) / mostBlocksAcross + 1,
                              static_cast<int>(250 / ground.chunkM()));
    std::map<GridPoint, Contents> wanted;
    (ground.structureReachM > 0 ? places : GridRect{}).forEach([&](GridPoint place) {
        if (const SharedChunk& chunk = ground.chunks.at(place); chunk && chunk->structures) {
            wanted[dividedDown(place, side)].lists.push_back(chunk->structures);
        }
    });
    std::ranges::for_each(session.displacedM, [&](const Vec3& atM) {
        wanted[dividedDown(ground.chunkAt(onMap(atM)), side)].displacedM.push_back(atM);
    });
    std::erase_if(blocks_, [&](const auto& entry) { return !wanted.contains(entry.first); });
    for (auto& [place, contents] : wanted) {
        if (Block& block = blocks_[place]; block.contents != contents) {
            block = blockOf(std::move(contents));
            textures_ = !textures_ && block.merged ? decodeTextures(block.merged->model) : textures_;
        }
    }
}

void StructureDrawing::draw(const std::function<std::optional<bool>(const Bounds&)>& detailOf,
                            std::vector<InstanceBatch>& batches) const {
    for (const auto& [place, block] : blocks_) {
        if (const std::optional<bool> isNear = block.merged ? detailOf(block.merged->boundsM) : std::nullopt) {
            batches.push_back({block.merged,
                               textures_,
                               false,
                               *isNear ? 0 : block.merged->coarser.size(),
                               {{{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}}}});
        }
    }
}

std::vector<const Structure*> StructureDrawing::models() const {
    std::vector<const Structure*> all;
    for (const auto& [place, block] : blocks_) {
        all.insert(all.end(), block.models.begin(), block.models.end());
    }
    return all;
}

} // namespace glacis
