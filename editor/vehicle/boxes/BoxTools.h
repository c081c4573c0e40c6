#pragma once

#include "editor/vehicle/VehicleSession.h"

namespace glacis {

/// Adds and selects a module box, or a track box if `module` is absent. The box is fitted round the selected geometry,
/// or put in its usual place if none is selected.
Result<> addBox(VehicleSession& session, std::optional<ModuleType> module);
/// Fits an existing box round the selected geometry, and selects it.
Result<> fitBoxToSelection(VehicleSession& session, BoxId box);
/// Adds a module in the shape of the selected geometry.
Result<> addMeshModule(VehicleSession& session, ModuleType module);
Result<> mirrorSelectedBox(VehicleSession& session);

} // namespace glacis
