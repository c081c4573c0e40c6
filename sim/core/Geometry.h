#pragma once

#include "sim/core/Limits.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <span>

namespace glacis {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Mat3 = glm::dmat3;
using Mat4 = glm::dmat4;

constexpr double standardGravityMps2 = 9.80665;
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr Vec3 axisX{1, 0, 0};
constexpr Vec3 axisY{0, 1, 0};
constexpr Vec3 axisZ{0, 0, 1};

struct Ray {
    Vec3 origin{0};
    Vec3 direction = axisZ; ///< Of unit length.

    Vec3 at(double distanceM) const { return origin + direction * distanceM; }
    bool operator==(const Ray&) const = default;
};

/// The ray along a direction of any length, or nothing if the direction is zero or not finite.
std::optional<Ray> rayAlong(const Vec3& origin, const Vec3& direction);

/// A rotation followed by a translation.
struct Transform {
    Mat3 rotation{1};
    Vec3 translation{0};

    static Transform about(const Vec3& pivot, const Vec3& axis, double angleDeg);

    Vec3 point(const Vec3& p) const { return rotation * p + translation; }
    Ray ray(const Ray& r) const { return {point(r.origin), rotation * r.direction}; }
    Transform inverse() const;
    Mat4 matrix() const;
    /// Applies `inner` first.
    Transform operator*(const Transform& inner) const { return {rotation * inner.rotation, point(inner.translation)}; }
    bool operator==(const Transform&) const = default;
};

Mat3 rotationAbout(const Vec3& axis, double angleDeg);
/// Converts between a rotation and its angles about x, then y, then z.
Mat3 rotationOfAngles(const Vec3& anglesDeg);
Vec3 anglesOfRotation(const Mat3& rotation);

inline Vec3 transformed(const Mat4& matrix, const Vec3& point) {
    return matrix * glm::dvec4(point, 1);
}

struct Bounds {
    Vec3 min{infinity};
    Vec3 max{-infinity};

    void add(const Vec3& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    bool empty() const { return min.x > max.x; }
    Vec3 size() const { return empty() ? Vec3(0) : max - min; }
    Vec3 centre() const { return empty() ? Vec3(0) : (min + max) / 2.0; }
    double radius() const { return glm::length(size()) / 2; }
    Bounds grown(double margin) const { return {min - margin, max + margin}; }
    bool contains(const Vec3& point) const { return glm::clamp(point, min, max) == point && !empty(); }
    bool contains(const Bounds& other) const { return contains(other.min) && contains(other.max); }
    /// 0 where they touch or overlap.
    double gapTo(const Bounds& other) const {
        return glm::length(glm::max(glm::max(min - other.max, other.min - max), 0.0));
    }
    /// Bits 0, 1 and 2 of a corner's index choose the high side of x, y and z.
    std::array<Vec3, 8> corners() const;
    std::array<std::pair<Vec3, Vec3>, 12> edges() const;
    Bounds transformed(const Mat4& matrix) const;
    bool operator==(const Bounds&) const = default;
};

/// The stretch of a ray's whole line that lies within some bounds.
struct Passage {
    double enterM = 0;
    double leaveM = 0;
    Vec3 enterNormal{0};
};

inline std::optional<Passage> passageThrough(const Bounds& bounds, const Ray& ray) {
    if (bounds.empty()) {
        return std::nullopt;
    }
    Passage passage{-infinity, infinity};
    int enterAxis = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const double step = ray.direction[axis];
        const double toMin = bounds.min[axis] - ray.origin[axis];
        const double toMax = bounds.max[axis] - ray.origin[axis];
        if (std::abs(step) < 1e-300) {
            if (toMin > 0 || toMax < 0) {
                return std::nullopt;
            }
            continue;
        }
        const double perM = 1 / step;
        const double enterM = (step > 0 ? toMin : toMax) * perM;
        if (enterM > passage.enterM) {
            passage.enterM = enterM;
            enterAxis = axis;
        }
        passage.leaveM = std::min(passage.leaveM, (step > 0 ? toMax : toMin) * perM);
    }
    passage.enterNormal = std::array{axisX, axisY, axisZ}[static_cast<std::size_t>(enterAxis)] *
                          (ray.direction[enterAxis] > 0 ? -1.0 : 1.0);
    return passage.enterM <= passage.leaveM ? std::optional(passage) : std::nullopt;
}

/// The front is the side from which a, b and c run anticlockwise.
struct Triangle {
    Vec3 a{0};
    Vec3 b{0};
    Vec3 c{0};

    Vec3 centre() const { return (a + b + c) / 3.0; }
    double area() const { return glm::length(glm::cross(b - a, c - a)) / 2; }
    /// A unit vector, or zero if the triangle has no area.
    Vec3 normal() const {
        const Vec3 across = glm::cross(b - a, c - a);
        const double length = glm::length(across);
        return length > 0 ? across / length : Vec3(0);
    }
    Vec3 closestPoint(const Vec3& point) const;
    /// Successive indices give points that spread evenly over the triangle.
    Vec3 spreadPoint(std::size_t index) const;
    bool operator==(const Triangle&) const = default;
};

Vec3 closestOnSegment(const Vec3& point, const Vec3& from, const Vec3& to);
/// The normal of a closed loop of points that run anticlockwise, with the loop's area as its length.
Vec3 areaVectorOf(std::span<const Vec3> loop);
/// Tests a point by the even-odd rule, so the outline may cross itself.
bool encloses(std::span<const Vec2> outline, const Vec2& point);
/// The same angle, from -180 to 180.
inline double wrappedDeg(double angleDeg) {
    return std::abs(angleDeg) <= 180 ? angleDeg : std::remainder(angleDeg, 360);
}

double angleBetweenDeg(const Vec3& a, const Vec3& b);
/// The unit vector toward an azimuth (0 ahead, 90 to the vehicle's right) and an elevation, and back.
Vec3 towardBearing(double azimuthDeg, double elevationDeg);
double azimuthOf(const Vec3& direction);
double elevationOf(const Vec3& direction);
/// Some unit vector at right angles to the given one.
Vec3 perpendicular(const Vec3& direction);
/// How far along the ray a plane lies, if it lies ahead.
std::optional<double> distanceToPlane(const Ray& ray, const Vec3& planePoint, const Vec3& planeNormal);

/// False for a point that is not finite, or is further out than any document allows.
inline bool isInSpace(const Vec3& p) {
    return limits::coordinateM.contains(p.x) && limits::coordinateM.contains(p.y) && limits::coordinateM.contains(p.z);
}

inline double smallest(const Vec3& v) {
    return glm::min(v.x, glm::min(v.y, v.z));
}

inline double largest(const Vec3& v) {
    return glm::max(v.x, glm::max(v.y, v.z));
}

inline double median(const Vec3& v) {
    return v.x + v.y + v.z - smallest(v) - largest(v);
}

/// Rounds to the millimetre, and turns -0 into 0.
inline Vec3 tidied(const Vec3& metres) {
    return glm::round(metres * 1000.0) / 1000.0 + 0.0;
}

} // namespace glacis
