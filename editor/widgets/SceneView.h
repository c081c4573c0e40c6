#pragma once

#include "editor/core/PointerInput.h"
#include "editor/render/qt3d/SceneWindow.h"

#include <QWidget>

class QSinglePointEvent;

namespace glacis {

/// A widget that shows scenes. Its embedded window is transparent to input, so events arrive here as at any widget.
class SceneView : public QWidget {
public:
    SceneView();

    Vec2 sizePx() const { return {std::max(width(), 1), std::max(height(), 1)}; }
    QImage capture() { return window_->capture(); }
    bool isOnScreen() const { return window_->isExposed(); }
    void present(Scene scene, Quality quality) { window_->present(std::move(scene), quality); }

protected:
    static Pointer pointerOf(const QSinglePointEvent& event);
    static std::optional<Button> buttonOf(const QSinglePointEvent& event);
    static double notchesOf(const QWheelEvent& event);

private:
    SceneWindow* window_;
};

} // namespace glacis
