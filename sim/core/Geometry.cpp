#include "sim/core/Geometry.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace glacis {

std::optional<Ray> rayAlong(const Vec3& origin, const Vec3& direction) {
    // Dividing by the largest component first keeps very long and very short directions from overflowing.
    const double scale = largest(glm::abs(direction));
    if (scale == 0 || glm::any(glm::isnan(direction)) || std::isinf(scale)) {
        return std::nullopt;
    }
    return Ray{origin, glm::normalize(direction / scale)};
}

Mat3 rotationAbout(const Vec3& axis, double angleDeg) {
    return glm::mat3_cast(glm::angleAxis(glm::radians(angleDeg), axis));
}

Mat3 rotationOfAngles(const Vec3& anglesDeg) {
    return rotationAbout(axisZ, anglesDeg.z) * rotationAbout(axisY, anglesDeg.y) * rotationAbout(axisX, anglesDeg.x);
}

Vec3 anglesOfRotation(const Mat3& rotation) {
    const double level = std::hypot(rotation[0].x, rotation[0].y);
    const double y = std::atan2(-rotation[0].z, level);
    // At a quarter turn about y the other two axes coincide, and x takes all of their angle.
    const Vec3 angles =
        level > 1e-9 ? Vec3(std::atan2(rotation[1].z, rotation[2].z), y, std::atan2(rotation[0].y, rotation[0].x))
                     : Vec3(std::atan2(-rotation[2].y, rotation[1].y), y, 0);
    return glm::round(glm::degrees(angles) * 1e6) / 1e6 + 0.0;
}

Transform Transform::about(const Vec3& pivot, const Vec3& axis, double angleDeg) {
    const Mat3 turn = rotationAbout(axis, angleDeg);
    return {turn, pivot - turn * pivot};
}

Transform Transform::inverse() const {
    const Mat3 back = glm::transpose(rotation);
    return {back, -(back * translation)};
}

Mat4 Transform::matrix() const {
    Mat4 result(rotation);
    result[3] = glm::dvec4(translation, 1);
    return result;
}

std::array<Vec3, 8> Bounds::corners() const {
    std::array<Vec3, 8> result{};
    for (unsigned i = 0; i < result.size(); ++i) {
        result[i] = {(i & 1U) != 0 ? max.x : min.x, (i & 2U) != 0 ? max.y : min.y, (i & 4U) != 0 ? max.z : min.z};
    }
    return result;
}

std::array<std::pair<Vec3, Vec3>, 12> Bounds::edges() const {
    const std::array<Vec3, 8> ends = corners();
    std::array<std::pair<Vec3, Vec3>, 12> result{};
    std::size_t count = 0;
    for (unsigned corner = 0; corner < ends.size(); ++corner) {
        for (const unsigned axisBit : {1U, 2U, 4U}) {
            if ((corner & axisBit) == 0) {
                result[count++] = {ends[corner], ends[corner | axisBit]};
            }
        }
    }
    return result;
}

Bounds Bounds::transformed(const Mat4& matrix) const {
    Bounds result;
    if (!empty()) {
        for (const Vec3& corner : corners()) {
            result.add(Vec3(matrix * glm::dvec4(corner, 1)));
        }
    }
    return result;
}

Vec3 Triangle::closestPoint(const Vec3& point) const {
    const Vec3 n = normal();
    const auto within = [&](const Vec3& from, const Vec3& to) {
        return glm::dot(glm::cross(to - from, point - from), n) > 0;
    };
    if (within(a, b) && within(b, c) && within(c, a)) {
        return point - n * glm::dot(point - a, n);
    }
    return std::min(
        {closestOnSegment(point, a, b), closestOnSegment(point, b, c), closestOnSegment(point, c, a)},
        [&](const Vec3& p, const Vec3& q) { return glm::dot(p - point, p - point) < glm::dot(q - point, q - point); });
}

Vec3 closestOnSegment(const Vec3& point, const Vec3& from, const Vec3& to) {
    const Vec3 along = to - from;
    const double lengthSquared = glm::dot(along, along);
    return lengthSquared > 0 ? from + along * std::clamp(glm::dot(point - from, along) / lengthSquared, 0.0, 1.0)
                             : from;
}

bool encloses(std::span<const Vec2> outline, const Vec2& point) {
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2& from = outline[i];
        const Vec2& to = outline[(i + 1) % outline.size()];
        inside ^= (from.y > point.y) != (to.y > point.y) &&
                  point.x < glm::mix(from.x, to.x, (point.y - from.y) / (to.y - from.y));
    }
    return inside;
}

double angleBetweenDeg(const Vec3& a, const Vec3& b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

Vec3 Triangle::spreadPoint(std::size_t index) const {
    // A low-discrepancy sequence over the parallelogram, folded onto the triangle.
    Vec2 at = glm::fract(Vec2(0.7548776662, 0.5698402910) * static_cast<double>(index + 1));
    at = at.x + at.y > 1 ? 1.0 - at : at;
    return a + (b - a) * at.x + (c - a) * at.y;
}

Vec3 areaVectorOf(std::span<const Vec3> loop) {
    Vec3 sum(0);
    for (std::size_t i = 2; i < loop.size(); ++i) {
        sum += glm::cross(loop[i - 1] - loop[0], loop[i] - loop[0]);
    }
    return sum / 2.0;
}

Vec3 towardBearing(double azimuthDeg, double elevationDeg) {
    const double azimuth = glm::radians(azimuthDeg);
    const double elevation = glm::radians(elevationDeg);
    return {-std::sin(azimuth) * std::cos(elevation), std::sin(elevation), std::cos(azimuth) * std::cos(elevation)};
}

double azimuthOf(const Vec3& direction) {
    return glm::degrees(std::atan2(-direction.x + 0.0, direction.z + 0.0));
}

double elevationOf(const Vec3& direction) {
    return 90 - angleBetweenDeg(direction, axisY);
}

Vec3 perpendicular(const Vec3& direction) {
    return glm::normalize(glm::cross(direction, std::abs(direction.y) < 0.9 ? axisY : axisX));
}

std::optional<double> distanceToPlane(const Ray& ray, const Vec3& planePoint, const Vec3& planeNormal) {
    const double distanceM = glm::dot(planePoint - ray.origin, planeNormal) / glm::dot(ray.direction, planeNormal);
    return std::isfinite(distanceM) && distanceM > 0 ? std::optional(distanceM) : std::nullopt;
}

} // namespace glacis
