#pragma once

#include "editor/render/qt3d/Qt3dHelpers.h"

#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/qsubtreeenabler.h>

class QWindow;

namespace glacis {

/// The frame graph has three stages, each of which is redrawn only when its content has changed: the sun's shadow map;
/// the picture of the models, the ground and the sky; and that picture on the screen with the overlay. Moving the
/// pointer therefore redraws only the last stage.
class FrameGraph {
public:
    FrameGraph(Qt3DCore::QEntity* root, QWindow* window, Quality quality);

    Quality quality() const { return quality_; }
    /// Returns whether new render targets were created.
    bool update(const Scene& scene, const QSize& size, double pixelRatio);
    /// While Qt3D is still loading what a frame needs, that frame is kept off the screen.
    void setOnScreen(bool onScreen) { screenStage_->setEnabled(onScreen); }
    Qt3DRender::QRenderCaptureReply* requestCapture() { return capture_->requestCapture(); }

private:
    void addShadowStage();
    void addPictureStage();
    void addScreenStage(Qt3DCore::QEntity* root);
    void aimSun(const Scene& scene);
    void lightWorld(const WorldDrawing* world);
    void bindShadowMaps(Qt3DRender::QRenderPassFilter* pass) const;
    void aimCamera(const Scene& scene);
    void paintOverlayTexture(const Overlay& overlay, const QSize& size, double pixelRatio);

    Quality quality_;
    Scene shown_;
    QSize pictureSize_;
    Qt3DRender::QTechniqueFilter* globals_;

    Qt3DRender::QTexture2D* picture_ = nullptr;
    Qt3DRender::QTexture2D* pictureDepth_ = nullptr;
    struct ShadowStage {
        Qt3DRender::QTexture2D* map = nullptr;
        Qt3DRender::QSubtreeEnabler* enabler = nullptr;
        Qt3DRender::QRenderPassFilter* pass = nullptr;
    };
    std::vector<ShadowStage> shadows_; ///< The widest, and then at high quality a level's cascades.
    PixelTexture* hillShade_ = nullptr;
    PixelTexture* overlay_ = nullptr;

    Qt3DRender::QSubtreeEnabler* pictureStage_ = nullptr;
    Qt3DRender::QSubtreeEnabler* solidStage_ = nullptr;
    Qt3DRender::QSubtreeEnabler* translucentStage_ = nullptr;
    Qt3DRender::QSubtreeEnabler* ghostStage_ = nullptr;
    Qt3DRender::QSubtreeEnabler* edgesStage_ = nullptr;
    Qt3DRender::QSubtreeEnabler* screenStage_ = nullptr;

    Qt3DRender::QRenderPassFilter* composePass_ = nullptr;
    Qt3DRender::QRenderCapture* capture_ = nullptr;
    Qt3DCore::QEntity* backdrop_ = nullptr;
};

} // namespace glacis
