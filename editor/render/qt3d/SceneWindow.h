#pragma once

#include "editor/render/Scene.h"

#include <QImage>
#include <QWindow>

#include <functional>

namespace glacis {

/// Call before the application object is made.
void prepareRendering();

/// Returns the quality that suits this machine's OpenGL: low for a software renderer. Fails without OpenGL 3.3.
Result<Quality> probeRenderer();

/// Draws scenes, and is the only part of the renderer that the rest of the editor sees. It takes no input, and draws
/// only when asked, so an idle window costs nothing.
class SceneWindow : public QWindow {
public:
    SceneWindow();
    ~SceneWindow() override;

    /// Draws the scene now, if the window is visible.
    void present(Scene scene, Quality quality);
    /// Returns the last scene as shown on the screen, in device pixels. Null if the window is not visible.
    QImage capture();

protected:
    void exposeEvent(QExposeEvent* event) override;

private:
    class Renderer;

    void draw();

    std::unique_ptr<Renderer> renderer_;
    Scene scene_;
    Quality quality_ = Quality::Low;
};

} // namespace glacis
