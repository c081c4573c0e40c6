#pragma once

#include <cstdint>

namespace glacis {

/// Left and right are the vehicle's own, not the viewer's.
enum class Side : std::uint8_t { Left, Right };

/// Whether an edit on one side is made on the other too.
enum class Mirroring : std::uint8_t { Off, On };

} // namespace glacis
