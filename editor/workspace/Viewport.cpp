#include "editor/workspace/Viewport.h"

#include <QWheelEvent>

namespace glacis {

Viewport::Viewport(Workspace& workspace) : documents_(workspace.documents), workspace_(workspace) {
    setObjectName("viewport");
    setMouseTracking(true);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setFocusPolicy(Qt::ClickFocus);
    holdTimer_.setInterval(25);
    connect(&holdTimer_, &QTimer::timeout, this, &Viewport::holdStep);
    connect(&documents_, &DocumentManager::viewportStale, this, &Viewport::refresh);
}

void Viewport::refresh() {
    if (!workspace_.isInFront()) {
        present({}, documents_.quality);
        return;
    }
    documents_.front()->fitViewport(sizePx());
    setCursor(input().movesCamera() ? Qt::ClosedHandCursor : cursorShape());
    present(scene(), documents_.quality);
}

bool Viewport::event(QEvent* event) {
    if (!workspace_.isInFront() && (event->isInputEvent() || event->type() == QEvent::Leave)) {
        return false;
    }
    // While flying, W, A, S, D, Q and E steer the camera instead of acting as shortcuts.
    if (event->type() == QEvent::ShortcutOverride && workspace_.isInFront() && input().isFlying()) {
        event->accept();
        return true;
    }
    if (takeGesture(*event)) {
        event->accept();
        return true;
    }
    return SceneView::event(event);
}

bool Viewport::isOnScreenTouch(const QTouchEvent& event) {
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen;
}

std::map<int, Vec2> Viewport::fingersOf(const QTouchEvent& event) {
    std::map<int, Vec2> fingersPx;
    for (const QEventPoint& point : event.points()) {
        if (point.state() != QEventPoint::Released && event.type() != QEvent::TouchCancel) {
            fingersPx[point.id()] = {point.position().x(), point.position().y()};
        }
    }
    return fingersPx;
}

bool Viewport::takeGesture(const QEvent& event) {
    const auto* touch = dynamic_cast<const QTouchEvent*>(&event);
    const auto* native = dynamic_cast<const QNativeGestureEvent*>(&event);
    if (touch != nullptr && isOnScreenTouch(*touch)) {
        if (event.type() == QEvent::TouchCancel) {
            input().cancel();
        }
        input().touch(fingersOf(*touch));
        takeToolResults();
        flyClock_.start();
        holdTimer_.start();
        input().isBusy() ? documents_.invalidateViewport() : documents_.invalidate();
        return true;
    }
    if (native != nullptr && native->gestureType() == Qt::ZoomNativeGesture) {
        input().wheel(notchesForScale(1 + native->value()), pointerOf(*native));
    } else if (native != nullptr && native->gestureType() == Qt::RotateNativeGesture) {
        input().turn(native->value());
    } else {
        return false;
    }
    documents_.invalidateViewport();
    return true;
}

void Viewport::tabletEvent(QTabletEvent* event) {
    penPressure_ = event->buttons().testFlag(Qt::LeftButton) ? std::optional(event->pressure()) : std::nullopt;
    event->ignore();
}

Pointer Viewport::pressedPointer(const QMouseEvent& event) const {
    Pointer pointer = pointerOf(event);
    pointer.pressure = penPressure_.value_or(1);
    return pointer;
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Button> button = buttonOf(*event)) {
        input().press(*button, pressedPointer(*event));
        takeToolResults();
        documents_.invalidateViewport();
        flyClock_.start();
        holdTimer_.start();
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    input().move(pressedPointer(*event));
    takeToolResults();
    if (documents_.front()->history().hasDraft() && panelsFollowDrag()) {
        documents_.invalidate();
    }
    documents_.invalidateViewport();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Button> button = buttonOf(*event)) {
        input().release(*button, pointerOf(*event));
        takeToolResults();
        documents_.invalidate();
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    // Under Wayland a mouse may be called a touchpad too, but only fingers scroll by pixels.
    if (const Pointer pointer = pointerOf(*event);
        event->deviceType() == QInputDevice::DeviceType::TouchPad && !event->pixelDelta().isNull() && !pointer.ctrl) {
        input().swipe({event->pixelDelta().x(), event->pixelDelta().y()}, pointer);
    } else {
        input().wheel(notchesOf(*event), pointer);
    }
    documents_.invalidateViewport();
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    input().leave();
    documents_.invalidateViewport();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    documents_.invalidateViewport();
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        if (!input().cancel()) {
            input().letGo();
        }
        documents_.invalidate();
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
    if (!workspace_.isInFront() || !input().isBusy()) {
        holdTimer_.stop();
        flyKeys_.clear();
        return;
    }
    if (input().hold()) {
        documents_.invalidateViewport();
    }
    const auto axis = [this](int plus, int minus) {
        return static_cast<double>(flyKeys_.count(plus)) - static_cast<double>(flyKeys_.count(minus));
    };
    const double seconds = static_cast<double>(flyClock_.restart()) / 1000;
    if (!flyKeys_.empty()) {
        input().fly({axis(Qt::Key_D, Qt::Key_A), axis(Qt::Key_E, Qt::Key_Q), axis(Qt::Key_W, Qt::Key_S)},
                    seconds * (flyKeys_.contains(Qt::Key_Shift) ? 3 : 1));
        documents_.invalidateViewport();
    }
}

} // namespace glacis
