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

} // namespace glacis
