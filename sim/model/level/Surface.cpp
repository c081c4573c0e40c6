#include "sim/model/level/Surface.h"

#include <algorithm>

namespace glacis {

void SurfaceMix::cover(Surface surface, double amount) {
    const double kept = 1 - std::clamp(amount, 0.0, 1.0);
    const auto chosen = static_cast<std::size_t>(surface);
    int others = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        weights[i] = i == chosen ? 0 : static_cast<std::uint8_t>(std::lround(weights[i] * kept));
        others += weights[i];
    }
    weights[chosen] = static_cast<std::uint8_t>(std::max(255 - others, 0));
}

Surface SurfaceMix::strongest() const {
    return static_cast<Surface>(std::ranges::max_element(weights) - weights.begin());
}

Traction SurfaceTable::of(const SurfaceMix& mix) const {
    Traction mean{0, 0};
    for (const Surface surface : allOf<Surface>()) {
        mean.grip += (*this)[surface].grip * mix.share(surface);
        mean.rollingResistance += (*this)[surface].rollingResistance * mix.share(surface);
    }
    return mean;
}

Vec3 colourOf(Surface surface) {
    static constexpr std::array<Vec3, enumCount<Surface>> colours{{{0.125, 0.2, 0.052},
                                                                   {0.25, 0.175, 0.1},
                                                                   {0.1, 0.07, 0.045},
                                                                   {0.25, 0.24, 0.225},
                                                                   {0.52, 0.44, 0.27},
                                                                   {0.74, 0.78, 0.83},
                                                                   {0.33, 0.3, 0.25}}};
    return colours[static_cast<std::size_t>(surface)];
}

} // namespace glacis
