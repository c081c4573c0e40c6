#include "editor/vehicle/ui/import/ImportView.h"

#include <QMouseEvent>

namespace glacis {

ImportView::ImportView() {
    redraw_.setSingleShot(true);
    connect(&redraw_, &QTimer::timeout, this,
            [this] { present(preview_ ? preview_->scene(growth_, shading_, camera_) : Scene{}, quality); });
}

void ImportView::setPreview(std::shared_ptr<ImportPreview> preview, double growth) {
    preview_ = std::move(preview);
    growth_ = growth;
    reframe();
}

void ImportView::setShading(Shading shading) {
    shading_ = shading;
    redraw_.start(0);
}

void ImportView::reframe() {
    camera_.viewportPx = sizePx();
    if (preview_) {
        camera_.frame(preview_->sceneBounds(growth_).corners());
        camera_.distanceM *= 0.88; // The bounding box's corners are empty, so move closer.
    }
    redraw_.start(0);
}

void ImportView::resizeEvent(QResizeEvent* /*event*/) {
    reframe();
}

void ImportView::mousePressEvent(QMouseEvent* event) {
    drag_.emplace(camera_, Button::Middle, pointerOf(*event), camera_.target);
}

void ImportView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        drag_->update(pointerOf(*event));
        redraw_.start(0);
    }
}

void ImportView::wheelEvent(QWheelEvent* event) {
    zoomByNotches(camera_, notchesOf(*event), camera_.target);
    redraw_.start(0);
}

} // namespace glacis
