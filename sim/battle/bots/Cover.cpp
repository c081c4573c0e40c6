#include "sim/battle/bots/Cover.h"

namespace glacis {

std::optional<Vec2> findCover(const World& world, UnitNumber unit, const Vec3& threatM, CoverKind kind,
                              Random& random) {
    constexpr int tries = 48;
    constexpr double roomToTurnM = 1.9;
    const Tank& tank = world.tanks()[unit];
    const VehicleType& type = *tank.type;
    const SightMap& sight = matchOf(world).field().sight();
    const Pathfinder& paths = matchOf(world).pathfinderFor(type);
    const std::optional<NavPoint> from = placeOf(world, tank, paths.mesh());
    const double firstDeg = random.between(0, 360);
    const double gunM = std::lerp(type.chassisM.max.y, type.bodyM.max.y, 0.5);
    // A spiral out to 35 m. An open place is wanted because this one is no good, so it starts further out.
    for (int turn = kind == CoverKind::Open ? 6 : 0; from && turn < tries; ++turn) {
        const Vec2 atM = from->atM + towardHeading(firstDeg + turn * goldenAngleDeg) * (std::sqrt(turn) * 5);
        const Vec3 footM = groundPointAt(world.ground(), atM) - axisY * type.chassisM.min.y;
        const auto isSeenAt = [&](double heightM) { return sight.isOpen(threatM, footM + axisY * heightM); };
        const bool suits = kind == CoverKind::Hidden ? !isSeenAt(type.bodyM.max.y)
                                                     : (kind == CoverKind::Open || !isSeenAt(type.hullCentreM.y)) &&
                                                           sight.canSee(footM + axisY * gunM, threatM - axisY * 0.5);
        const auto isThere = [&](const Tank& other) {
            return &other != &tank && !other.isRemoved && glm::distance(onMap(other.state.hull.translation), atM) < 11;
        };
        if (suits && paths.leadsToRoom(*from, atM, roomToTurnM) && std::ranges::none_of(world.tanks(), isThere)) {
            return atM;
        }
    }
    return std::nullopt;
}

} // namespace glacis
