#pragma once

#include "editor/render/Overlay.h"

#include <QColor>
#include <QSizeF>

class QPainter;

namespace glacis {

inline QColor toQColor(Rgba colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}

void paintOverlay(QPainter& painter, const Overlay& overlay, const QSizeF& size);

} // namespace glacis
