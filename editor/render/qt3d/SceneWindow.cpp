#include "editor/render/qt3d/SceneWindow.h"

#include "editor/render/qt3d/FrameGraph.h"
#include "editor/render/qt3d/ModelEntity.h"
#include "editor/render/qt3d/WorldEntity.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DRender/QRenderAspect>

namespace glacis {

void prepareRendering() {
    // Otherwise Qt3D picks its RHI back end, where these shaders draw nothing and no error is given.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setRenderableType(QSurfaceFormat::OpenGL);
    QSurfaceFormat::setDefaultFormat(format);
}

Result<Quality> probeRenderer() {
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || context.format().version() < std::pair(3, 3) || !context.makeCurrent(&surface)) {
        return fail(
            "Glacis needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or install Mesa.");
    }
    const QByteArray name =
        QByteArray(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER))).toLower();
    return name.contains("llvmpipe") || name.contains("softpipe") || name.contains("software") ? Quality::Low
                                                                                               : Quality::High;
}

class SceneWindow::Renderer {
public:
    Renderer(QWindow* window, Quality quality) : root_(new Qt3DCore::QEntity), graph_(root_, window, quality) {
        engine_.registerAspect(new Qt3DRender::QRenderAspect);
        engine_.setRunMode(Qt3DCore::QAspectEngine::Manual);
        engine_.setRootEntity(Qt3DCore::QEntityPtr(root_));
    }

    Quality quality() const { return graph_.quality(); }

    void draw(const Scene& scene, const QSize& size, double pixelRatio) {
        bool rebuilt = models_.size() != scene.models.size();
        models_.resize(scene.models.size());
        for (std::size_t i = 0; i < models_.size(); ++i) {
            if (!models_[i] || !models_[i]->isFor(scene.models[i])) {
                models_[i] = std::make_unique<ModelEntity>(root_, scene.models[i], quality());
                rebuilt = true;
            }
            rebuilt |= models_[i]->update(scene.models[i]);
        }
        if (scene.world && !world_) {
            world_ = std::make_unique<WorldEntity>(root_, quality());
        }
        if (scene.world) {
            rebuilt |= world_->update(scene.world);
        } else {
            world_.reset();
        }
        rebuilt |= graph_.update(scene, size, pixelRatio);

        // Qt3D needs extra frames to create its context and to load a shader or a target before it can draw with them.
        const int frames = (std::exchange(started_, true) ? 1 : 2) + (rebuilt ? 2 : 0);
        for (int frame = 0; frame < frames; ++frame) {
            graph_.setOnScreen(frame + 1 == frames);
            engine_.processFrame();
        }
    }

    QImage capture() {
        const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(graph_.requestCapture());
        for (int frame = 0; frame < 10 && !reply->isComplete(); ++frame) {
            engine_.processFrame();
        }
        return reply->image();
    }

private:
    Qt3DCore::QAspectEngine engine_;
    Qt3DCore::QEntity* root_;
    FrameGraph graph_;
    bool started_ = false;
    std::vector<std::unique_ptr<ModelEntity>> models_;
    std::unique_ptr<WorldEntity> world_;
};

SceneWindow::SceneWindow() {
    setSurfaceType(QSurface::OpenGLSurface);
    setFormat(QSurfaceFormat::defaultFormat());
    setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    if (QGuiApplication::platformName().startsWith("wayland")) {
        // Qt 6.4 ignores that flag there. A mask only limits the input there, so one outside the window does the same.
        setMask(QRegion(-2, -2, 1, 1));
    }
}

SceneWindow::~SceneWindow() = default;

void SceneWindow::present(Scene scene, Quality quality) {
    scene_ = std::move(scene);
    quality_ = quality;
    draw();
}

void SceneWindow::draw() {
    if (!isExposed() || size().isEmpty()) {
        return;
    }
    if (!renderer_ || renderer_->quality() != quality_) {
        renderer_.reset();
        renderer_ = std::make_unique<Renderer>(this, quality_);
    }
    renderer_->draw(scene_, size(), devicePixelRatio());
}

QImage SceneWindow::capture() {
    draw();
    return renderer_ && isExposed() ? renderer_->capture() : QImage();
}

void SceneWindow::exposeEvent(QExposeEvent* /*event*/) {
    draw();
}

} // namespace glacis
