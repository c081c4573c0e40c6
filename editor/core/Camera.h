#pragma once

#include "sim/core/Geometry.h"

#include <span>

namespace glacis {

/// Looks at a target from a distance. Pixels are logical ones, counted from the viewport's top left.
struct Camera {
    Vec3 target{0, 1, 0};
    double azimuthDeg = -38; ///< Where the camera stands: 0 ahead of the vehicle, 90 to its right.
    double elevationDeg = 14;
    double distanceM = 14;
    bool orthographic = false;
    Vec2 viewportPx{1280, 720};
    double fieldOfViewDeg = 36; ///< From top to bottom.

    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const { return glm::cross(right(), forward()); }
    Vec3 eye() const { return target - forward() * distanceM; }

    Ray rayThrough(const Vec2& pixel) const;
    /// The ray along which the camera sees a point.
    Ray rayToward(const Vec3& point) const;
    /// Nothing for a point behind the camera.
    std::optional<Vec2> project(const Vec3& point) const;
    double metresPerPixel(const Vec3& point) const;
    /// How far a pixel is from the picture of the line through some points.
    double pixelsFromLine(std::span<const Vec3> points, const Vec2& pixel) const;
    /// With its near and far planes fitted round `content`.
    Mat4 viewProjection(const Bounds& content) const;
    Mat4 viewProjection(const Range& depthM) const;

    void orbit(const Vec2& dragPx);
    /// Turns about the eye.
    void look(const Vec2& dragPx);
    /// Keeps `anchor` under the pointer.
    void pan(const Vec2& dragPx, const Vec3& anchor);
    /// Multiplies the distance, and keeps `anchor` where it is on the screen.
    void zoom(double factor, const Vec3& anchor);
    /// Fills the view with the points, from the side that it is on.
    void frame(std::span<const Vec3> points);
    /// Stands on that side of the target.
    void lookFrom(const Vec3& side);

    bool operator==(const Camera&) const = default;
};

/// A camera on its way from one place to another, at a share from 0 to 1.
Camera between(const Camera& from, const Camera& to, double share);

} // namespace glacis
