#pragma once

#include "editor/tools/Tool.h"

namespace glacis {

/// Puts the selected part's pivot, and a gun's muzzle and rest angles, back where its shape suggests.
Result<> resetPivot(Workbench& bench);
/// Gives the selected part a role, or makes the selected meshes or triangles a part with that role and selects it.
Result<> giveSelectionRole(Workbench& bench, Role role);
/// Puts the selected meshes or triangles into a part, or hangs the selected part or box from it.
Result<> moveSelectionTo(Workbench& bench, PartId part);
/// Deletes the selected part, plate, box or suspension point.
Result<> deleteSelection(Workbench& bench, Mirroring mirroring = Mirroring::Off);

} // namespace glacis
