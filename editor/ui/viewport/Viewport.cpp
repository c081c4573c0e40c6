#include "editor/ui/viewport/Viewport.h"

#include <QWheelEvent>

namespace glacis {

Viewport::Viewport(Desk& desk, DocumentKind kind) : desk_(desk), kind_(kind) {
    setObjectName("viewport");
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    holdTimer_.setInterval(25);
    connect(&holdTimer_, &QTimer::timeout, this, &Viewport::holdStep);
    connect(&desk, &Desk::viewportStale, this, &Viewport::refresh);
}

void Viewport::refresh() {
    if (!desk_.shows(kind_)) {
        present({}, desk_.quality);
        return;
    }
    desk_.front()->fitViewport(sizePx());
    setCursor(input().movesCamera() ? Qt::ClosedHandCursor : cursorShape());
    present(scene(), desk_.quality);
}

bool Viewport::event(QEvent* event) {
    if (!desk_.shows(kind_) && (event->isInputEvent() || event->type() == QEvent::Leave)) {
        return false;
    }
    // While flying, W, A, S, D, Q and E steer, and are no shortcuts.
    if (event->type() == QEvent::ShortcutOverride && desk_.shows(kind_) && input().isFlying()) {
        event->accept();
        return true;
    }
    return SceneView::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Button> button = buttonOf(*event)) {
        input().press(*button, pointerOf(*event));
        heedTool();
        desk_.touchViewport();
        flyClock_.start();
        holdTimer_.start();
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    input().move(pointerOf(*event));
    heedTool();
    if (desk_.front()->history().hasDraft() && panelsFollowDrag()) {
        desk_.touch();
    }
    desk_.touchViewport();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Button> button = buttonOf(*event)) {
        input().release(*button, pointerOf(*event));
        heedTool();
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
            input().letGo();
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

void Viewport::holdStep() {
    if (!desk_.shows(kind_) || !input().isBusy()) {
        holdTimer_.stop();
        flyKeys_.clear();
        return;
    }
    if (input().hold()) {
        desk_.touchViewport();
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
