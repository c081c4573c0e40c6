#pragma once

#include "sim/ballistics/TriangleIndex.h"
#include "sim/model/MeshTopology.h"
#include "sim/model/Vehicle.h"

namespace glacis {

struct SurfaceMatch {
    TriangleNumber triangle = 0;
    double distanceM = infinity; ///< From the centre of the triangle that was looked for.

    bool found() const { return distanceM != infinity; }
};

/// Finds, for triangles of one mesh, the surface of a vehicle that each stands for.
class SurfaceMatcher {
public:
    using Filter = std::function<bool(TriangleNumber)>;

    /// Only the vehicle's triangles that pass the filter are looked at. The index is of the vehicle's mesh.
    SurfaceMatcher(const Vehicle& vehicle, const TriangleIndex& index, Filter filter);

    /// How far a surface may have been nudged and still be the same one: a hundredth of the vehicle's length.
    double toleranceM() const { return toleranceM_; }

    /// For each triangle, the surface nearest to its centre, if that is within reach. Where two are about as near,
    /// as the faces of a thin plate are, it is the one that faces the same way.
    std::vector<SurfaceMatch> match(const Model& model, const TriangleList& triangles, double reachM) const;

    /// Where an island has an old one of much the same bounds, it is matched with that alone. A wheel that was nudged
    /// into the hull then stays a wheel.
    void keepToIslands(const Model& model, const TriangleList& triangles, std::vector<SurfaceMatch>& matches) const;

private:
    SurfaceMatch matchOne(const Model& model, TriangleNumber number, double reachM, const Filter& filter) const;

    const Vehicle& vehicle_;
    const TriangleIndex& index_;
    Filter filter_;
    double toleranceM_;
};

/// For each triangle, the part of the surface that it matched, or the root where it matched none. An island that
/// lies mostly on one part goes to that part whole, but for its triangles that have not moved at all.
std::vector<PartId> partsOfMatches(const Vehicle& matched, const Mesh& mesh, const TriangleList& triangles,
                                   const std::vector<SurfaceMatch>& matches);

/// The triangles that lie opposite these, across the middle of the hull or of their turret. The two sides need not
/// be cut into triangles alike.
TriangleList mirroredTriangles(const Vehicle& vehicle, const TriangleIndex& index, TriangleList triangles);

} // namespace glacis
