#include "sim/battle/navigation/Pathfinder.h"

#include <recastnavigation/DetourNavMeshQuery.h>

namespace glacis {

namespace {

constexpr double routeStepM = 3;
/// More room than this, beside the vehicle's own width, is of no use.
constexpr double ampleRoomM = 2;

} // namespace

double lengthOfRouteM(const Route& route) {
    double lengthM = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        lengthM += glm::distance(route[i - 1].atM, route[i].atM);
    }
    return lengthM;
}

Pathfinder::Pathfinder(std::shared_ptr<const NavMesh> mesh)
    : mesh_(std::move(mesh)), query_(std::make_unique<dtNavMeshQuery>()), filter_(std::make_unique<dtQueryFilter>()) {
    constexpr int mostNodes = 65'535;
    query_->init(mesh_->mesh_.get(), mostNodes);
    for (int area = 1; area <= costClasses; ++area) {
        filter_->setAreaCost(area, static_cast<float>(std::pow(costStep, area - 1)));
    }
}

Pathfinder::~Pathfinder() = default;

NavPoint Pathfinder::nearestReachable(const NavPoint& from, const Vec2& goalM) const {
    for (const double reachM : {4.0, 60.0, glm::distance(from.atM, goalM)}) {
        if (const std::optional<NavPoint> found = mesh_->nearest(goalM, reachM, from.sameRegion())) {
            return *found;
        }
    }
    return from;
}

std::optional<NavPoint> Pathfinder::walk(const NavPoint& from, const Vec2& toM) const {
    std::array<dtPolyRef, 512> crossed{};
    dtRaycastHit hit{};
    hit.path = crossed.data();
    hit.maxPath = crossed.size();
    const std::array ends{local(from.atM), local(toM)};
    const dtStatus status = query_->raycast(from.polygon, &ends[0].x, &ends[1].x, filter_.get(), 0, &hit);
    return status == DT_SUCCESS && hit.t >= 1 && hit.pathCount > 0
               ? std::optional(NavPoint{crossed[static_cast<std::size_t>(hit.pathCount - 1)], toM, from.region})
               : std::nullopt;
}

bool Pathfinder::leadsToRoom(const NavPoint& from, const Vec2& toM, double roomM) const {
    const std::optional<NavPoint> end = walk(from, toM);
    return end && roomAtM(*end) >= roomM;
}

double Pathfinder::roomAtM(const NavPoint& point) const {
    const glm::vec3 at = local(point.atM);
    float roomM = 0;
    glm::vec3 wall(0);
    glm::vec3 normal(0);
    query_->findDistanceToWall(point.polygon, &at.x, ampleRoomM, filter_.get(), &roomM, &wall.x, &normal.x);
    return roomM;
}

RoutePoint Pathfinder::centred(const NavPoint& point, const Vec2& way) const {
    RoutePoint best{point.atM};
    double mostM = roomAtM(point);
    const Vec2 across(-way.y, way.x);
    for (const double offM : {0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0}) {
        const std::optional<NavPoint> beside =
            mostM < ampleRoomM - 0.05 ? walk(point, point.atM + across * offM) : std::nullopt;
        if (const double roomM = beside ? roomAtM(*beside) : 0; roomM > mostM + 0.05) {
            mostM = roomM;
            best.atM = beside->atM;
        }
    }
    best.isTight = mostM < ampleRoomM - 0.3;
    return best;
}

Route Pathfinder::route(const NavPoint& from, const NavPoint& to) {
    constexpr int mostPolygons = 8192;
    const std::array ends{local(from.atM), local(to.atM)};
    std::vector<dtPolyRef> corridor(mostPolygons);
    int length = 0;
    query_->initSlicedFindPath(from.polygon, to.polygon, &ends[0].x, &ends[1].x, filter_.get(), DT_FINDPATH_ANY_ANGLE);
    query_->updateSlicedFindPath(std::numeric_limits<int>::max(), nullptr);
    query_->finalizeSlicedFindPath(corridor.data(), &length, mostPolygons);
    if (length == 0) {
        return {{from.atM}};
    }
    std::vector<glm::vec3> corners(mostPolygons);
    std::vector<dtPolyRef> entered(mostPolygons);
    int count = 0;
    query_->findStraightPath(&ends[0].x, &ends[1].x, corridor.data(), length, &corners[0].x, nullptr, entered.data(),
                             &count, mostPolygons, DT_STRAIGHTPATH_ALL_CROSSINGS);
    const auto cornerM = [&](std::size_t index) { return onMap(corners[index]) + mesh_->grid_.cornerM; };
    Route route;
    double aheadM = 0;
    for (std::size_t i = 0; std::cmp_less(i + 1, count); ++i) {
        const double legM = glm::distance(cornerM(i), cornerM(i + 1));
        const Vec2 way = (cornerM(i + 1) - cornerM(i)) / std::max(legM, 1e-9);
        while (aheadM < legM) {
            route.push_back(centred({entered[i], cornerM(i) + way * aheadM, from.region}, way));
            aheadM += routeStepM;
        }
        aheadM -= legM;
    }
    route.push_back({count > 0 ? cornerM(static_cast<std::size_t>(count - 1)) : from.atM});
    return route;
}

} // namespace glacis
