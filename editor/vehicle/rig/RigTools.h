#pragma once

#include "editor/vehicle/VehicleTool.h"

namespace glacis {

/// Puts the selected part's pivot, and a gun's muzzle and rest angles, back where its shape suggests.
Result<> resetPivot(VehicleSession& session);
/// Gives the selected part a role, or makes the selected meshes or triangles a part with that role and selects it.
Result<> giveSelectionRole(VehicleSession& session, Role role);
/// Moves the selected meshes or triangles into a part, or reparents the selected part or box to it.
Result<> moveSelectionTo(VehicleSession& session, PartId part);
/// Deletes the selected part, plate, box or suspension point.
Result<> deleteSelection(VehicleSession& session, Mirroring mirroring = Mirroring::Off);

} // namespace glacis
