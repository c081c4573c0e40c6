#pragma once

#include "sim/core/EnumNames.h"

namespace glacis {

enum class Outcome : std::uint8_t { Miss, Passed, Stopped, Ricochet, Penetration };
constexpr std::array<std::string_view, 5> spellings(Outcome) {
    return {"miss", "passed", "stopped", "ricochet", "penetration"};
}

} // namespace glacis
