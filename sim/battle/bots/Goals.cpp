#include "sim/battle/bots/Goals.h"

#include "sim/battle/navigation/Reach.h"

namespace glacis {

namespace {

template <typename Item>
const Item& anyOf(const std::vector<Item>& items, Random& random) {
    return items[random.next() % items.size()];
}

/// A point in the zone that can be driven to and that no unit is in, or else the nearest to its middle.
NavPoint placeWithin(const World& world, const Marker& marker, const Pathfinder& paths, const NavPoint& from,
                     Random& random) {
    const double reachM = marker.shape == ZoneShape::Point ? pointZoneM : std::max(marker.sizeM.x, marker.sizeM.y) / 2;
    for (int tries = 0; tries < 30; ++tries) {
        const Vec2 offM = Vec2{random.between(-1, 1), random.between(-1, 1)} * reachM;
        const auto isThere = [&](const Tank& other) {
            return glm::distance(onMap(other.state.hull.translation), marker.atM + offM) < 10;
        };
        if (!isWithin(marker, marker.atM + offM * 1.25) || std::ranges::any_of(world.tanks(), isThere)) {
            continue;
        }
        const auto nearest = [&](const Vec2& atM) { return paths.mesh().nearest(atM, 0.1, from.sameRegion()); };
        const auto hasRoom = [&](GridPoint side) { return nearest(marker.atM + offM + side.vec() * 3.0).has_value(); };
        if (const std::optional<NavPoint> found = nearest(marker.atM + offM);
            found && std::ranges::all_of(gridSides, hasRoom)) {
            return *found;
        }
    }
    return reachOf(paths.mesh(), marker, from.sameRegion()).value_or(paths.nearestReachable(from, marker.atM));
}

/// A point with room round it, off to one side of the straight way, if one is found that is not far out of the way.
std::optional<NavPoint> placeOnTheWay(Pathfinder& paths, const NavPoint& from, const NavPoint& to, Range along,
                                      double asideM, Random& random) {
    const Vec2 wayM = to.atM - from.atM;
    const Vec2 right = glm::normalize(Vec2(-wayM.y, wayM.x) + 1e-9);
    const double directM = lengthOfRouteM(paths.route(from, to));
    for (int tries = 0; tries < 6; ++tries) {
        const double share = random.between(along.min, along.max);
        const Vec2 atM = from.atM + wayM * share + right * random.between(-asideM, asideM);
        const std::optional<NavPoint> found = paths.mesh().nearest(atM, 0.1, from.sameRegion());
        if (found &&
            std::ranges::all_of(gridNeighbours,
                                [&](GridPoint side) { return paths.isClear(*found, atM + side.vec() * 4.0); }) &&
            lengthOfRouteM(paths.route(from, *found)) + lengthOfRouteM(paths.route(*found, to)) <
                directM * 1.3 + asideM * 2) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace

/// Of the objectives that it can get to, it prefers those that it can score on.
const Marker* Goals::chooseMarker(const World& world, const Tank& tank, const NavPoint& from, Random& random) const {
    Match& match = matchOf(world);
    std::array<std::vector<const Marker*>, 2> byOwner;
    for (const Marker& marker : match.field().level.markers) {
        if (marker.kind == MarkerKind::Objective &&
            reachOf(match.pathfinderFor(*tank.type).mesh(), marker, from.sameRegion())) {
            byOwner[marker.team == tank.plan.team ? 1 : 0].push_back(&marker);
        }
    }
    // Where there are both, one in three stays to defend.
    const std::vector<const Marker*>& choices =
        byOwner[byOwner[0].empty() || (!byOwner[1].empty() && random.next() % 3 == 0) ? 1 : 0];
    return ordered_ != nullptr ? ordered_ : choices.empty() ? nullptr : anyOf(choices, random);
}

/// Where it last saw an enemy, or else somewhere between where it and an enemy started.
Vec2 Goals::placeToSearch(const World& world, const Tank& tank, Random& random) {
    std::vector<Vec2> startsM;
    for (const Tank& other : world.tanks()) {
        if (other.plan.team != tank.plan.team && other.plan.team != 0) {
            startsM.push_back(other.plan.atM);
        }
    }
    const Vec2 theirsM = startsM.empty() ? tank.plan.atM : anyOf(startsM, random);
    const Vec2 offM{random.between(-60, 60), random.between(-60, 60)};
    return std::exchange(lastSeenM_, std::nullopt)
        .value_or(glm::mix(tank.plan.atM, theirsM, random.between(0.4, 1)) + offM);
}

NavPoint Goals::next(const World& world, UnitNumber unit, const NavPoint& from, Random& random) {
    constexpr double worthVaryingM = 120;
    const Tank& tank = world.tanks()[unit];
    Pathfinder& paths = matchOf(world).pathfinderFor(*tank.type);
    if (isOutOfDate(world, tank)) {
        ordered_ = matchOf(world).orderedTo(tank.plan.team);
        std::tie(marker_, hasSetOut_, nextWaypoint_) = std::tuple(nullptr, false, tank.plan.waypointsM.size());
    }
    if (nextWaypoint_ < tank.plan.waypointsM.size()) {
        hasSetOut_ = true;
        return paths.nearestReachable(from, tank.plan.waypointsM[nextWaypoint_++]);
    }
    marker_ = marker_ != nullptr ? marker_ : chooseMarker(world, tank, from, random);
    const NavPoint goal = marker_ != nullptr ? placeWithin(world, *marker_, paths, from, random)
                                             : paths.nearestReachable(from, placeToSearch(world, tank, random));
    const double distanceM = glm::distance(from.atM, goal.atM);
    return !std::exchange(hasSetOut_, true) && distanceM > worthVaryingM
               ? placeOnTheWay(paths, from, goal, {0.4, 0.7}, distanceM * 0.35, random).value_or(goal)
               : goal;
}

NavPoint Goals::detour(const World& world, UnitNumber unit, const NavPoint& from, const Vec2& goalM, Random& random) {
    Pathfinder& paths = matchOf(world).pathfinderFor(*world.tanks()[unit].type);
    const Vec2 awayM = from.atM - onMap(world.tanks()[unit].state.hull.rotation[2]) * 25.0;
    const NavPoint goal = paths.nearestReachable(from, goalM);
    const double reach = 25 / std::max(glm::distance(from.atM, goal.atM), 1.0);
    return placeOnTheWay(paths, from, goal, {-reach, reach}, 70, random).value_or(paths.nearestReachable(from, awayM));
}

bool Goals::isHolding(const Tank& tank) const {
    return marker_ != nullptr && nextWaypoint_ >= tank.plan.waypointsM.size() &&
           isWithin(*marker_, onMap(tank.state.hull.translation));
}

} // namespace glacis
