#pragma once

#include "editor/core/Camera.h"
#include "editor/render/Overlay.h"

#include <functional>

namespace glacis {

/// Projects 3D shapes onto an overlay. Occluded stretches of a line are drawn faint and dashed.
class OverlayBuilder {
public:
    /// A line's visibility is tested about every `stepPx` pixels.
    OverlayBuilder(const Camera& camera, std::function<bool(const Vec3&)> canSee, Overlay& overlay, double stepPx = 5)
        : camera_(camera), canSee_(std::move(canSee)), overlay_(overlay), stepPx_(stepPx) {}

    const Camera& camera() const { return camera_; }
    bool canSee(const Vec3& point) const { return canSee_(point); }
    Overlay& overlay() const { return overlay_; }

    /// How an occluded stretch of a line is drawn: dashed, as if visible, or not at all.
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
