#include "sim/model/level/Georeference.h"

namespace glacis {

Vec2 Georeference::degreesAt(const Vec2& pointM) const {
    const auto weightsAt = [](double t) { return std::array{(2 * t - 1) * (t - 1), 4 * t * (1 - t), t * (2 * t - 1)}; };
    const std::array across = weightsAt(pointM.x / sizeM.x);
    const std::array down = weightsAt(pointM.y / sizeM.y);
    Vec2 offset(0);
    for (std::size_t i = 0; i < degrees.size(); ++i) {
        offset += (degrees[i] - degrees[4]) * (across[i % 3] * down[i / 3]);
    }
    return degrees[4] + offset;
}

Vec2 Georeference::pointAt(const Vec2& placeDeg) const {
    const glm::dmat2 toMetres =
        glm::inverse(glm::dmat2((degrees[5] - degrees[3]) / sizeM.x, (degrees[7] - degrees[1]) / sizeM.y));
    // Far away the parabolas bend back, so there the first, straight estimate stands.
    const double nearM = std::max(glm::length(sizeM) * 2, 2e5);
    Vec2 pointM = sizeM / 2.0 + toMetres * (placeDeg - degrees[4]);
    for (int round = 0; round < 8 && glm::distance(pointM, sizeM / 2.0) < nearM; ++round) {
        pointM += toMetres * (placeDeg - degreesAt(pointM));
    }
    return pointM;
}

Vec2 degreeSizeM(double latitudeDeg) {
    constexpr double equatorRadiusM = 6'378'137;
    constexpr double eccentricity2 = 6.69437999014e-3;
    const double latitude = glm::radians(latitudeDeg);
    const double w = std::sqrt(1 - eccentricity2 * std::pow(std::sin(latitude), 2));
    return glm::radians(equatorRadiusM) * Vec2(std::cos(latitude) / w, (1 - eccentricity2) / (w * w * w));
}

} // namespace glacis
