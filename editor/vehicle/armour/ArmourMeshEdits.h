#pragma once

#include "editor/import/SourceModel.h"
#include "sim/model/Vehicle.h"

// Each function here scans the whole mesh, and is too slow for the UI thread.
namespace glacis {

/// Makes these nodes the armour mesh. Each of its triangles moves with the part that it lies on, and the marks move
/// over to it from the surface that had them.
Result<> useAsArmourMesh(Vehicle& vehicle, std::vector<NodeNumber> nodes);

/// Adds a model that shares the source's coordinates as the armour mesh, replacing any that was added before.
Result<> addArmourMesh(Vehicle& vehicle, SourceModel source);

/// Moves the marks back to the visible mesh. An added armour mesh is removed, and one from the model becomes ignored.
Result<> dropArmourMesh(Vehicle& vehicle);

/// Puts each triangle of the armour mesh into the hull, turret or gun that it lies on.
void shareOutArmourMesh(Vehicle& vehicle);

/// Returns the first node that came from an armour file, or the node count if there is none.
NodeNumber firstAddedNode(const Vehicle& vehicle);

} // namespace glacis
