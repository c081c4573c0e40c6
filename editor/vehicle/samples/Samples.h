#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

enum class Sample : std::uint8_t { PanzerIv, T34 };
constexpr std::array<std::string_view, 2> spellings(Sample) {
    return {"panzer-iv-h", "t-34-85"};
}

constexpr std::string_view titleOf(Sample sample) {
    return sample == Sample::PanzerIv ? "Panzer IV H" : "T-34-85";
}

/// Builds a sample, rigged and armoured, at true size. The result is deterministic.
Vehicle makeSample(Sample sample);

Vehicle makePanzerIv();
Vehicle makeT34();
/// A person 1.8 m tall, standing at the origin, to judge a model's size by.
Vehicle makeHumanFigure();

} // namespace glacis
