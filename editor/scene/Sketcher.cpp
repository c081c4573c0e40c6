#include "editor/scene/Sketcher.h"

#include <cmath>

namespace glacis {

void Sketcher::line(const std::vector<Vec3>& points, Rgba colour, double widthPx, Depth depth) const {
    constexpr double stepPx = 5;
    Overlay::Line run;
    const auto endRun = [&] {
        if (run.points.size() > 1) {
            run.colour = run.dashed ? withAlpha(colour, 150) : colour;
            run.widthPx = run.dashed ? std::max(1.0, widthPx * 0.7) : widthPx;
            run.outlined = !run.dashed && widthPx > 1.4;
            overlay_.add(run);
        }
        run.points.clear();
    };
    const double stepM = camera().metresPerPixel(camera().target) * stepPx;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const auto steps =
            static_cast<int>(std::clamp(std::ceil(glm::distance(points[i], points[i + 1]) / stepM), 1.0, 120.0));
        for (int step = 0; step < steps; ++step) {
            const auto along = [&](double offset) {
                return glm::mix(points[i], points[i + 1], (step + offset) / steps);
            };
            const std::optional<Vec2> from = camera().project(along(0));
            const std::optional<Vec2> to = camera().project(along(1));
            const bool hidden = depth == Depth::Tested && !bench_.canSee(along(0.5));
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

void Sketcher::arrowHead(const Vec3& from, const Vec3& tip, Rgba colour) const {
    const std::optional<Vec2> fromPx = camera().project(from);
    const std::optional<Vec2> tipPx = camera().project(tip);
    if (fromPx && tipPx && glm::distance(*fromPx, *tipPx) > 14) {
        overlay_.addArrowHead(*fromPx, *tipPx, colour);
    }
}

void Sketcher::circle(const Vec3& centre, const Vec3& normal, double radiusM, Rgba colour, Depth depth) const {
    std::vector<Vec3> points;
    for (int angleDeg = 0; angleDeg <= 360; angleDeg += 6) {
        points.push_back(centre + rotationAbout(normal, angleDeg) * perpendicular(normal) * radiusM);
    }
    line(points, colour, 1.5, depth);
}

void Sketcher::box(const Transform& placement, const Bounds& bounds, Rgba colour, double widthPx) const {
    const std::array<Vec3, 8> corners = bounds.corners();
    for (unsigned corner = 0; corner < corners.size(); ++corner) {
        for (const unsigned axisBit : {1U, 2U, 4U}) {
            if ((corner & axisBit) == 0) {
                line({placement.point(corners[corner]), placement.point(corners[corner | axisBit])}, colour, widthPx);
            }
        }
    }
}

} // namespace glacis
