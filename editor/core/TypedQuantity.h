#pragma once

#include "sim/core/Text.h"

namespace glacis {

/// Reads a number that may end in a unit, and converts it to the field's own. So "45 t" is 45,000 in a field of
/// kilograms.
Result<double> parseTypedQuantity(std::string_view text, std::string_view unit, Range range);

} // namespace glacis
