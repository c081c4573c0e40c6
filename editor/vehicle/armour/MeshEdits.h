#pragma once

#include "sim/model/Vehicle.h"

// The only edits that change the mesh's own triangles. Each copies the mesh, and is too slow for the UI thread.
namespace glacis {

/// Reverses the triangles' winding. The source records which they are, for a re-import.
void flipTriangles(Vehicle& vehicle, TriangleList triangles);

/// A triangle that closes a hole in the armour, and is in no source file.
struct CapTriangle {
    Triangle triangle; ///< In the rest pose.
    PartId part;
    PlateId plate;
};

/// Triangulates a loop of points, keeping its winding. The loop need not be flat or convex.
std::vector<Triangle> spanLoop(std::vector<Vec3> loop);

/// Appends the caps after all other triangles, so that no triangle's number changes.
void addCaps(Vehicle& vehicle, const std::vector<CapTriangle>& caps);
/// Removes the caps among `triangles`, which must be sorted. Fails if there are none.
Result<> removeCaps(Vehicle& vehicle, const TriangleList& triangles);
/// Removes all the caps, and returns them.
std::vector<CapTriangle> takeCaps(Vehicle& vehicle);

/// The numbers in a sorted list that are less than `count`, or null if there are none.
std::shared_ptr<const TriangleList> below(const std::shared_ptr<const TriangleList>& triangles, TriangleNumber count);

} // namespace glacis
