#pragma once

#include "editor/export/GameExport.h"

namespace glacis {

/// Adds a vehicle's detail levels and its collision hulls to its export's files, and describes them in its JSON.
Result<> addLightModels(const Vehicle& vehicle, const Path& file, GameExport& made, Json& json);

} // namespace glacis
