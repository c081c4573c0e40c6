#pragma once

#include "editor/render/Scene.h"

#include <QImage>
#include <QWindow>

#include <functional>

namespace glacis {

/// Call before the application object is made.
void prepareRendering();

/// The quality that suits this machine's OpenGL: low for a software renderer. Fails without OpenGL 3.3.
Result<Quality> probeRenderer();

/// Draws scenes. It is all that the rest of the editor sees of the renderer.
/// It takes no input, and draws only when asked, so an idle window costs nothing.
class SceneWindow : public QWindow {
public:
    SceneWindow();
    ~SceneWindow() override;

    /// Draws it now, if the window can be seen.
    void present(Scene scene, Quality quality);
    /// The last scene as it is on the screen, in device pixels. Null if the window cannot be seen.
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
