#pragma once

#include "sim/core/EnumNames.h"

namespace glacis {

enum class Outcome : std::uint8_t { Miss, Passed, Stopped, Ricochet, Penetration };
constexpr std::array<std::string_view, 5> spellings(Outcome) {
    return {"miss", "passed", "stopped", "ricochet", "penetration"};
}

/// What is left of a vehicle, from the least harm to the most.
enum class Kill : std::uint8_t { None, Mobility, Firepower, Catastrophic };
constexpr std::array<std::string_view, 4> spellings(Kill) {
    return {"none", "mobility", "firepower", "catastrophic"};
}

} // namespace glacis
