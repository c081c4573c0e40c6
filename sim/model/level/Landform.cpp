#include "sim/model/level/Landform.h"

#include "sim/core/Noise.h"

namespace glacis {

double Landform::heightAt(const Vec2& point) const {
    const Vec2 at = point / sizeM;
    switch (relief) {
    case Relief::Hills:
        return heightM * (0.5 + 0.55 * fractalNoise(at * 1.6, seed, 5, 0.38));
    case Relief::Ridges: {
        const double fold = fractalNoise(at * Vec2(1.5, 0.7), seed, 2, 0.3);
        const double crest = std::max(1 - std::sqrt(fold * fold + 0.003) * 1.3, 0.0);
        return heightM *
               (0.9 * crest * crest + (0.05 + 0.1 * crest) * fractalNoise(at * 4.0, seed + 7, 4, 0.42) + 0.05);
    }
    case Relief::Valley: {
        const double across = (point.x - valleyXM) / sizeM + 0.4 * smoothNoise({at.y * 0.8, 0.5}, seed + 3);
        const double side = 1 - 1 / (1 + across * across * 0.9);
        return heightM * (1.3 * side + (0.04 + 0.42 * side) * fractalNoise(at * 1.9, seed, 5, 0.4) + 0.04);
    }
    case Relief::Flat:
        break;
    }
    return 0;
}

} // namespace glacis
