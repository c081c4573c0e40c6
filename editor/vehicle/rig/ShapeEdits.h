#pragma once

#include "sim/core/Result.h"
#include "sim/model/Vehicle.h"

// Each function here scans the whole mesh, and is too slow for the UI thread.
namespace glacis {

/// Scales the model about the origin, with its pivots, boxes, suspension points and shots. Marks and plate thicknesses
/// do not change. Specs that were still at their defaults follow the new size.
Result<> scaleVehicle(Vehicle& vehicle, double factor);
Result<> scaleToHullLength(Vehicle& vehicle, double lengthM);
double hullLengthM(const Vehicle& vehicle);

/// Gives the source other axes, stands the model on the ground again, and finds the rig anew.
Result<> reorientVehicle(Vehicle& vehicle, Axis up, Axis forward);
Result<> turnVehicleRound(Vehicle& vehicle);

/// Replaces the parts, the track boxes and the suspension points with what is found by shape. The marks stay.
Result<> findRigAgain(Vehicle& vehicle);

/// Returns the specs that suit the vehicle's size.
Specs defaultSpecs(const Vehicle& vehicle);

/// Moves the triangles that have no area into an ignored part, which keeps every triangle's number.
Result<> ignoreDegenerateTriangles(Vehicle& vehicle);

} // namespace glacis
