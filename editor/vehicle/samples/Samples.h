#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

enum class Sample : std::uint8_t { PanzerIv, T34, Modern };
constexpr std::array<std::string_view, 3> spellings(Sample) {
    return {"panzer-iv-h", "t-34-85", "modern-mbt"};
}

constexpr std::string_view titleOf(Sample sample) {
    return sample == Sample::PanzerIv ? "Panzer IV H" : sample == Sample::T34 ? "T-34-85" : "Modern MBT";
}

/// Builds a sample, rigged and armoured, at true size. The result is deterministic.
Vehicle makeSample(Sample sample);

Vehicle makePanzerIv();
Vehicle makeT34();
/// A main battle tank with composite and reactive armour. It has the size and the drivetrain of a Leopard 2A4.
Vehicle makeModernTank();
/// A person 1.8 m tall, standing at the origin, to judge a model's size by.
Vehicle makeHumanFigure();

} // namespace glacis
