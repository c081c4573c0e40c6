#include "editor/render/qt3d/GroundEntity.h"

#include <QVector2D>
#include <Qt3DRender/QCullFace>

#include <set>

namespace glacis {

GroundEntity::GroundEntity(Qt3DCore::QEntity* parent, PixelTexture* grain, Quality quality)
    : quality_(quality), entity_(new Qt3DCore::QEntity(parent)), vertices_(new Qt3DCore::QBuffer(entity_)),
      indices_(new Qt3DCore::QBuffer(entity_)), renderer_(makeGeometryRenderer(new Qt3DCore::QGeometry)),
      material_(new Qt3DRender::QMaterial), atlas_(new PixelTexture(PixelTexture::Use::Smooth, entity_)) {
    using Vertex = GroundTile::Vertex;
    Qt3DCore::QGeometry* geometry = renderer_->geometry();
    addField<Vertex>(geometry, vertices_, Qt3DCore::QAttribute::defaultPositionAttributeName(), 3,
                     offsetof(Vertex, positionM));
    addField<Vertex>(geometry, vertices_, "texel", 2, offsetof(Vertex, texel));
    addField<Vertex>(geometry, vertices_, "grain", 4, offsetof(Vertex, grain))
        ->setVertexBaseType(Qt3DCore::QAttribute::UnsignedByte);
    addIndices(geometry, indices_, 0, 0);
    setTexture(material_, "atlas", atlas_);
    setTexture(material_, "grainTexture", grain);
    setUniform(material_, "grainsPerM", static_cast<float>(1 / groundGrainM));
    for (const char* defines : {"", "WATER", "LINES", "WATER LINES"}) {
        Qt3DRender::QRenderPass* pass = makePass(Pass::Ground, "ground.vert", "ground.frag", quality_,
                                                 QString(defines).split(' ', Qt::SkipEmptyParts) << outdoorsDefine);
        pass->addRenderState(new Qt3DRender::QCullFace);
        effects_[defines] = makeEffect({pass}, entity_);
    }
    entity_->addComponent(renderer_);
    entity_->addComponent(material_);
}

void GroundEntity::copyToAtlas(const GroundTile& tile, int slot) {
    const std::ptrdiff_t width = std::ptrdiff_t{slotsAcross_} * GroundTile::mostTexels;
    Rgba* corner = reinterpret_cast<Rgba*>(atlasPixels_.data()) +
                   (slot / slotsAcross_ * width + slot % slotsAcross_) * GroundTile::mostTexels;
    for (std::ptrdiff_t y = 0; y < tile.picture.height; ++y) {
        std::copy_n(tile.picture.pixels.begin() + y * tile.picture.width, tile.picture.width, corner + y * width);
    }
}

void GroundEntity::assignSlots(const std::vector<SharedTile>& tiles) {
    const std::set<SharedTile> wanted(tiles.begin(), tiles.end());
    std::erase_if(slots_, [&](const auto& entry) { return !wanted.contains(entry.first); });
    std::set<int> taken;
    std::ranges::for_each(slots_, [&](const auto& entry) { taken.insert(entry.second); });
    int free = 0;
    for (const SharedTile& tile : tiles) {
        if (!slots_.contains(tile)) {
            while (taken.contains(free)) {
                ++free;
            }
            copyToAtlas(*tile, slots_[tile] = free++);
        }
    }
    if (const int side = slotsAcross_ * GroundTile::mostTexels; free > 0) {
        atlas_->setPixels({side, side}, atlasPixels_);
    }
}

void GroundEntity::joinMeshes(const std::vector<SharedTile>& tiles) {
    std::vector<GroundTile::Vertex> vertices;
    std::vector<glm::uvec3> triangles;
    std::vector<glm::uvec3> skirts;
    for (const SharedTile& tile : tiles) {
        const auto offset = [first = static_cast<unsigned>(vertices.size())](const glm::uvec3& corners) {
            return corners + first;
        };
        std::ranges::transform(tile->surface, std::back_inserter(triangles), offset);
        std::ranges::transform(tile->skirts, std::back_inserter(skirts), offset);
        const int slot = slots_[tile];
        const glm::vec2 corner = glm::ivec2(slot % slotsAcross_, slot / slotsAcross_) * GroundTile::mostTexels;
        for (const GroundTile::Vertex& vertex : tile->vertices) {
            vertices.push_back({vertex.positionM, vertex.texel + corner, vertex.grain});
        }
    }
    // The skirts come last, when nearly all of them are hidden already.
    triangles.insert(triangles.end(), skirts.begin(), skirts.end());
    vertices_->setData(bytesOfItems(vertices));
    indices_->setData(bytesOfItems(triangles));
    renderer_->setVertexCount(static_cast<int>(triangles.size() * 3));
    entity_->setEnabled(!triangles.empty());
}

bool GroundEntity::update(const WorldDrawing& world) {
    const bool grows = slotsAcross_ == 0 || std::cmp_greater(world.tiles.size(), slotsAcross_ * slotsAcross_);
    if (grows) {
        slotsAcross_ =
            std::max(static_cast<int>(std::ceil(std::sqrt(world.tiles.size()))), quality_ == Quality::High ? 22 : 10);
        const int side = slotsAcross_ * GroundTile::mostTexels;
        atlasPixels_ = QByteArray(qsizetype{side} * side * 4, 0);
        setUniform(material_, "atlasTexel", QVector2D(1, 1) / static_cast<float>(side));
        slots_.clear();
    }
    if (grows || world.tiles != shown_) {
        assignSlots(world.tiles);
        joinMeshes(world.tiles);
        shown_ = world.tiles;
    }
    setUniform(material_, "lineSteps", QVector2D(QPointF(world.gridM.value_or(0), world.contourM.value_or(0))));
    Qt3DRender::QEffect* effect =
        effects_[(QString(world.waterM ? "WATER" : "") + (world.gridM || world.contourM ? " LINES" : "")).trimmed()];
    const bool turns = material_->effect() != effect;
    material_->setEffect(effect);
    return grows || turns;
}

} // namespace glacis
