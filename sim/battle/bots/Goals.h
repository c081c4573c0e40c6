#pragma once

#include "sim/battle/Match.h"

namespace glacis {

/// Chooses where a bot goes: its waypoints, and then an objective or where it is ordered. With neither, it hunts.
class Goals {
public:
    /// The next place to drive to from there. Call it when the last has been reached.
    NavPoint next(const World& world, UnitNumber unit, const NavPoint& from, Random& random);
    /// A place off to one side, for when the way ahead is blocked.
    static NavPoint detour(const World& world, UnitNumber unit, const NavPoint& from, const Vec2& goalM,
                           Random& random);

    /// Whether a trigger has ordered the team elsewhere since the last goal was chosen.
    bool isOutOfDate(const World& world, const Tank& tank) const {
        return matchOf(world).orderedTo(tank.plan.team) != ordered_;
    }
    /// Whether it has got to the marker that it is to hold.
    bool isHolding(const Tank& tank) const;
    void noteEnemy(const Vec2& atM) { lastSeenM_ = atM; }

private:
    const Marker* chooseMarker(const World& world, const Tank& tank, const NavPoint& from, Random& random) const;
    Vec2 placeToSearch(const World& world, const Tank& tank, Random& random);

    std::size_t nextWaypoint_ = 0;
    const Marker* ordered_ = nullptr;
    const Marker* marker_ = nullptr;
    bool hasSetOut_ = false;
    std::optional<Vec2> lastSeenM_;
};

} // namespace glacis
