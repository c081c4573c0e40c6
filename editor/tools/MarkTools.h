#pragma once

#include "editor/tools/Tool.h"

namespace glacis {

/// What one dab of the brush covers: the triangles within its radius that face the viewer, and that can be seen or
/// are joined to the one under its centre. So it gets in under small fittings, and not through a skirt or a wall.
TriangleList brushTriangles(const Workbench& bench, const SurfaceHit& hit, double radiusM);

void hoverMark(const Workbench& bench, const ToolSettings& settings, const Pointer& pointer, Feedback& feedback);
std::unique_ptr<Gesture> pressMark(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);
void clickPickPlate(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);

/// Adds a plate, and makes it the active and the selected one.
Result<> addActivePlate(Workbench& bench, double thicknessMm);
/// Marks all of the selected part or meshes with the active plate.
Result<> markSelection(Workbench& bench, Mirroring mirroring = Mirroring::Off);

} // namespace glacis
