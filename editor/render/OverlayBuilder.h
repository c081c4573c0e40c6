#pragma once

#include "editor/core/Camera.h"
#include "editor/render/Overlay.h"

#include <functional>

namespace glacis {

/// Draws things in space onto an overlay. Where something hides a line, it is faint and dashed.
class OverlayBuilder {
public:
    /// A line is tested for whether it can be seen about every `stepPx`.
    OverlayBuilder(const Camera& camera, std::function<bool(const Vec3&)> canSee, Overlay& overlay, double stepPx = 5)
        : camera_(camera), canSee_(std::move(canSee)), overlay_(overlay), stepPx_(stepPx) {}

    const Camera& camera() const { return camera_; }
    bool canSee(const Vec3& point) const { return canSee_(point); }
    Overlay& overlay() const { return overlay_; }

    /// What becomes of a line where something is in front of it: dashed, drawn all the same, or left out.
    enum class Depth : std::uint8_t { Tested, OnTop, Hidden };
    void line(const std::vector<Vec3>& points, Rgba colour, double widthPx, Depth depth = Depth::Tested) const;
    void arrowHead(const Vec3& from, const Vec3& tip, Rgba colour, double lengthPx = 12) const;
    void circle(const Vec3& centre, const Vec3& normal, double radiusM, Rgba colour, Depth depth,
                double widthPx = 1.5) const;
    /// Fills the faces of a box that look toward the camera, each shaded differently so that it looks solid.
    void faces(const Transform& placement, const Bounds& bounds, Rgba colour) const;
    void box(const Transform& placement, const Bounds& bounds, Rgba colour, double widthPx) const;

private:
    const Camera& camera_;
    std::function<bool(const Vec3&)> canSee_;
    Overlay& overlay_;
    double stepPx_;
};

} // namespace glacis
