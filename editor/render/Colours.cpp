#include "editor/render/Colours.h"

#include <cmath>

namespace glacis {

Rgba colours::of(Outcome outcome) {
    constexpr std::array byOutcome{dimText, hexColour(0xD9A0D0), hexColour(0x56B4E9), hexColour(0xF0E442),
                                   hexColour(0xFF7043)};
    return byOutcome[static_cast<std::size_t>(outcome)];
}

Rgba colours::of(LayerResult result) {
    constexpr std::array byResult{Outcome::Penetration, Outcome::Stopped, Outcome::Ricochet};
    return of(byResult[static_cast<std::size_t>(result)]);
}

Rgba colours::of(Kill kill) {
    constexpr std::array byKill{hexColour(0x56B4E9), hexColour(0xF0E442), hexColour(0xF59A2E), hexColour(0xE0303C)};
    return byKill[static_cast<std::size_t>(kill)];
}

Rgba colours::of(Role role) {
    constexpr std::array byRole{hexColour(0x9AA7B5), hexColour(0xE69F00), hexColour(0xD55E00),
                                hexColour(0x56B4E9), hexColour(0x1F6FB2), hexColour(0x555A61)};
    return byRole[static_cast<std::size_t>(role)];
}

Rgba colours::of(const Box& box) {
    constexpr std::array byModule{hexColour(0x7BE0A3), hexColour(0xF2A6DC), hexColour(0xE8D98A),
                                  hexColour(0xF4F6F8), hexColour(0xB3A6FF), hexColour(0x8FA8C8),
                                  hexColour(0x8FA8C8), hexColour(0x4FC3B5), hexColour(0x9FE8FF)};
    if (box.module) {
        return byModule[static_cast<std::size_t>(*box.module)];
    }
    return box.kind == BoxKind::Track ? hexColour(0x8FD3FF) : hexColour(0xC4C7CC);
}

double ThicknessScale::place(double thicknessMm) {
    const double atMm = std::clamp(thicknessMm, ticksMm.front(), ticksMm.back());
    const auto* above = std::upper_bound(ticksMm.begin(), ticksMm.end() - 1, atMm);
    return (static_cast<double>(above - ticksMm.begin()) - (*above - atMm) / (*above - above[-1])) /
           (ticksMm.size() - 1);
}

Rgba ThicknessScale::colourAt(double place) {
    // Lightness rises steadily from violet to yellow, so the order reads without the hue.
    constexpr std::array stops{hexColour(0x3B1466), hexColour(0x453A8C), hexColour(0x31688E), hexColour(0x21918C),
                               hexColour(0x35B779), hexColour(0x90D743), hexColour(0xFDE725)};
    const double at = place * (stops.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(at), stops.size() - 2);
    return glm::round(glm::mix(glm::dvec4(stops[low]), glm::dvec4(stops[low + 1]), at - static_cast<double>(low)));
}

} // namespace glacis
