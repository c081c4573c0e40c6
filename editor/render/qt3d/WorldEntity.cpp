#include "editor/render/qt3d/WorldEntity.h"

#include <QVector2D>
#include <Qt3DRender/QPointSize>

namespace glacis {

WorldEntity::WorldEntity(Qt3DCore::QEntity* parent, Quality quality)
    : entity_(new Qt3DCore::QEntity), ground_(entity_, quality), effects_(entity_, quality), quality_(quality) {
    auto* material = new Qt3DRender::QMaterial;
    material->setEffect(
        makeEffect({makePass(Pass::Backdrop, "screen.vert", "sky.frag", quality, {outdoorsDefine})}, material));

    auto* sky = new Qt3DCore::QEntity(entity_);
    sky->addComponent(makeScreenTriangle());
    sky->addComponent(material);
    makeSprites();
    entity_->setParent(parent);
}

WorldEntity::~WorldEntity() {
    models_.clear();
    delete entity_;
}

/// Each sprite is one point primitive, which a software renderer draws several times faster than an instanced quad.
void WorldEntity::makeSprites() {
    auto* geometry = new Qt3DCore::QGeometry;
    spriteBuffer_ = new Qt3DCore::QBuffer(geometry);
    addField<Sprite>(geometry, spriteBuffer_, Qt3DCore::QAttribute::defaultPositionAttributeName(), 3,
                     offsetof(Sprite, centreM));
    addField<Sprite>(geometry, spriteBuffer_, "look", 4, offsetof(Sprite, sizeM));
    addField<Sprite>(geometry, spriteBuffer_, "crop", 3, offsetof(Sprite, crop));
    spriteRenderer_ = makeGeometryRenderer(geometry);
    spriteRenderer_->setPrimitiveType(Qt3DRender::QGeometryRenderer::Points);
    Qt3DRender::QRenderPass* pass = makePass(Pass::Sprites, "sprite.vert", "sprite.frag", quality_, {outdoorsDefine});
    auto* size = new Qt3DRender::QPointSize;
    size->setSizeMode(Qt3DRender::QPointSize::Programmable);
    pass->addRenderState(size);
    sheet_ = new PixelTexture(PixelTexture::Use::Surface, entity_);
    spriteMaterial_ = new Qt3DRender::QMaterial;
    spriteMaterial_->setEffect(makeEffect({pass}, spriteMaterial_));
    setTexture(spriteMaterial_, "sheet", sheet_);
    sprites_ = new Qt3DCore::QEntity(entity_);
    sprites_->addComponent(spriteRenderer_);
    sprites_->addComponent(spriteMaterial_);
}

void WorldEntity::updateSprites(const WorldDrawing& world) {
    if (!shown_ || world.spriteSheet != shown_->spriteSheet) {
        sheet_->setImage(*world.spriteSheet);
        setUniform(spriteMaterial_, "sheetSlots",
                   QVector2D(QPoint(world.spriteSheet->width, world.spriteSheet->height)) / Sprite::sidePx);
    }
    sprites_->setEnabled(!world.sprites.empty());
    spriteBuffer_->setData(bytesOfItems(world.sprites));
    spriteRenderer_->setVertexCount(static_cast<int>(world.sprites.size()));
}

bool WorldEntity::updateModels(const WorldDrawing& world) {
    bool made = false;
    for (const std::vector<InstanceBatch>* batches : {&world.batches, &world.shadows->batches}) {
        for (const InstanceBatch& batch : *batches) {
            if (std::unique_ptr<InstancedModel>& model = models_[batch.model.get()]; !model || !model->isFor(batch)) {
                model = std::make_unique<InstancedModel>(entity_, batch, effects_);
                made = true;
            }
        }
    }
    for (const auto& [key, model] : models_) {
        model->show(world.batches, Pass::Surface);
        if (made || !shown_ || world.shadows != shown_->shadows) {
            model->show(world.shadows->batches, Pass::Shadow);
        }
    }
    return made;
}

bool WorldEntity::update(const std::shared_ptr<const WorldDrawing>& world) {
    if (world == shown_) {
        return false;
    }
    std::erase_if(models_, [](const auto& entry) { return entry.second->isOrphaned(); });
    updateSprites(*world);
    const bool made = updateModels(*world);
    shown_ = world;
    return ground_.update(*world) || made;
}

} // namespace glacis
