#pragma once

#include "editor/import/heights/TerrainImport.h"

#include <QImage>
#include <QWidget>

namespace glacis {

/// A map with a rectangle on it. A drag draws the rectangle, or moves it if it starts inside. The wheel zooms.
class CropView : public QWidget {
public:
    explicit CropView(std::function<void(const Crop&)> cropped);

    void setPicture(QImage picture);
    void setCrop(const Vec2& wholeM, const Crop& crop);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double pixelsPerM() const;
    QPointF pixelOf(const Vec2& pointM) const;
    Vec2 pointAt(const QPointF& pixel) const;
    bool grabsCrop(const QPointF& pixel) const;

    std::function<void(const Crop&)> cropped_;
    QImage picture_;
    Vec2 wholeM_{1};
    Crop crop_;
    double zoom_ = 1;
    Vec2 middle_{0.5}; ///< The view's centre, as a fraction of the whole map.
    Vec2 pressedM_{0};
    std::optional<Crop> grabbed_;
};

} // namespace glacis
