#include "editor/render/qt3d/FrameGraph.h"

#include "editor/render/qt3d/OverlayPainter.h"

#include <QGuiApplication>
#include <QPainter>
#include <QWindow>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRasterMode>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QViewport>
#include <glm/gtc/matrix_transform.hpp>

namespace glacis {
namespace {

using namespace Qt3DRender;

int shadowSide(Quality quality) {
    return quality == Quality::High ? 2048 : 1024;
}

QTexture2D* makeTargetTexture(QAbstractTexture::TextureFormat format, int side, Qt3DCore::QNode* parent) {
    auto* texture = new QTexture2D(parent);
    texture->setFormat(format);
    texture->setSize(side, side);
    texture->setMinificationFilter(QAbstractTexture::Linear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    return texture;
}

QFrameGraphNode* drawInto(QFrameGraphNode* parent, QAbstractTexture* colour, QAbstractTexture* depth) {
    auto* target = new QRenderTarget;
    for (const auto& [point, texture] :
         {std::pair(QRenderTargetOutput::Color0, colour), {QRenderTargetOutput::Depth, depth}}) {
        if (texture != nullptr) {
            auto* output = new QRenderTargetOutput;
            output->setAttachmentPoint(point);
            output->setTexture(texture);
            target->addOutput(output);
        }
    }
    auto* selector = new QRenderTargetSelector(parent);
    selector->setTarget(target);
    return selector;
}

QFrameGraphNode* clearingDepth(QFrameGraphNode* parent) {
    auto* clear = new QClearBuffers(parent);
    clear->setBuffers(QClearBuffers::DepthBuffer);
    return clear;
}

/// Real models are open and partly inside out, so no face is culled.
QRenderPassFilter* addPass(QFrameGraphNode* parent, Pass pass, QDepthTest::DepthFunction depthFunction,
                           const std::vector<QRenderState*>& more = {}) {
    auto* states = new QRenderStateSet(parent);
    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(depthFunction);
    auto* culling = new QCullFace;
    culling->setMode(QCullFace::NoCulling);
    states->addRenderState(depthTest);
    states->addRenderState(culling);
    for (QRenderState* state : more) {
        states->addRenderState(state);
    }
    auto* filter = new QRenderPassFilter(states);
    filter->addMatch(filterKeyOf(pass));
    return filter;
}

/// Blends the colour only, since the picture's alpha channel holds the selection mask.
QRenderState* makeBlending() {
    auto* blend = new QBlendEquationArguments;
    blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
    blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
    blend->setSourceAlpha(QBlendEquationArguments::Zero);
    blend->setDestinationAlpha(QBlendEquationArguments::One);
    return blend;
}

bool castSameShadows(const Scene& a, const Scene& b) {
    return a.bounds == b.bounds &&
           (a.world ? b.world && a.world->shadows == b.world->shadows && a.world->light == b.world->light : !b.world) &&
           std::ranges::equal(a.models, b.models, [](const ModelDrawing& one, const ModelDrawing& other) {
               return one.order == other.order && one.placements == other.placements;
           });
}

} // namespace

FrameGraph::FrameGraph(Qt3DCore::QEntity* root, QWindow* window, Quality quality) : quality_(quality) {
    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(window);
    globals_ = new QTechniqueFilter(new QViewport(surface));

    setUniform(globals_, "shadowTexel", 1.0F / static_cast<float>(shadowSide(quality)));
    setUniform(globals_, "depthNudge", 0.0F);
    addShadowStage();
    addPictureStage();
    addScreenStage(root);

    auto* settings = new QRenderSettings;
    settings->setActiveFrameGraph(surface);
    settings->setRenderPolicy(QRenderSettings::Always);
    root->addComponent(settings);
}

void FrameGraph::addShadowStage() {
    shadows_.resize(quality_ == Quality::High ? 3 : 1);
    for (auto& [map, enabler, pass] : shadows_) {
        map = makeTargetTexture(QAbstractTexture::D24, shadowSide(quality_), globals_);
        map->setComparisonMode(QAbstractTexture::CompareRefToTexture);
        map->setComparisonFunction(QAbstractTexture::CompareLessEqual);
        enabler = new QSubtreeEnabler(globals_);
        pass = addPass(clearingDepth(drawInto(enabler, nullptr, map)), Pass::Shadow, QDepthTest::Less);
    }
    hillShade_ = new PixelTexture(PixelTexture::Use::Smooth, globals_);
    setTexture(globals_, "hillShade", hillShade_);
}

void FrameGraph::bindShadowMaps(QRenderPassFilter* pass) const {
    for (std::size_t i = 0; i < shadows_.size(); ++i) {
        setTexture(pass, std::array{"shadowMap", "nearShadowMap", "middleShadowMap"}.at(i), shadows_[i].map);
    }
}

void FrameGraph::addPictureStage() {
    picture_ = makeTargetTexture(QAbstractTexture::RGBA8_UNorm, 1, globals_);
    pictureDepth_ = makeTargetTexture(QAbstractTexture::D24, 1, globals_);
    pictureDepth_->setMinificationFilter(QAbstractTexture::Nearest);
    pictureDepth_->setMagnificationFilter(QAbstractTexture::Nearest);
    pictureStage_ = new QSubtreeEnabler(globals_);
    QFrameGraphNode* target = drawInto(pictureStage_, picture_, pictureDepth_);
    new QNoDraw(clearingDepth(target));
    solidStage_ = new QSubtreeEnabler(target);
    // Each pass comes after those likely to cover it, so that the depth test skips its hidden pixels.
    for (QRenderPassFilter* pass :
         {addPass(solidStage_, Pass::Surface, QDepthTest::Less), addPass(solidStage_, Pass::Sprites, QDepthTest::Less),
          addPass(solidStage_, Pass::Ground, QDepthTest::Less),
          addPass(target, Pass::Backdrop, QDepthTest::LessOrEqual)}) {
        bindShadowMaps(pass);
    }

    translucentStage_ = new QSubtreeEnabler(target);
    bindShadowMaps(addPass(translucentStage_, Pass::Translucent, QDepthTest::Less, {makeBlending(), new QNoDepthMask}));

    ghostStage_ = new QSubtreeEnabler(target);
    addPass(ghostStage_, Pass::Ghost, QDepthTest::Always, {makeBlending(), new QNoDepthMask});
    auto* lines = new QRasterMode;
    lines->setRasterMode(QRasterMode::Lines);
    edgesStage_ = new QSubtreeEnabler(target);
    setUniform(addPass(edgesStage_, Pass::Edges, QDepthTest::LessOrEqual, {lines, makeBlending(), new QNoDepthMask}),
               "depthNudge", 8e-4F);
}

void FrameGraph::addScreenStage(Qt3DCore::QEntity* root) {
    overlay_ = new PixelTexture(PixelTexture::Use::Exact, globals_);
    screenStage_ = new QSubtreeEnabler(globals_);
    composePass_ = addPass(screenStage_, Pass::Compose, QDepthTest::Always);
    setUniform<QRenderPassFilter, QAbstractTexture*>(composePass_, "picture", picture_);
    setUniform<QRenderPassFilter, QAbstractTexture*>(composePass_, "overlay", overlay_);
    setTexture(composePass_, "pictureDepth", pictureDepth_);
    capture_ = new QRenderCapture(composePass_);

    const auto addCover = [&](Pass pass, const QString& shader) {
        auto* material = new QMaterial;
        material->setEffect(makeEffect({makePass(pass, "screen.vert", shader, quality_)}, material));
        auto* cover = new Qt3DCore::QEntity(root);
        cover->addComponent(makeScreenTriangle());
        cover->addComponent(material);
        return cover;
    };
    backdrop_ = addCover(Pass::Backdrop, "backdrop.frag");
    addCover(Pass::Compose, "compose.frag");
}

void FrameGraph::aimSun(const Scene& scene) {
    const Vec3 towardSun = scene.world ? scene.world->light.towardSun : sunDirection;
    setUniform(globals_, "sunDirection", toQt(towardSun));
    std::vector<Bounds> covered{scene.world ? scene.world->shadows->boundsM : scene.bounds};
    if (scene.world) {
        covered.insert(covered.end(), scene.world->cascadesM.begin(), scene.world->cascadesM.end());
    }
    for (std::size_t i = 0; i < std::min(covered.size(), shadows_.size()); ++i) {
        // The margin keeps the map's border clear, since everything beyond it takes the border's value.
        const double reachM = covered[i].radius() * 1.03 + 1e-6;
        // A cascade must take in the tall things that stand between it and the sun.
        const double backM = reachM + (i > 0 ? 80 : 0);
        const Mat4 sunView = glm::ortho(-reachM, reachM, -reachM, reachM, 0.0, backM + reachM * 1.2) *
                             glm::lookAt(covered[i].centre() + towardSun * backM, covered[i].centre(), axisY);
        setUniform(shadows_[i].pass, "viewProjection", toQt(sunView));
        setUniform(globals_, std::array{"shadowMatrix", "nearShadowMatrix", "middleShadowMatrix"}.at(i), toQt(sunView));
        setUniform(globals_, std::array{"shadowTexelM", "nearTexelM", "middleTexelM"}.at(i),
                   static_cast<float>(reachM * 2 / shadowSide(quality_)));
    }
}

void FrameGraph::lightWorld(const WorldDrawing* world) {
    setUniform(composePass_, "depthRangeM",
               world != nullptr && world->depthM.min > 0 ? QVector2D(QPointF(world->depthM.min, world->depthM.max))
                                                         : QVector2D());
    if (world == nullptr) {
        return;
    }
    const Daylight& light = world->light;
    for (const auto& [name, colour] : {std::pair("sunLight", light.sun),
                                       {"skyLight", light.sky},
                                       {"horizonLight", light.horizon},
                                       {"zenithLight", light.zenith}}) {
        setUniform(globals_, name, toQt(colour));
    }
    setUniform(globals_, "clouds", static_cast<float>(light.clouds));
    if (const HillShade& shade = *world->hillShade; !shown_.world || shown_.world->hillShade != world->hillShade) {
        hillShade_->setImage(shade.image);
        const glm::vec4 frame(shade.firstM - shade.stepM / 2,
                              1.0 / (Vec2(shade.image.width, shade.image.height) * shade.stepM));
        setUniform(globals_, "hillShadeFrame", QVector4D(frame.x, frame.y, frame.z, frame.w));
    }
}

void FrameGraph::aimCamera(const Scene& scene) {
    const Camera& camera = scene.camera;
    const WorldDrawing* world = scene.world.get();
    const Vec2 halfField = camera.viewportPx / 2.0 * camera.metresPerPixel(camera.target) / camera.distanceM;
    setUniform(globals_, "viewProjection",
               toQt(world != nullptr ? camera.viewProjection(world->depthM) : camera.viewProjection(scene.bounds)));
    setUniform(globals_, "eye", toQt(camera.eye()));
    setUniform(globals_, "viewForward", toQt(camera.forward()));
    setUniform(globals_, "viewRight", toQt(camera.right() * halfField.x));
    setUniform(globals_, "viewUp", toQt(camera.up() * halfField.y));
    setUniform(globals_, "orthographicM", static_cast<float>(camera.orthographic ? camera.distanceM : 0));
    setUniform(globals_, "hazeM",
               static_cast<float>(world != nullptr ? world->hazeM
                                                   : std::max(camera.distanceM, scene.bounds.radius() * 3) * 6));
    setUniform(globals_, "waterM",
               static_cast<float>(world != nullptr && world->waterM ? *world->waterM : limits::heightM.min * 2));
    setUniform(
        globals_, "pixelsPerM",
        static_cast<float>(pictureSize_.height() / (halfField.y * 2) / (camera.orthographic ? camera.distanceM : 1)));
}

void FrameGraph::paintOverlayTexture(const Overlay& overlay, const QSize& size, double pixelRatio) {
    const QSize pixels = size * pixelRatio;
    QByteArray rgba(qsizetype{pixels.width()} * pixels.height() * 4, 0);
    QImage image(reinterpret_cast<uchar*>(rgba.data()), pixels.width(), pixels.height(),
                 QImage::Format_RGBA8888_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image);
    QFont font = QGuiApplication::font();
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    paintOverlay(painter, overlay, size);
    painter.end();
    overlay_->setPixels(pixels, rgba);
}

bool FrameGraph::update(const Scene& scene, const QSize& size, double pixelRatio) {
    // High quality draws two pixels for each logical one, unless the screen has that many already.
    const double pixelScale = quality_ == Quality::High && pixelRatio < 2 ? pixelRatio * 2 : pixelRatio;
    const bool resized = std::exchange(pictureSize_, size * pixelScale) != size * pixelScale;
    picture_->setSize(pictureSize_.width(), pictureSize_.height());
    pictureDepth_->setSize(pictureSize_.width(), pictureSize_.height());
    setUniform(globals_, "pixelScale", static_cast<float>(pixelScale));
    setUniform(composePass_, "pictureTexel",
               QVector2D(1, 1) / QVector2D(QPoint(pictureSize_.width(), pictureSize_.height())));

    aimSun(scene);
    lightWorld(scene.world.get());
    backdrop_->setEnabled(!scene.world);
    aimCamera(scene);
    const bool castsAfresh = resized || !castSameShadows(scene, shown_);
    shadows_[0].enabler->setEnabled(castsAfresh);
    for (std::size_t i = 1; i < shadows_.size(); ++i) {
        shadows_[i].enabler->setEnabled(scene.world &&
                                        (castsAfresh || scene.world->cascadesM != shown_.world->cascadesM));
    }
    pictureStage_->setEnabled(castsAfresh || scene.camera != shown_.camera || scene.models != shown_.models ||
                              scene.world != shown_.world);
    const bool seesThrough = std::ranges::count(scene.models, Shading::XRay, &ModelDrawing::shading) > 0;
    const bool changesPasses = seesThrough != ghostStage_->isEnabled();
    solidStage_->setEnabled(!seesThrough);
    translucentStage_->setEnabled(!seesThrough);
    ghostStage_->setEnabled(seesThrough);
    setUniform(globals_, "backdropLight", seesThrough ? 0.45F : 1.0F);
    edgesStage_->setEnabled(std::ranges::any_of(scene.models, &ModelDrawing::showsEdges));
    if (resized || scene.overlay != shown_.overlay) {
        paintOverlayTexture(scene.overlay, size, pixelRatio);
    }
    shown_ = scene;
    return resized || changesPasses;
}

} // namespace glacis
