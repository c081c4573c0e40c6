#pragma once

#include "sim/core/Geometry.h"
#include "sim/platform/Files.h"

#include <vector>

namespace glacis {

/// Reads a table with the columns x, y, z, dx, dy and dz. A direction may have any length.
Result<std::vector<Ray>> parseRays(std::string_view text);
Result<std::vector<Ray>> loadRays(const Path& file);

} // namespace glacis
