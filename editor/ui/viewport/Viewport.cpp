#include "editor/ui/viewport/Viewport.h"

#include "editor/scene/WorkbenchScene.h"

#include <QWheelEvent>

namespace glacis {

Viewport::Viewport(Desk& desk) : desk_(desk) {
    setObjectName("viewport");
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    flyTimer_.setInterval(16);
    connect(&flyTimer_, &QTimer::timeout, this, &Viewport::flyStep);
    connect(&desk, &Desk::viewportStale, this, &Viewport::refresh);
}

void Viewport::refresh() {
    OpenVehicle* open = desk_.current().get();
    if (open == nullptr) {
        present({}, desk_.quality);
        return;
    }
    Camera& camera = open->bench.view.camera;
    // Until the user moves the camera, it keeps the vehicle framed as the panels settle round the viewport.
    const bool reframes = camera == open->framedCamera && camera.viewportPx != sizePx();
    camera.viewportPx = sizePx();
    if (reframes) {
        open->bench.frame();
        open->framedCamera = camera;
    }
    setCursor(cursorShape());
    present(workbenchScene(open->bench, desk_.tools, open->input.feedback(), open->drawing,
                           desk_.findings.findingsFor(open->bench, desk_.tools.firing, devicePixelRatio())),
            desk_.quality);
}

Qt::CursorShape Viewport::cursorShape() const {
    const Feedback& feedback = input().feedback();
    if (input().movesCamera()) {
        return Qt::ClosedHandCursor;
    }
    if (feedback.viewCubeSide || feedback.handle || feedback.point || feedback.onGunMarker) {
        return Qt::PointingHandCursor;
    }
    const ToolKind tool = desk_.tools.tool;
    const bool selects =
        tool == ToolKind::Select || tool == ToolKind::Move || tool == ToolKind::Rotate || tool == ToolKind::Resize;
    return feedback.hit && !selects ? Qt::CrossCursor : Qt::ArrowCursor;
}

bool Viewport::event(QEvent* event) {
    if (!desk_.current() && (event->isInputEvent() || event->type() == QEvent::Leave)) {
        return false;
    }
    // While flying, W, A, S, D, Q and E steer, and are no shortcuts.
    if (event->type() == QEvent::ShortcutOverride && input().isFlying()) {
        event->accept();
        return true;
    }
    return SceneView::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Button> button = buttonOf(*event)) {
        input().press(*button, pointerOf(*event));
        desk_.touchViewport();
    }
    if (input().isFlying()) {
        flyClock_.start();
        flyTimer_.start();
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    input().move(pointerOf(*event));
    // The panels follow a dragged pivot or gun. They wait for the end of a stroke, after which they measure the mesh.
    if (desk_.bench()->document.hasDraft() && !desk_.tools.markShape()) {
        desk_.touch();
    }
    desk_.touchViewport();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Button> button = buttonOf(*event)) {
        input().release(*button, pointerOf(*event));
        desk_.touch();
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    input().wheel(notchesOf(*event), pointerOf(*event));
    desk_.touchViewport();
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    input().leave();
    desk_.touchViewport();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    desk_.touchViewport();
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        if (!input().cancel()) {
            desk_.bench()->view.selection = {};
            desk_.bench()->view.shot = {};
            desk_.bench()->view.spotM = {};
        }
        desk_.touch();
    } else if (input().isFlying()) {
        flyKeys_.insert(event->key());
    } else {
        SceneView::keyPressEvent(event);
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        flyKeys_.erase(event->key());
    }
}

void Viewport::flyStep() {
    if (!desk_.current() || !input().isFlying()) {
        flyTimer_.stop();
        flyKeys_.clear();
        return;
    }
    const auto axis = [this](int plus, int minus) {
        return static_cast<double>(flyKeys_.count(plus)) - static_cast<double>(flyKeys_.count(minus));
    };
    const double seconds = static_cast<double>(flyClock_.restart()) / 1000;
    if (!flyKeys_.empty()) {
        input().fly({axis(Qt::Key_D, Qt::Key_A), axis(Qt::Key_E, Qt::Key_Q), axis(Qt::Key_W, Qt::Key_S)},
                    seconds * (flyKeys_.contains(Qt::Key_Shift) ? 3 : 1));
        desk_.touchViewport();
    }
}

} // namespace glacis
