#pragma once

#include "editor/render/qt3d/Qt3dHelpers.h"

namespace glacis {

/// Draws all the ground's tiles in one call. Each tile has a slot in one vertex buffer and in one texture.
class GroundEntity {
public:
    GroundEntity(Qt3DCore::QEntity* parent, Quality quality);

    /// Returns whether the shader or the texture's size had to change.
    bool update(const WorldDrawing& world);

private:
    using SharedTile = std::shared_ptr<const GroundTile>;

    bool updateSurfaces(const std::vector<GroundSurface>& surfaces);
    void copyToAtlas(const GroundTile& tile, int slot);
    void assignSlots(const std::vector<SharedTile>& tiles);
    void joinMeshes(const std::vector<SharedTile>& tiles);

    Quality quality_;
    Qt3DCore::QEntity* entity_;
    Qt3DCore::QBuffer* vertices_;
    Qt3DCore::QBuffer* indices_;
    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DRender::QMaterial* material_;
    std::map<QString, Qt3DRender::QEffect*> effects_;
    PixelTexture* atlas_;
    QByteArray atlasPixels_;
    PixelTexture* cover_;
    QByteArray coverPixels_;
    std::vector<GroundSurface> surfaces_;
    std::array<Qt3DRender::QAbstractTexture*, 2> surfaceArrays_{};
    int slotsAcross_ = 0;
    std::map<SharedTile, int> slots_;
    std::vector<SharedTile> shown_;
};

} // namespace glacis
