#pragma once

#include "editor/vehicle/VehicleTool.h"

namespace glacis {

/// Returns the triangles that one dab covers: those within the radius that face the viewer, and are visible or joined
/// to the one under the centre. So the brush reaches under small fittings, but not through a skirt or a wall.
TriangleList brushTriangles(const VehicleSession& session, const SurfaceHit& hit, double radiusM);

void hoverMark(VehicleToolContext& context, const Pointer& pointer);
std::unique_ptr<Gesture> pressMark(VehicleToolContext& context, const Pointer& pointer);
void clickPickPlate(VehicleToolContext& context, const Pointer& pointer);

/// Adds a plate, and makes it the active and the selected one.
Result<> addActivePlate(VehicleSession& session, double thicknessMm);
/// Marks all of the selected part or meshes with the active plate.
Result<> markSelection(VehicleSession& session, Mirroring mirroring = Mirroring::Off);

} // namespace glacis
