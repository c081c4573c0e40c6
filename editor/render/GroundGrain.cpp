#include "editor/render/WorldDrawing.h"
#include "sim/core/Noise.h"

#include <tbb/parallel_for.h>

namespace glacis {
namespace {

/// Returns a pattern of blocks with dark cracks between them.
double crackedRock(const Vec2& uv, int cells) {
    const GridPoint home = roundedDown(uv * static_cast<double>(cells));
    std::array<double, 2> nearest{9, 9};
    double tone = 0;
    GridRect{home, home}.grown(1).forEach([&](GridPoint cell) {
        const GridPoint wrapped = cell - dividedDown(cell, cells) * cells;
        const double distance = glm::distance(cell.vec() + Vec2(hashNoise(wrapped, 1), hashNoise(wrapped, 2)),
                                              uv * static_cast<double>(cells));
        tone = distance < nearest[0] ? hashNoise(wrapped, 3) - 0.5 : tone;
        nearest = {std::min(nearest[0], distance), std::clamp(distance, nearest[0], nearest[1])};
    });
    return tone * 0.3 + (std::min((nearest[1] - nearest[0]) * 7, 1.0) - 0.8) * 0.3;
}

} // namespace

const Image& groundGrain() {
    static const Image image = [] {
        constexpr int side = 512;
        Image made{side, side, std::vector<Rgba>(std::size_t{side} * side)};
        tbb::parallel_for(0, side, [&](int y) {
            for (int x = 0; x < side; ++x) {
                const Vec2 uv = Vec2(x, y) / double{side};
                const auto noise = [&](int period) {
                    return smoothNoise(uv * static_cast<double>(period), period, period);
                };
                const double broad = noise(9);
                const double clumps = noise(27);
                const double tufts = noise(73);
                const double blades = noise(190);
                const double speck = hashNoise({x, y}, 0) - 0.5;
                const Vec2 bent = uv + Vec2(broad, clumps) * 0.012;
                const glm::dvec4 values(
                    broad * 0.06 + clumps * 0.11 + tufts * 0.14 + blades * 0.19 + speck * 0.3,
                    broad * 0.05 + clumps * 0.06 + tufts * 0.06 + std::pow(blades, 3) * 0.25 + speck * 0.25,
                    crackedRock(bent, 9) + clumps * 0.08 + tufts * 0.1 + speck * 0.12,
                    std::sin((bent.x * 19 + bent.y * 7) * glm::radians(360.0)) * 0.045 + broad * 0.03 + speck * 0.1);
                made.pixels[static_cast<std::size_t>(y) * side + x] = glm::clamp(values + 0.5, 0.0, 1.0) * 255.0;
            }
        });
        return made;
    }();
    return image;
}

} // namespace glacis
