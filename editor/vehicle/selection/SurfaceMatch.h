#pragma once

#include "sim/ballistics/TriangleIndex.h"
#include "sim/model/MeshTopology.h"
#include "sim/model/Vehicle.h"

namespace glacis {

struct SurfaceMatch {
    TriangleNumber triangle = 0;
    double distanceM = infinity; ///< Measured from the centre of the query triangle.

    bool found() const { return distanceM != infinity; }
};

/// Matches the triangles of one mesh to the corresponding surfaces of a vehicle.
class SurfaceMatcher {
public:
    using Filter = std::function<bool(TriangleNumber)>;

    /// Only the vehicle's triangles that pass the filter are considered. `index` must be of the vehicle's mesh.
    SurfaceMatcher(const Vehicle& vehicle, const TriangleIndex& index, Filter filter);

    /// How far a surface may have been nudged and still be the same one: a hundredth of the vehicle's length.
    double toleranceM() const { return toleranceM_; }

    /// Returns the surface nearest to each triangle's centre, if that is within reach. If two are about as near, as the
    /// faces of a thin plate are, the one that faces the same way wins.
    std::vector<SurfaceMatch> match(const Model& model, const TriangleList& triangles, double reachM) const;

    /// An island whose bounding box closely matches an old island's is matched with that island alone. A wheel that was
    /// nudged into the hull then stays a wheel.
    void keepToIslands(const Model& model, const TriangleList& triangles, std::vector<SurfaceMatch>& matches) const;

private:
    SurfaceMatch matchOne(const Model& model, TriangleNumber number, double reachM, const Filter& filter) const;

    const Vehicle& vehicle_;
    const TriangleIndex& index_;
    Filter filter_;
    double toleranceM_;
};

/// Returns each triangle's part: that of the surface it matched, or the root if it matched none. An island that lies
/// mostly on one part goes wholly to that part, except for triangles that have not moved at all.
std::vector<PartId> partsOfMatches(const Vehicle& matched, const Mesh& mesh, const TriangleList& triangles,
                                   const std::vector<SurfaceMatch>& matches);

/// Returns the triangles that mirror these across the middle of the hull or of their turret. The two sides need not be
/// triangulated alike.
TriangleList mirroredTriangles(const Vehicle& vehicle, const TriangleIndex& index, TriangleList triangles);

} // namespace glacis
