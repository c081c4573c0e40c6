#pragma once

#include "editor/vehicle/selection/Sides.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Adds the plate if it has no id. Otherwise replaces the plate with the same id.
Result<PlateId> putPlate(Vehicle& vehicle, Plate plate);
/// Adds a plate with a unique name and no triangles.
PlateId addBlankPlate(Vehicle& vehicle, double thicknessMm);
/// The plate's triangles become unmarked.
void removePlate(Vehicle& vehicle, PlateId plate);

/// Moves the triangles into `plate`. If `plate` is null, their marks are erased.
void markTriangles(Vehicle& vehicle, const TriangleList& triangles, PlateId plate);

/// Gives each triangle the main plate that lies nearest to it and faces most like it. Too slow for the UI thread.
Result<> markLikeNeighbours(Vehicle& vehicle, const TriangleList& triangles);
/// Moves the triangles from their main plates to spaced plates with the same properties, adding those if necessary.
Result<> makeSpaced(Vehicle& vehicle, const TriangleList& triangles);

/// Gives the triangles on one side of the hull and of each turret the marks of those opposite them.
Result<> mirrorMarks(Vehicle& vehicle, Side from);

} // namespace glacis
