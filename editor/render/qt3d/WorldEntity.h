#pragma once

#include "editor/render/qt3d/GroundEntity.h"
#include "editor/render/qt3d/InstancedModel.h"

namespace glacis {

/// A level's ground, sky, sprites and instanced models in Qt3D.
class WorldEntity {
public:
    WorldEntity(Qt3DCore::QEntity* parent, Quality quality);
    ~WorldEntity();
    WorldEntity(const WorldEntity&) = delete;
    WorldEntity& operator=(const WorldEntity&) = delete;

    /// Returns whether new Qt3D nodes were created.
    bool update(const std::shared_ptr<const WorldDrawing>& world);

private:
    void makeSprites();
    void updateSprites(const WorldDrawing& world);
    bool updateModels(const WorldDrawing& world);

    std::shared_ptr<const WorldDrawing> shown_;
    Qt3DCore::QEntity* entity_;

    GroundEntity ground_;
    InstanceEffects effects_;
    std::map<const DetailedModel*, std::unique_ptr<InstancedModel>> models_;
    Quality quality_;
    Qt3DCore::QEntity* sprites_ = nullptr;
    Qt3DCore::QBuffer* spriteBuffer_ = nullptr;
    Qt3DRender::QGeometryRenderer* spriteRenderer_ = nullptr;
    Qt3DRender::QMaterial* spriteMaterial_ = nullptr;
    PixelTexture* sheet_ = nullptr;
};

} // namespace glacis
