#include "editor/core/Camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace glacis {
namespace {

double halfFieldTangent(const Camera& camera) {
    return std::tan(glm::radians(camera.fieldOfViewDeg / 2));
}

/// An orthographic view also shows what is behind the eye, so its rays start this many camera distances back.
constexpr double orthographicSetBack = 200;

} // namespace

Vec3 Camera::forward() const {
    return -towardBearing(azimuthDeg, elevationDeg);
}

Vec3 Camera::right() const {
    return towardBearing(azimuthDeg - 90, 0);
}

Ray Camera::rayThrough(const Vec2& pixel) const {
    const Vec2 offset = (pixel - viewportPx / 2.0) * metresPerPixel(target);
    return rayToward(target + right() * offset.x - up() * offset.y);
}

Ray Camera::rayToward(const Vec3& point) const {
    if (orthographic) {
        return {point - forward() * (glm::dot(point - target, forward()) + distanceM * orthographicSetBack), forward()};
    }
    return rayAlong(eye(), point - eye()).value_or(Ray{eye(), forward()});
}

std::optional<Vec2> Camera::project(const Vec3& point) const {
    const double scale = metresPerPixel(point);
    if (scale < metresPerPixel(target) * 1e-3) {
        return std::nullopt;
    }
    return viewportPx / 2.0 + Vec2(glm::dot(point - target, right()), -glm::dot(point - target, up())) / scale;
}

double Camera::metresPerPixel(const Vec3& point) const {
    const double depthM = orthographic ? distanceM : glm::dot(point - eye(), forward());
    return depthM * halfFieldTangent(*this) * 2 / viewportPx.y;
}

double Camera::pixelsFromLine(std::span<const Vec3> points, const Vec2& pixel) const {
    double nearestPx = infinity;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const std::optional<Vec2> from = project(points[i]);
        const std::optional<Vec2> to = project(points[i + 1]);
        if (from && to) {
            nearestPx =
                std::min(nearestPx, glm::distance(closestOnSegment({pixel, 0}, {*from, 0}, {*to, 0}), Vec3(pixel, 0)));
        }
    }
    return nearestPx;
}

Camera between(const Camera& from, const Camera& to, double share) {
    Camera camera = to;
    if (share < 1) {
        camera.target = glm::mix(from.target, to.target, share);
        camera.azimuthDeg = from.azimuthDeg + std::remainder(to.azimuthDeg - from.azimuthDeg, 360) * share;
        camera.elevationDeg = glm::mix(from.elevationDeg, to.elevationDeg, share);
        camera.distanceM = from.distanceM * std::pow(to.distanceM / from.distanceM, share);
    }
    return camera;
}

Mat4 Camera::viewProjection(const Bounds& content) const {
    const double reachM = content.radius() * 1.1 + 1e-3;
    const double depthM = glm::dot(content.centre() - eye(), forward());
    const double farM = std::max(depthM, 0.0) + reachM;
    return viewProjection(orthographic ? Range{depthM - reachM, depthM + reachM}
                                       : Range{std::max(depthM - reachM, farM * 1e-3), farM});
}

Mat4 Camera::viewProjection(const Range& depthM) const {
    const double aspect = viewportPx.x / viewportPx.y;
    const double halfM = distanceM * halfFieldTangent(*this);
    return (orthographic ? glm::ortho(-halfM * aspect, halfM * aspect, -halfM, halfM, depthM.min, depthM.max)
                         : glm::perspective(glm::radians(fieldOfViewDeg), aspect, depthM.min, depthM.max)) *
           glm::lookAt(eye(), target, up());
}

void Camera::orbit(const Vec2& dragPx) {
    constexpr double degreesPerPixel = 0.35;
    azimuthDeg = std::remainder(azimuthDeg + dragPx.x * degreesPerPixel, 360);
    elevationDeg = std::clamp(elevationDeg + dragPx.y * degreesPerPixel, -90.0, 90.0);
}

void Camera::look(const Vec2& dragPx) {
    const Vec3 from = eye();
    orbit(dragPx * 0.5);
    target = from + forward() * distanceM;
}

void Camera::pan(const Vec2& dragPx, const Vec3& anchor) {
    target += (up() * dragPx.y - right() * dragPx.x) * metresPerPixel(anchor);
}

void Camera::zoom(double factor, const Vec3& anchor) {
    const double newDistanceM = std::clamp(distanceM * factor, 1e-3, limits::lengthM.max);
    target = anchor + (target - anchor) * (newDistanceM / distanceM);
    distanceM = newDistanceM;
}

void Camera::frame(std::span<const Vec3> points) {
    constexpr double filledShare = 0.8;
    const Mat3 axes(right(), up(), forward());
    const Vec2 slope = Vec2(viewportPx.x / viewportPx.y, 1) * (halfFieldTangent(*this) * filledShare);
    // Each side plane of the frustum is pushed in until it touches a point.
    Bounds extent;
    Bounds sides;
    for (const Vec3& point : points) {
        const Vec3 seen = point * axes;
        const Vec3 spread(orthographic ? Vec2(0) : slope * seen.z, 0);
        extent.add(seen);
        sides.min = glm::min(sides.min, seen + spread);
        sides.max = glm::max(sides.max, seen - spread);
    }
    if (extent.radius() <= 0) {
        return;
    }
    const Vec2 backM = Vec2(sides.max - sides.min) / (slope * 2.0);
    distanceM = std::max(std::max(backM.x, backM.y) + (orthographic ? 0 : extent.centre().z), extent.radius());
    target = axes * Vec3(Vec2(sides.min + sides.max) / 2.0, extent.centre().z);
}

void Camera::lookFrom(const Vec3& side) {
    azimuthDeg = azimuthOf(side);
    elevationDeg = elevationOf(side);
}

} // namespace glacis
