#pragma once

#include "sim/model/level/Level.h"

namespace glacis {

enum class SampleLevel : std::uint8_t { Valley, FiringRange };
constexpr std::array<std::string_view, 2> spellings(SampleLevel) {
    return {"valley", "firing-range"};
}

constexpr std::string_view titleOf(SampleLevel sample) {
    return sample == SampleLevel::Valley ? "Valley" : "Firing range";
}

/// Where the gunner stands on the firing range, whose lane runs north from there.
constexpr Vec2 firingLineM(192, 2200);

/// The result is deterministic.
Level makeSampleLevel(SampleLevel sample);

} // namespace glacis
