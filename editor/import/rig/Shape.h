#pragma once

#include "sim/model/MeshTopology.h"

/// Finds a vehicle's axes and parts in its model. Every threshold here is a share of the model's own size, so the
/// unit makes no difference.
namespace glacis::rig {

/// A connected set of triangles, such as a wheel, a hatch or a turret's shell.
struct Island {
    TriangleList triangles;
    Bounds bounds;
    double area = 0;
    double levelArea = 0; ///< The area as seen from above, with every layer counted.
    Vec3 centroid{0};
    double outwardness = 0;    ///< From 1 if every triangle faces away from the island's middle, to -1.
    std::vector<Vec3> samples; ///< Surface points, spread evenly by area. Never empty.

    double areaPerSample() const { return area / static_cast<double>(samples.size()); }
};

/// Some of a model's islands, seen in some orientation.
class Shape {
public:
    /// Only `cutAtJoins` needs the topology.
    Shape(const Model& model, const MeshTopology* topology, const Mat3& rotation, std::vector<TriangleList> islands);

    const Model& model() const { return *model_; }
    const MeshTopology* topology() const { return topology_; }
    const Mat3& rotation() const { return rotation_; }
    const std::vector<Island>& islands() const { return islands_; }
    const Bounds& bounds() const { return bounds_; }
    double area() const { return area_; }
    Triangle triangle(TriangleNumber number) const;
    NodeNumber nodeOf(TriangleNumber number) const { return model_->mesh.pieceOf(number).node; }

    template <typename Visit>
    void forEachCorner(const TriangleList& triangles, Visit visit) const {
        for (const TriangleNumber number : triangles) {
            for (int corner = 0; corner < 3; ++corner) {
                visit(rotation_ * Vec3(model_->mesh.positions[model_->mesh.triangles[number][corner]]));
            }
        }
    }
    /// Calls `visit(point, area)` for each sample of each island.
    template <typename Visit>
    void forEachSample(Visit visit) const {
        for (const Island& island : islands_) {
            const double area = island.areaPerSample();
            for (const Vec3& sample : island.samples) {
                visit(sample, area);
            }
        }
    }
    /// Returns the triangles' bounding box along the axes that are the columns of `frame`.
    Bounds boundsOf(const TriangleList& triangles, const Mat3& frame = Mat3(1)) const;
    /// Returns the bounding box without the outer 1% of the area on each side, which drops aerials and barrels.
    Bounds bulk() const;

    Shape turnedTo(const Mat3& rotation) const;
    Shape without(const TriangleList& triangles) const;
    /// Returns a copy in which these triangles leave their islands and form a new one.
    Shape withIsland(const TriangleList& triangles) const;
    /// Returns a copy with the large islands cut at each concave edge and at each border between nodes, which is where
    /// separate objects were welded together.
    Shape cutAtJoins() const;

private:
    Island measure(TriangleList triangles) const;
    void sample(Island& island) const;
    void takeStock();

    const Model* model_;
    const MeshTopology* topology_;
    Mat3 rotation_;
    std::vector<Island> islands_;
    Bounds bounds_;
    double area_ = 0;
    double areaPerSample_ = 0;
};

std::vector<TriangleList> islandsOf(const MeshTopology& topology, const TriangleList& triangles);

inline void append(TriangleList& to, const TriangleList& more) {
    to.insert(to.end(), more.begin(), more.end());
}

/// Returns an island's radius if it looks round along the axis (0, 1 or 2). A hexagon counts, but a square does not.
std::optional<double> discRadius(const Shape& shape, const Island& island, int axis);

} // namespace glacis::rig
