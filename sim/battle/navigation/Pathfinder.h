#pragma once

#include "sim/battle/navigation/NavMesh.h"

class dtNavMeshQuery;
class dtQueryFilter;

namespace glacis {

struct RoutePoint {
    Vec2 atM{0};
    bool isTight = false; ///< An obstacle is close on some side.
};

/// Points a few metres apart, from the start to the end.
using Route = std::vector<RoutePoint>;

double lengthOfRouteM(const Route& route);

/// Finds routes on a mesh, with Detour. One thread at a time may use it.
class Pathfinder {
public:
    explicit Pathfinder(std::shared_ptr<const NavMesh> mesh);
    ~Pathfinder();
    Pathfinder(const Pathfinder&) = delete;
    Pathfinder& operator=(const Pathfinder&) = delete;

    const NavMesh& mesh() const { return *mesh_; }
    /// The point of the start's region that is nearest to a goal, however far that is.
    NavPoint nearestReachable(const NavPoint& from, const Vec2& goalM) const;
    /// The quickest way there, which keeps to the middle of narrow places.
    Route route(const NavPoint& from, const NavPoint& to);
    /// Whether a vehicle can drive straight there.
    bool isClear(const NavPoint& from, const Vec2& toM) const { return walk(from, toM).has_value(); }
    /// Whether the straight way is clear, and ends with that much room to spare all round. That is at most 2 m.
    bool leadsToRoom(const NavPoint& from, const Vec2& toM, double roomM) const;

private:
    glm::vec3 local(const Vec2& pointM) const { return atHeight(pointM - mesh_->grid_.cornerM, 0); }
    /// Where a straight line ends, unless something is in its way.
    std::optional<NavPoint> walk(const NavPoint& from, const Vec2& toM) const;
    double roomAtM(const NavPoint& point) const;
    RoutePoint centred(const NavPoint& point, const Vec2& way) const;

    std::shared_ptr<const NavMesh> mesh_;
    std::unique_ptr<dtNavMeshQuery> query_;
    std::unique_ptr<dtQueryFilter> filter_;
};

} // namespace glacis
