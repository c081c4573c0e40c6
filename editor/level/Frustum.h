#pragma once

#include "editor/core/Camera.h"
#include "editor/level/Skyline.h"

namespace glacis {

/// Tests what a camera can see, and how large it appears on the screen.
class Frustum {
public:
    /// If `ground` is not null, whatever the terrain hides is culled too.
    Frustum(const Camera& camera, const Terrain* ground)
        : skyline_(ground != nullptr && !camera.orthographic &&
                           heightAt(*ground, onMap(camera.eye())).value_or(infinity) < camera.eye().y
                       ? ground
                       : nullptr,
                   camera.eye()),
          eye_(camera.eye()), pixelsPerM_(1 / camera.metresPerPixel(camera.target)),
          depthM_(camera.orthographic ? 0 : camera.distanceM) {
        const glm::dmat4 rows = glm::transpose(camera.viewProjection(Range{1, 2}));
        sides_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
        for (glm::dvec4& side : sides_) {
            side /= glm::length(Vec3(side));
        }
    }

    bool touches(const Vec3& centre, const Vec3& halfSizeM) const {
        return std::ranges::all_of(sides_, [&](const glm::dvec4& side) {
            return glm::dot(Vec3(side), centre) + side.w + glm::dot(glm::abs(Vec3(side)), halfSizeM) >= 0;
        });
    }
    bool touches(const Bounds& bounds) const { return touches(bounds.centre(), bounds.size() / 2.0); }

    bool isHidden(const Bounds& bounds) const { return skyline_.hides(bounds); }

    const Vec3& eye() const { return eye_; }
    double distanceTo(const Bounds& bounds) const { return bounds.gapTo({eye_, eye_}); }
    double pixelsPerM(double distanceM) const {
        return depthM_ > 0 ? pixelsPerM_ * depthM_ / std::max(distanceM, 0.1) : pixelsPerM_;
    }

private:
    mutable Skyline skyline_;
    Vec3 eye_;
    double pixelsPerM_; ///< The scale at the camera's target.
    double depthM_;     ///< The depth of the camera's target, or 0 in an orthographic view.
    std::array<glm::dvec4, 4> sides_{};
};

} // namespace glacis
