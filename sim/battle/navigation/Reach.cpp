#include "sim/battle/navigation/Reach.h"

namespace glacis {

bool isWithin(const Marker& marker, const Vec2& pointM) {
    // A zone too small to drive into is held from beside it.
    constexpr double drawnUpM = 8;
    return marker.contains(pointM) ||
           glm::distance(marker.atM, pointM) < (marker.shape == ZoneShape::Point ? pointZoneM : drawnUpM);
}

std::optional<NavPoint> reachOf(const NavMesh& mesh, const Marker& marker, const std::function<bool(int)>& isWanted) {
    // A tank that draws up to a marker has reached it, though a tower may stand on the spot.
    constexpr double drawnUpM = 6.5;
    const double reachM = marker.shape == ZoneShape::Point ? 0 : glm::length(marker.sizeM) / 2;
    std::vector<Vec2> triedM = marker.outlineM();
    triedM.insert(triedM.begin(), marker.atM);
    for (const Vec2& pointM : triedM) {
        const std::optional<NavPoint> found =
            mesh.nearest(glm::mix(pointM, marker.atM, 0.1), std::max(reachM, drawnUpM), isWanted);
        if (found && (marker.contains(found->atM) || glm::distance(found->atM, marker.atM) < drawnUpM)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace glacis
