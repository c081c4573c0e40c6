#include "editor/vehicle/selection/Picking.h"

namespace glacis {

SuspensionId suspensionPointAt(const VehicleSession& session, const Vec2& pixel) {
    constexpr double hubPx = 11;
    const Camera& camera = session.view.camera;
    SuspensionId nearest;
    double nearestM = infinity;
    for (const SuspensionPoint& point : session.vehicle().suspension) {
        const double depthM = glm::dot(point.positionM, camera.forward());
        if (glm::distance(camera.project(point.positionM).value_or(Vec2(infinity)), pixel) < hubPx &&
            depthM < nearestM) {
            nearestM = depthM;
            nearest = point.id;
        }
    }
    return nearest;
}

BoxId boxAt(const VehicleSession& session, const Vec2& pixel, BoxPicking picking) {
    constexpr double edgePx = 5;
    const Camera& camera = session.view.camera;
    BoxId best;
    std::pair<bool, double> bestRank(true, infinity);
    for (const Box& box : session.vehicle().boxes) {
        const Transform placement = session.posed().transformOf(box.part) * box.placement();
        std::pair<bool, double> rank(picking == BoxPicking::Anywhere && box.kind == BoxKind::Track, infinity);
        if (picking == BoxPicking::ByEdges) {
            for (const auto& [from, to] : box.ownBounds().edges()) {
                const double distancePx =
                    camera.pixelsFromLine(std::array{placement.point(from), placement.point(to)}, pixel);
                rank.second = distancePx < edgePx ? std::min(rank.second, distancePx) : rank.second;
            }
        } else if (const std::optional<Passage> passage =
                       passageThrough(box.ownBounds(), placement.inverse().ray(camera.rayThrough(pixel)));
                   passage && passage->leaveM > 0) {
            rank.second = passage->enterM;
        }
        if (rank.second != infinity && rank < bestRank) {
            bestRank = rank;
            best = box.id;
        }
    }
    return best;
}

Selection fittingAt(const VehicleSession& session, const Vec2& pixel) {
    if (const SuspensionId point = session.view.showsSuspension ? suspensionPointAt(session, pixel) : SuspensionId{}) {
        return {.point = point};
    }
    if (session.view.shading == Shading::XRay) {
        return {.box = boxAt(session, pixel, BoxPicking::Anywhere)};
    }
    return {.box = session.view.showsBoxes ? boxAt(session, pixel, BoxPicking::ByEdges) : BoxId{}};
}

bool canSeeTriangle(const PosedVehicle& posed, const TriangleMask& hidden, const Camera& camera,
                    TriangleNumber triangle, const Vec3& point) {
    const std::optional<SurfaceHit> hit = posed.firstHit(camera.rayToward(point), hidden.get());
    return hit && hit->triangle == triangle;
}

} // namespace glacis
