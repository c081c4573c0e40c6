#pragma once

#include "editor/render/qt3d/Qt3dHelpers.h"

#include <Qt3DCore/QBuffer>

namespace glacis {

/// One model's buffers, textures and batches in Qt3D.
class ModelEntity {
public:
    ModelEntity(Qt3DCore::QEntity* parent, const ModelDrawing& drawing, Quality quality);
    ~ModelEntity();
    ModelEntity(const ModelEntity&) = delete;
    ModelEntity& operator=(const ModelEntity&) = delete;

    bool isFor(const ModelDrawing& drawing) const { return drawing.model == shown_.model; }
    /// Returns whether new Qt3D nodes were created.
    bool update(const ModelDrawing& drawing);

private:
    struct Batch {
        Qt3DCore::QEntity* entity;
        Qt3DRender::QMaterial* material;
    };

    void makeBatches(const DrawOrder& order);
    Qt3DRender::QEffect* effectFor(const Appearance& look);
    void uploadTints(const PagedArray<Tint>& tints);

    Quality quality_;
    ModelDrawing shown_;
    Qt3DCore::QEntity* entity_;
    Qt3DCore::QEntity* batchParent_ = nullptr;
    MeshBuffers vertices_;
    std::vector<PixelTexture*> textures_;
    PixelTexture* tints_;
    std::map<QString, Qt3DRender::QEffect*> effects_;
    std::vector<Batch> batches_;
};

} // namespace glacis
