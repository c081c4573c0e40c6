#include "editor/render/qt3d/ModelEntity.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QEffect>
namespace glacis {
ModelEntity::ModelEntity(Qt3DCore::QEntity* parent, const ModelDrawing& drawing, Quality quality)
    : quality_(quality), shown_{.model = drawing.model}, entity_(new Qt3DCore::QEntity),
      vertices_(drawing.model->mesh, entity_), tints_(new PixelTexture(PixelTexture::Use::Exact, entity_)) {
    for (std::size_t i = 0; i < drawing.model->textures.size(); ++i) {
        const Image& image = (*drawing.textures)[i];
        auto* texture = textures_.emplace_back(new PixelTexture(PixelTexture::Use::Surface, entity_));
        texture->setImage(image);
        texture->setSampler(drawing.model->textures[i].sampler);
        if (quality == Quality::High) {
            texture->setMinificationFilter(Qt3DRender::QAbstractTexture::LinearMipMapLinear);
        }
    }
    for (const Appearance& look : drawing.model->appearances) {
        effectFor(look);
    }
    // Qt3D loses nodes that are added to a branch while it is being announced, so a branch is attached once complete.
    entity_->setParent(parent);
}

ModelEntity::~ModelEntity() {
    delete entity_;
}

Qt3DRender::QEffect* ModelEntity::effectFor(const Appearance& look) {
    const QStringList defines = definesOf(look);
    Qt3DRender::QEffect*& effect = effects_[defines.join(' ')];
    if (effect == nullptr) {
        std::vector passes{makePass(Pass::Surface, "model.vert", "model.frag", quality_, defines)};
        if (look.transparency.mode == AlphaMode::Blend) {
            passes.push_back(makePass(Pass::Translucent, "model.vert", "model.frag", quality_,
                                      defines + QStringList{"TRANSLUCENT"}));
        }
        if (!look.backsHidden) {
            passes.push_back(makePass(Pass::Shadow, "model.vert", "shadow.frag", quality_, defines));
            passes.push_back(makePass(Pass::Ghost, "model.vert", "ghost.frag", quality_));
            passes.push_back(makePass(Pass::Edges, "model.vert", "edges.frag", quality_));
        }
        effect = makeEffect(passes, entity_);
    }
    return effect;
}

void ModelEntity::makeBatches(const DrawOrder& order) {
    delete batchParent_;
    batchParent_ = new Qt3DCore::QEntity;
    batches_.clear();

    Qt3DCore::QBuffer* indexBuffer = makeBuffer(order.triangles, batchParent_);

    for (const DrawBatch& batch : order.batches) {
        Qt3DCore::QGeometry* geometry = vertices_.makeGeometry();
        addIndices(geometry, indexBuffer, batch.firstSlot, batch.count);
        const Appearance& look = shown_.model->appearances[batch.appearance];
        auto* material = new Qt3DRender::QMaterial;
        material->setEffect(effectFor(look));
        setLook(material, look);

        setUniform(material, "firstSlot", static_cast<int>(batch.firstSlot));
        setUniform<Qt3DRender::QMaterial, Qt3DRender::QAbstractTexture*>(material, "tints", tints_);
        for (const auto& [name, texture] : {std::pair("colourTexture", look.colourTexture),
                                            {"normalTexture", look.normalTexture},
                                            {"metalRoughTexture", look.metalRoughTexture}}) {
            if (texture) {
                setUniform<Qt3DRender::QMaterial, Qt3DRender::QAbstractTexture*>(material, name, textures_[*texture]);
            }
        }

        auto* entity = new Qt3DCore::QEntity(batchParent_);
        entity->addComponent(makeGeometryRenderer(geometry));
        entity->addComponent(material);
        batches_.push_back({entity, material});
    }
    batchParent_->setParent(entity_);
}

void ModelEntity::uploadTints(const PagedArray<Tint>& tints) {
    constexpr int width = 4096; // This must match model.frag.
    const auto height = static_cast<int>(tints.size() / width + 1);
    QByteArray pixels(qsizetype{width} * height * qsizetype{sizeof(Tint)}, 0);
    tints.copyTo(reinterpret_cast<Tint*>(pixels.data()));
    tints_->setPixels({width, height}, pixels);
}

bool ModelEntity::update(const ModelDrawing& drawing) {
    const bool rebuilds = drawing.order != shown_.order;
    if (rebuilds) {
        makeBatches(*drawing.order);
    }
    if (drawing.tints != shown_.tints) {
        uploadTints(drawing.tints);
    }
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        batches_[i].entity->setEnabled(drawing.placements[i].has_value());
        setUniform(batches_[i].material, "placement", toQt(drawing.placements[i].value_or(Mat4(1))));
        setUniform(batches_[i].material, "cutPlane",
                   QVector4D(toQt(drawing.cut.normal), static_cast<float>(drawing.cut.offsetM)));
        setUniform(batches_[i].material, "hatchesUnmarked",
                   drawing.shading == Shading::Armour || drawing.shading == Shading::Protection);
    }
    shown_ = drawing;
    return rebuilds;
}

} // namespace glacis
