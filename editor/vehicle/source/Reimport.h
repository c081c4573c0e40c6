#pragma once

#include "editor/import/SourceModel.h"
#include "sim/core/Progress.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Reads the source files again, or the given ones in their place, with the settings of the first import.
/// The rig stays, and each new triangle takes the part and the mark of the old surface nearest to its centre.
/// What found no match is kept in the vehicle's source, for the Problems list to show.
Result<> reimportVehicle(Vehicle& vehicle, const std::vector<Path>& files, Progress& progress);

/// Like `reimportVehicle`, for models already read. `armour` has no triangles if there are no armour files.
Result<> replaceSourceModel(Vehicle& vehicle, SourceModel source, SourceModel armour = {});

/// Returns the files whose content differs from what was imported. Missing and unreadable files are left out.
std::vector<Path> changedInputs(const VehicleSource& source);

} // namespace glacis
