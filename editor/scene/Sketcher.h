#pragma once

#include "editor/scene/Overlay.h"
#include "editor/view/Workbench.h"

namespace glacis {

/// Draws things in space onto an overlay. Where the vehicle hides a line, it is faint and dashed.
class Sketcher {
public:
    Sketcher(const Workbench& bench, Overlay& overlay) : bench_(bench), overlay_(overlay) {}

    const Camera& camera() const { return bench_.view.camera; }
    Overlay& overlay() const { return overlay_; }

    enum class Depth : std::uint8_t { Tested, OnTop };
    void line(const std::vector<Vec3>& points, Rgba colour, double widthPx, Depth depth = Depth::Tested) const;
    void arrowHead(const Vec3& from, const Vec3& tip, Rgba colour, double lengthPx = 12) const;
    void circle(const Vec3& centre, const Vec3& normal, double radiusM, Rgba colour, Depth depth,
                double widthPx = 1.5) const;
    /// Those of a box that look toward the camera, lit a little differently so that it reads as a solid.
    void faces(const Transform& placement, const Bounds& bounds, Rgba colour) const;
    void box(const Transform& placement, const Bounds& bounds, Rgba colour, double widthPx) const;

private:
    const Workbench& bench_;
    Overlay& overlay_;
};

} // namespace glacis
