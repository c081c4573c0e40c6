#pragma once

#include "editor/vehicle/selection/Sides.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Adds a plate that has no id, and otherwise replaces the one that has its id.
Result<PlateId> putPlate(Vehicle& vehicle, Plate plate);
/// Adds a plate with a name of its own, and no triangles.
PlateId addBlankPlate(Vehicle& vehicle, double thicknessMm);
/// The plate's triangles become unmarked.
void removePlate(Vehicle& vehicle, PlateId plate);

/// Takes the triangles out of whatever plates they were in. With no plate, it erases their marks.
void markTriangles(Vehicle& vehicle, const TriangleList& triangles, PlateId plate);

/// Gives each triangle the main plate that lies nearest to it and faces most like it. Too slow for the UI thread.
Result<> markLikeNeighbours(Vehicle& vehicle, const TriangleList& triangles);
/// Moves the triangles from their main plates to spaced ones of the same figures, which are added if need be.
Result<> makeSpaced(Vehicle& vehicle, const TriangleList& triangles);

/// Gives the triangles on one side of the hull and of each turret the marks of those opposite them.
Result<> mirrorMarks(Vehicle& vehicle, Side from);

} // namespace glacis
