#pragma once

#include "sim/model/Vehicle.h"

// The only edits that change the mesh's own triangles. Each copies the mesh, and is too slow for the UI thread.
namespace glacis {

/// Turns their fronts to their backs. The source keeps which they are, for a re-import.
void flipTriangles(Vehicle& vehicle, TriangleList triangles);

/// A triangle that closes a hole in the armour, and is in no source file.
struct CapTriangle {
    Triangle triangle; ///< As modelled.
    PartId part;
    PlateId plate;
};

/// The triangles that span a loop of points, with the loop's winding. It need not be flat or convex.
std::vector<Triangle> spanLoop(std::vector<Vec3> loop);

/// Appends the caps after all other triangles, so that no triangle's number changes.
void addCaps(Vehicle& vehicle, const std::vector<CapTriangle>& caps);
/// Removes those of the triangles, which must be in order, that are caps. Fails if none is.
Result<> removeCaps(Vehicle& vehicle, const TriangleList& triangles);
/// Removes them all.
std::vector<CapTriangle> takeCaps(Vehicle& vehicle);

/// The numbers in a sorted list that are less than `count`, or null if there are none.
std::shared_ptr<const TriangleList> below(const std::shared_ptr<const TriangleList>& triangles, TriangleNumber count);

} // namespace glacis
