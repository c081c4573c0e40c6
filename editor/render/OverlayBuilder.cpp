#include "editor/render/OverlayBuilder.h"

#include <cmath>

namespace glacis {

void OverlayBuilder::line(const std::vector<Vec3>& points, Rgba colour, double widthPx, Depth depth) const {

    Overlay::Line run;
    const auto endRun = [&] {
        if (run.points.size() > 1 && (!run.dashed || depth != Depth::Hidden)) {
            run.colour = run.dashed ? withAlpha(colour, 150) : colour;
            run.widthPx = run.dashed ? std::max(1.0, widthPx * 0.7) : widthPx;
            run.outlined = !run.dashed && widthPx > 1.4;
            overlay_.add(run);
        }
        run.points.clear();
    };
    const double stepM = camera().metresPerPixel(camera().target) * stepPx_;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const auto steps =
            static_cast<int>(std::clamp(std::ceil(glm::distance(points[i], points[i + 1]) / stepM), 1.0, 120.0));
        for (int step = 0; step < steps; ++step) {
            const auto along = [&](double offset) {
                return glm::mix(points[i], points[i + 1], (step + offset) / steps);
            };
            const std::optional<Vec2> from = camera().project(along(0));
            const std::optional<Vec2> to = camera().project(along(1));
            const bool hidden = depth != Depth::OnTop && from && to && !canSee(along(0.5));
            if (!from || !to || hidden != run.dashed) {
                endRun();
            }
            run.dashed = hidden;
            if (from && to) {
                // A straight stretch needs only its ends.
                run.points.resize(run.points.size() > 1 && step > 0 ? run.points.size() - 1 : run.points.size());
                if (run.points.empty()) {
                    run.points.push_back(*from);
                }
                run.points.push_back(*to);
            }
        }
    }
    endRun();
}

void OverlayBuilder::arrowHead(const Vec3& from, const Vec3& tip, Rgba colour, double lengthPx) const {
    const std::optional<Vec2> fromPx = camera().project(from);
    const std::optional<Vec2> tipPx = camera().project(tip);
    if (fromPx && tipPx && glm::distance(*fromPx, *tipPx) > 14) {
        overlay_.addArrowHead(*fromPx, *tipPx, colour, lengthPx);
    }
}

void OverlayBuilder::circle(const Vec3& centre, const Vec3& normal, double radiusM, Rgba colour, Depth depth,
                            double widthPx) const {
    std::vector<Vec3> points;
    for (int angleDeg = 0; angleDeg <= 360; angleDeg += 6) {
        points.push_back(centre + rotationAbout(normal, angleDeg) * perpendicular(normal) * radiusM);
    }
    line(points, colour, widthPx, depth);
}

void OverlayBuilder::faces(const Transform& placement, const Bounds& bounds, Rgba colour) const {
    const Mat3 halves(axisX * bounds.size().x / 2.0, axisY * bounds.size().y / 2.0, axisZ * bounds.size().z / 2.0);
    for (int face = 0; face < 6; ++face) {
        const Vec3 outward = halves[face % 3] * (face < 3 ? 1.0 : -1.0);
        const Vec3 centre = placement.point(bounds.centre() + outward);
        const Vec3 u = placement.rotation * halves[(face + 1) % 3];
        const Vec3 v = placement.rotation * halves[(face + 2) % 3];
        constexpr std::array<double, 3> shades{0.8, 1, 0.62};
        Overlay::Polygon polygon{.fill = Rgba(Vec3(colour) * shades[static_cast<std::size_t>(face % 3)], colour.a)};
        for (const Vec3& corner : {centre + u + v, centre + u - v, centre - u - v, centre - u + v}) {
            if (const std::optional<Vec2> at = camera().project(corner)) {
                polygon.points.push_back(*at);
            }
        }
        if (polygon.points.size() == 4 &&
            glm::dot(placement.rotation * outward, camera().rayToward(centre).direction) < 0) {
            overlay_.add(std::move(polygon));
        }
    }
}

void OverlayBuilder::box(const Transform& placement, const Bounds& bounds, Rgba colour, double widthPx) const {
    for (const auto& [from, to] : bounds.edges()) {
        line({placement.point(from), placement.point(to)}, colour, widthPx);
    }
}

} // namespace glacis
