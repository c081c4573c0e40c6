#pragma once

#include "editor/vehicle/VehicleTool.h"

namespace glacis {

/// What one dab of the brush covers: the triangles within its radius that face the viewer, and that can be seen or
/// are joined to the one under its centre. So it gets in under small fittings, and not through a skirt or a wall.
TriangleList brushTriangles(const VehicleSession& session, const SurfaceHit& hit, double radiusM);

void hoverMark(VehicleToolContext& context, const Pointer& pointer);
std::unique_ptr<Gesture> pressMark(VehicleToolContext& context, const Pointer& pointer);
void clickPickPlate(VehicleToolContext& context, const Pointer& pointer);

/// Adds a plate, and makes it the active and the selected one.
Result<> addActivePlate(VehicleSession& session, double thicknessMm);
/// Marks all of the selected part or meshes with the active plate.
Result<> markSelection(VehicleSession& session, Mirroring mirroring = Mirroring::Off);

} // namespace glacis
