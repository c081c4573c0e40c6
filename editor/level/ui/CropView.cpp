#include "editor/level/ui/CropView.h"

#include "editor/widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace glacis {

CropView::CropView(std::function<void(const Crop&)> cropped) : cropped_(std::move(cropped)) {
    setObjectName("cropView");
    setMouseTracking(true);
}

void CropView::setPicture(QImage picture) {
    picture_ = std::move(picture);
    update();
}

void CropView::setCrop(const Vec2& wholeM, const Crop& crop) {
    wholeM_ = wholeM;
    crop_ = crop;
    update();
}

double CropView::pixelsPerM() const {
    return std::min(width() / wholeM_.x, height() / wholeM_.y) * zoom_;
}

QPointF CropView::pixelOf(const Vec2& pointM) const {
    const Vec2 offset = (pointM - middle_ * wholeM_) * pixelsPerM();
    return QRectF(rect()).center() + QPointF(offset.x, offset.y);
}

Vec2 CropView::pointAt(const QPointF& pixel) const {
    const QPointF offset = pixel - QRectF(rect()).center();
    return glm::clamp(middle_ * wholeM_ + Vec2(offset.x(), offset.y()) / pixelsPerM(), Vec2(0), wholeM_);
}

bool CropView::grabsCrop(const QPointF& pixel) const {
    const QRectF box(pixelOf(crop_.cornerM), pixelOf(crop_.cornerM + crop_.sizeM));
    return glm::any(glm::lessThan(crop_.sizeM, wholeM_ * 0.95)) && box.adjusted(-6, -6, 6, 6).contains(pixel);
}

void CropView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), palette().base());
    const QRectF whole(pixelOf(Vec2(0)), pixelOf(wholeM_));
    const QRectF box(pixelOf(crop_.cornerM), pixelOf(crop_.cornerM + crop_.sizeM));
    painter.drawImage(whole, picture_);
    painter.setClipRegion(QRegion(whole.toAlignedRect()) - box.toRect());
    painter.fillRect(whole, QColor(0, 0, 0, 70));
    painter.setClipping(false);
    for (const auto& [colour, widthPx] : {std::pair(QColor(Qt::black), 4), {toQColor(colours::accent), 2}}) {
        painter.setPen(QPen(colour, widthPx));
        painter.drawRect(box.intersected(QRectF(rect()).adjusted(1, 1, -1, -1)));
    }
}

void CropView::mousePressEvent(QMouseEvent* event) {
    pressedM_ = pointAt(event->position());
    grabbed_ = grabsCrop(event->position()) ? std::optional(crop_) : std::nullopt;
}

void CropView::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 atM = pointAt(event->position());
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        setCursor(grabsCrop(event->position()) ? Qt::SizeAllCursor : Qt::CrossCursor);
    } else if (grabbed_) {
        cropped_({glm::round(grabbed_->cornerM + atM - pressedM_), grabbed_->sizeM});
    } else if (const Vec2 sizeM = glm::abs(atM - pressedM_); std::min(sizeM.x, sizeM.y) * pixelsPerM() > 3) {
        cropped_({glm::round(glm::min(atM, pressedM_)), glm::round(sizeM)});
    }
}

void CropView::wheelEvent(QWheelEvent* event) {
    const Vec2 under = pointAt(event->position()) / wholeM_;
    const double before =
        std::exchange(zoom_, std::clamp(zoom_ * std::pow(1.3, event->angleDelta().y() / 120.0), 1.0, 16.0));
    middle_ = glm::clamp(under + (middle_ - under) * before / zoom_, 0.5 / zoom_, 1 - 0.5 / zoom_);
    update();
}

} // namespace glacis
