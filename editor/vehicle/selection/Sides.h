#pragma once

#include <cstdint>

namespace glacis {

/// The vehicle's own.
enum class Side : std::uint8_t { Left, Right };

/// Whether an edit on one side is made on the other too.
enum class Mirroring : std::uint8_t { Off, On };

} // namespace glacis
