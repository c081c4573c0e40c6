#pragma once

#include "editor/vehicle/VehicleSession.h"

namespace glacis {

/// Adds a module of that type, or with none a track box, and selects it. It is fitted round the selected geometry,
/// or where none is selected, put where a tank usually has one.
Result<> addBox(VehicleSession& session, std::optional<ModuleType> module);
/// Fits a box that there is round the selected geometry, and selects it.
Result<> fitBoxToSelection(VehicleSession& session, BoxId box);
Result<> mirrorSelectedBox(VehicleSession& session);

} // namespace glacis
