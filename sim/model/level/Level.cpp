#include "sim/model/level/Level.h"

namespace glacis {

bool Marker::contains(const Vec2& point) const {
    const Vec2 offset = glm::abs(turnedOnMap(point - atM, -headingDeg));
    return shape == ZoneShape::Circle
               ? glm::length(offset) <= sizeM.x / 2
               : shape == ZoneShape::Rectangle && offset.x <= sizeM.x / 2 && offset.y <= sizeM.y / 2;
}

std::vector<Vec2> Marker::outlineM() const {
    std::vector<Vec2> loop;
    for (int angleDeg = 0; shape == ZoneShape::Circle && angleDeg <= 360; angleDeg += 6) {
        loop.push_back(atM + towardHeading(angleDeg) * (sizeM.x / 2));
    }
    if (shape == ZoneShape::Rectangle) {
        for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1)}) {
            loop.push_back(atM + turnedOnMap(corner * sizeM / 2.0, headingDeg));
        }
    }
    return loop;
}

std::optional<double> waterLevelAt(const Level& level, const Terrain& ground, const Vec2& pointM) {
    const GridPoint place = level.waters.empty() ? GridPoint{} : ground.chunkAt(pointM);
    const Chunk* chunk = level.waters.empty() ? nullptr : ground.chunks.at(place).get();
    if (chunk == nullptr || !chunk->waterM) {
        return level.waterM;
    }
    const double inlandM = chunk->waterM->nearest(nearestGridPoint(pointM / ground.cellM) - place * ground.tiles);
    return std::isnan(inlandM) ? level.waterM : std::max(inlandM, level.waterM.value_or(inlandM));
}

} // namespace glacis
