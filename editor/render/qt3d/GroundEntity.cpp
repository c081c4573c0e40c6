#include "editor/render/qt3d/GroundEntity.h"

#include <QVector2D>
#include <Qt3DRender/QCullFace>

#include <set>

namespace glacis {

GroundEntity::GroundEntity(Qt3DCore::QEntity* parent, Quality quality)
    : quality_(quality), entity_(new Qt3DCore::QEntity(parent)), vertices_(new Qt3DCore::QBuffer(entity_)),
      indices_(new Qt3DCore::QBuffer(entity_)), renderer_(makeGeometryRenderer(new Qt3DCore::QGeometry)),
      material_(new Qt3DRender::QMaterial), atlas_(new PixelTexture(PixelTexture::Use::Smooth, entity_)),
      cover_(new PixelTexture(PixelTexture::Use::Smooth, entity_)) {
    using Vertex = GroundTile::Vertex;
    Qt3DCore::QGeometry* geometry = renderer_->geometry();
    addField<Vertex>(geometry, vertices_, Qt3DCore::QAttribute::defaultPositionAttributeName(), 3,
                     offsetof(Vertex, positionM));
    addField<Vertex>(geometry, vertices_, "texel", 2, offsetof(Vertex, texel));
    addField<Vertex>(geometry, vertices_, "packedNormal", 4, offsetof(Vertex, normal))
        ->setVertexBaseType(Qt3DCore::QAttribute::UnsignedByte);
    addIndices(geometry, indices_, 0, 0);
    setTexture(material_, "atlas", atlas_);
    setTexture(material_, "cover", cover_);
    for (const char* defines : {"", "WATER", "LINES", "WATER LINES"}) {
        Qt3DRender::QRenderPass* pass = makePass(Pass::Ground, "ground.vert", "ground.frag", quality_,
                                                 QString(defines).split(' ', Qt::SkipEmptyParts) << outdoorsDefine);
        pass->addRenderState(new Qt3DRender::QCullFace);
        effects_[defines] = makeEffect({pass}, entity_);
    }
    entity_->addComponent(renderer_);
    entity_->addComponent(material_);
}

bool GroundEntity::updateSurfaces(const std::vector<GroundSurface>& surfaces) {
    const bool reloads = !std::ranges::equal(surfaces, surfaces_, {}, &GroundSurface::texture, &GroundSurface::texture);
    for (std::size_t i = 0; reloads && i < (quality_ == Quality::High ? 2 : 1); ++i) {
        std::vector<const Image*> layers;
        std::ranges::transform(surfaces, std::back_inserter(layers), [i](const GroundSurface& each) {
            return i == 0 ? &each.texture->detail : &each.texture->finish;
        });
        const Qt3DRender::QAbstractTexture* old =
            std::exchange(surfaceArrays_[i], makeTextureArray(layers, quality_, entity_));
        setTexture(material_, i == 0 ? "details" : "finishes", surfaceArrays_[i]);
        delete old;
    }
    if (std::exchange(surfaces_, surfaces) != surfaces) {
        QVariantList rows(limits::surfaces, QVector4D(1, 1, 1, 1));
        std::ranges::transform(surfaces, rows.begin(), [](const GroundSurface& each) {
            return QVariant(QVector4D(toQt(each.colour), static_cast<float>(1 / each.repeatM)));
        });
        setUniform(material_, "surfaces[0]", rows);
    }
    return reloads;
}

void GroundEntity::copyToAtlas(const GroundTile& tile, int slot) {
    const std::ptrdiff_t width = std::ptrdiff_t{slotsAcross_} * GroundTile::mostTexels;
    for (const auto& [image, pixels] : {std::pair(&tile.picture, &atlasPixels_), {&tile.cover, &coverPixels_}}) {
        Rgba* corner = reinterpret_cast<Rgba*>(pixels->data()) +
                       (slot / slotsAcross_ * width + slot % slotsAcross_) * GroundTile::mostTexels;
        for (std::ptrdiff_t y = 0; y < image->height; ++y) {
            std::copy_n(image->pixels.begin() + y * image->width, image->width, corner + y * width);
        }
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
        cover_->setPixels({side, side}, coverPixels_);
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
            vertices.push_back({vertex.positionM, vertex.texel + corner, vertex.normal});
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
        atlasPixels_ = coverPixels_ = QByteArray(qsizetype{side} * side * 4, 0);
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
        effects_[(QString(world.hasWater ? "WATER" : "") + (world.gridM || world.contourM ? " LINES" : "")).trimmed()];
    const bool turns = material_->effect() != effect;
    material_->setEffect(effect);
    setUniform(material_, "natural", world.hasOverlay ? 0.0F : 1.0F);
    return updateSurfaces(world.surfaces) || grows || turns;
}

} // namespace glacis
