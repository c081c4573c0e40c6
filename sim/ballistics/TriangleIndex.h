#pragma once

#include "sim/model/Model.h"

#include <functional>

struct RTCSceneTy;

namespace glacis {

struct TriangleCrossing {
    TriangleNumber triangle = 0;
    double distanceM = 0;
    Vec3 normal{0}; ///< Of the triangle's front.
};

/// Finds the triangles of a mesh, as modelled, that lie on a ray or near a point. Safe to share between threads.
///
/// Embree works in single precision, where a ray at a shared corner can miss every triangle round it. So it is
/// given triangles that are slightly too large, and each one that it finds is tested again in double precision.
class TriangleIndex {
public:
    explicit TriangleIndex(std::shared_ptr<const Model> model);
    ~TriangleIndex();
    TriangleIndex(const TriangleIndex&) = delete;
    TriangleIndex& operator=(const TriangleIndex&) = delete;

    enum class Search : std::uint8_t { Everywhere, OnlyNearer };
    /// Called with crossings in no order. It returns where to look for more.
    using Visitor = std::function<Search(const TriangleCrossing&)>;

    /// Returns whether a triangle is worth the exact test.
    using Filter = std::function<bool(TriangleNumber)>;

    /// It may also visit crossings that lie a little beyond `toM`.
    void visitCrossings(const Ray& ray, double fromM, const Filter& isWanted, const Visitor& visit,
                        double toM = infinity) const;
    /// The test that each candidate is given.
    std::optional<TriangleCrossing> crossingOf(const Ray& ray, double fromM, TriangleNumber number) const;
    /// Every triangle that reaches into the sphere, and some that are close to it.
    TriangleList near(const Vec3& centre, double radiusM) const;

    /// Called with a triangle. It returns how far from the point it is still worth looking.
    using NearVisitor = std::function<double(TriangleNumber)>;
    /// Visits the triangles within the radius, more or less nearest first.
    void visitNear(const Vec3& centre, double radiusM, const NearVisitor& visit) const;

    const Bounds& bounds() const { return bounds_; }

private:
    std::shared_ptr<const Model> model_;
    Bounds bounds_;
    double marginM_;
    double edgeToleranceM_;
    RTCSceneTy* scene_;
};

} // namespace glacis
