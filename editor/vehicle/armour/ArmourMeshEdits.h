#pragma once

#include "editor/import/SourceModel.h"
#include "sim/model/Vehicle.h"

// Each of these passes over the whole mesh, and is too slow for the UI thread.
namespace glacis {

/// Makes these nodes the armour mesh. Each of its triangles moves with the part that it lies on, and the marks move
/// over to it from the surface that had them.
Result<> useAsArmourMesh(Vehicle& vehicle, std::vector<NodeNumber> nodes);

/// Adds a model that shares the source's coordinates, as the armour mesh. It replaces one that was added before.
Result<> addArmourMesh(Vehicle& vehicle, SourceModel source);

/// The marks move back to the visible mesh. One that was added is removed, and one of the model's own is ignored.
Result<> dropArmourMesh(Vehicle& vehicle);

/// Puts each triangle of the armour mesh into the hull, turret or gun that it lies on.
void shareOutArmourMesh(Vehicle& vehicle);

/// The first node that came from one of the armour files. With none, the number of nodes.
NodeNumber firstAddedNode(const Vehicle& vehicle);

} // namespace glacis
