#include "editor/render/qt3d/OverlayPainter.h"

#include <QPainter>

namespace glacis {
namespace {

QPointF pointOf(const Vec2& point) {
    return {point.x, point.y};
}

QPolygonF polygonOf(const std::vector<Vec2>& points) {
    QPolygonF polygon;
    for (const Vec2& point : points) {
        polygon.append(pointOf(point));
    }
    return polygon;
}

struct ShapePainter {
    QPainter& painter;
    QSizeF size;

    void use(Rgba fill, Rgba edge) const {
        painter.setBrush(toQColor(fill));
        painter.setPen(edge.a == 0 ? QPen(Qt::NoPen)
                                   : QPen(toQColor(edge), 1, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    }

    void operator()(const Overlay::Line& line) const {
        const QPolygonF points = polygonOf(line.points);
        if (line.outlined) {
            painter.setPen(QPen(QColor(0, 0, 0, 110), line.widthPx + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(points);
        }
        painter.setPen(QPen(toQColor(line.colour), line.widthPx, line.dashed ? Qt::DashLine : Qt::SolidLine,
                            line.dashed ? Qt::FlatCap : Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
    }

    void operator()(const Overlay::Polygon& polygon) const {
        use(polygon.fill, polygon.edge);
        painter.drawPolygon(polygonOf(polygon.points));
    }

    void operator()(const Overlay::Disc& disc) const {
        use(disc.fill, disc.edge);
        if (disc.isSoft) {
            QRadialGradient fade(pointOf(disc.centre), disc.radiusPx);
            fade.setStops({{0.3, toQColor(disc.fill)}, {1, toQColor(withAlpha(disc.fill, 0))}});
            painter.setBrush(fade);
        }
        painter.drawEllipse(pointOf(disc.centre), disc.radiusPx, disc.radiusPx);
    }

    void operator()(const Overlay::Panel& panel) const {
        use(colours::backing, colours::none);
        painter.drawRoundedRect(QRectF(panel.corner.x, panel.corner.y, panel.size.x, panel.size.y), 5, 5);
    }

    void operator()(const Overlay::Picture& picture) const {
        const Image& image = *picture.image;
        painter.drawImage(QRectF(pointOf(picture.corner), QSizeF(picture.size.x, picture.size.y)),
                          QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                                 QImage::Format_RGBA8888));
    }

    void operator()(const Overlay::Inset& inset) const {
        painter.save();
        painter.translate(pointOf(inset.corner));
        painter.setClipRect(QRectF(0, 0, inset.size.x, inset.size.y), Qt::IntersectClip);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        paintOverlay(painter, *inset.overlay, {inset.size.x, inset.size.y});
        painter.restore();
    }

    void operator()(const Overlay::Label& label) const {
        QFont font = painter.font();
        font.setPixelSize(label.sizePx);
        font.setWeight(label.bold ? QFont::DemiBold : QFont::Normal);
        painter.setFont(font);
        const QString text = QString::fromStdString(label.text);
        const QSizeF textSize = QFontMetricsF(font).size(0, text);
        const Vec2 padding = label.boxed ? Vec2(7, 4) : Vec2(0);
        const Vec2 whole = Vec2(textSize.width(), textSize.height()) + padding * 2.0;
        Vec2 corner = label.at - whole * label.anchor;
        if (label.boxed) {
            if (!QRectF({}, size).adjusted(-80, -80, 80, 80).contains(pointOf(label.at))) {
                return;
            }
            corner = glm::round(glm::max(glm::min(corner, Vec2(size.width(), size.height()) - whole - 4.0), 4.0));
            (*this)(Overlay::Panel{corner, whole});
        }
        painter.save();
        painter.setTransform(
            {label.shear[0].x, label.shear[0].y, label.shear[1].x, label.shear[1].y, label.at.x, label.at.y}, true);
        painter.setPen(toQColor(label.colour));
        painter.drawText(QRectF(pointOf(corner + padding - label.at), textSize), Qt::TextDontClip, text);
        painter.restore();
    }
};

} // namespace

void paintOverlay(QPainter& painter, const Overlay& overlay, const QSizeF& size) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Overlay::Shape& shape : overlay.shapes) {
        std::visit(ShapePainter{painter, size}, shape);
    }
}

} // namespace glacis
