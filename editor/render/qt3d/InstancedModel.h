#pragma once

#include "editor/render/qt3d/Qt3dHelpers.h"

namespace glacis {

/// A cache of the shaders and textures of instanced models.
class InstanceEffects {
public:
    InstanceEffects(Qt3DCore::QNode* owner, Quality quality) : owner_(owner), quality_(quality) {}

    Qt3DRender::QEffect* effectFor(const Appearance& look, bool isFoliage, Pass pass);
    /// Models that share their images also share the textures.
    const std::vector<PixelTexture*>& texturesFor(const TextureImages& images);

private:
    std::map<std::weak_ptr<const std::vector<Image>>, std::vector<PixelTexture*>, std::owner_less<>> textures_;
    Qt3DCore::QNode* owner_;
    Quality quality_;
    std::map<std::pair<QString, Pass>, Qt3DRender::QEffect*> effects_;
};

/// Every level of detail of one model, each with its own list of instances for the picture and for the shadow map.
class InstancedModel {
public:
    InstancedModel(Qt3DCore::QEntity* parent, const InstanceBatch& batch, InstanceEffects& effects);
    ~InstancedModel();
    InstancedModel(const InstancedModel&) = delete;
    InstancedModel& operator=(const InstancedModel&) = delete;

    bool isFor(const InstanceBatch& batch) const {
        return model_.lock() == batch.model && isFoliage_ == batch.isFoliage;
    }
    bool isOrphaned() const { return model_.expired(); }
    /// Draws the batches that belong to this model, replacing whatever it drew in that pass.
    void show(const std::vector<InstanceBatch>& batches, Pass pass);

private:
    struct Drawn {
        Pass pass = Pass::Surface;
        std::size_t detail = 0;
        Qt3DCore::QBuffer* instances = nullptr;
        std::vector<std::pair<Qt3DCore::QEntity*, Qt3DRender::QGeometryRenderer*>> pieces;
    };

    std::weak_ptr<const DetailedModel> model_;
    bool isFoliage_;
    Qt3DCore::QEntity* entity_;
    std::vector<Drawn> drawn_;
};

} // namespace glacis
