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
    double fieldOfViewDeg = 36; ///< The vertical field of view.

    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const { return glm::cross(right(), forward()); }
    Vec3 eye() const { return target - forward() * distanceM; }

    Ray rayThrough(const Vec2& pixel) const;
    /// The ray along which the camera sees a point.
    Ray rayToward(const Vec3& point) const;
    /// Returns the point's pixel, or nothing if the point is behind the camera.
    std::optional<Vec2> project(const Vec3& point) const;
    double metresPerPixel(const Vec3& point) const;
    /// Returns the distance from a pixel to the polyline through `points`, as projected onto the screen.
    double pixelsFromLine(std::span<const Vec3> points, const Vec2& pixel) const;
    /// Fits the near and far planes around `content`.
    Mat4 viewProjection(const Bounds& content) const;
    Mat4 viewProjection(const Range& depthM) const;

    void orbit(const Vec2& dragPx);
    /// Turns the camera about its eye.
    void look(const Vec2& dragPx);
    /// Keeps `anchor` under the pointer.
    void pan(const Vec2& dragPx, const Vec3& anchor);
    /// Multiplies the distance, and keeps `anchor` where it is on the screen.
    void zoom(double factor, const Vec3& anchor);
    /// Moves the camera so that the points fill the view, and keeps its direction.
    void frame(std::span<const Vec3> points);
    /// Moves the camera to the given side of the target.
    void lookFrom(const Vec3& side);

    bool operator==(const Camera&) const = default;
};

/// Interpolates between two cameras. `share` runs from 0 to 1.
Camera between(const Camera& from, const Camera& to, double share);

} // namespace glacis
