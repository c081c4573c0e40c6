#include "editor/vehicle/shots/FireTools.h"

#include "editor/vehicle/shots/ShotEdits.h"
#include "sim/ballistics/Explanation.h"

#include <cmath>

namespace glacis {
namespace {

double pixelsFromMarker(const GunMarker& marker, const Camera& camera, const Vec2& pixel) {
    const std::optional<Vec2> at = camera.project(marker.position());
    return at ? glm::distance(*at, pixel) : infinity;
}

bool isOnMarker(const VehicleSession& session, const Vec2& pixel) {
    constexpr double reachPx = 20;
    return pixelsFromMarker(gunMarkerOf(session), session.view.camera, pixel) < reachPx;
}

std::optional<Ray> lineOfFire(const VehicleSession& session, const ToolSettings& settings, const Vec2& pixel) {
    const std::optional<SurfaceHit> hit = session.hitAt(pixel);
    if (!hit) {
        // The protection map also colours the pixels where a shot meets a box or hidden armour.
        const Ray sight = session.view.camera.rayThrough(pixel);
        const bool isOnMap = session.view.shading == Shading::Protection && settings.tool != ToolKind::Gun &&
                             !session.solve(sight, settings.firing).value_or(SolvedShot{}).result.layers.empty();
        return isOnMap ? std::optional(sight) : std::nullopt;
    }
    if (settings.tool != ToolKind::Gun) {
        return session.view.camera.rayThrough(pixel);
    }
    const Vec3 gun = gunMarkerOf(session).position();
    return rayAlong(gun, hit->point - gun);
}

class GunDrag : public EditGesture<VehicleSession> {
public:
    GunDrag(VehicleSession& session, Firing firing)
        : EditGesture(session, "Move gun"), firing_(std::move(firing)), marker_(gunMarkerOf(session)) {}

    void update(const Pointer& pointer) override {
        // A local search on the screen distance follows the pointer smoothly, even when the ring is seen edge on.
        const auto missPx = [&](const GunMarker& marker) {
            return pixelsFromMarker(marker, session().view.camera, pointer.pixel);
        };
        for (const double stepDeg : {1, -1}) {
            for (int step = 0; step < 180; ++step) {
                const GunMarker next =
                    pointer.shift ? marker_.swungTo(marker_.azimuthDeg(), std::round(marker_.elevationDeg()) + stepDeg)
                                  : marker_.swungTo(std::round(marker_.azimuthDeg()) + stepDeg, marker_.elevationDeg());
                if (missPx(next) >= missPx(marker_)) {
                    break;
                }
                marker_ = next;
            }
        }
        session().document.draft(aimCurrentShot(session(), marker_.ray, firing_));
    }

private:
    Firing firing_;
    GunMarker marker_;
};

} // namespace

Vec3 GunMarker::position() const {
    const double nearestM = glm::dot(centre - ray.origin, ray.direction);
    const double missM = glm::distance(ray.at(nearestM), centre);
    return ray.at(nearestM - std::sqrt(std::max(0.0, radiusM * radiusM - missM * missM)));
}

GunMarker GunMarker::swungTo(double newAzimuthDeg, double newElevationDeg) const {
    const Vec3 nearest = ray.at(glm::dot(centre - ray.origin, ray.direction));
    const Vec3 aim = Transform::about(centre, axisY, azimuthDeg() - newAzimuthDeg).point(nearest);
    const Vec3 back = towardBearing(newAzimuthDeg, std::clamp(newElevationDeg, -89.0, 89.0));
    return {centre, radiusM, {aim + back * (radiusM * 2), -back}};
}

GunMarker gunMarkerOf(const VehicleSession& session) {
    // The hull's bounds do not move with the turret, so neither does the marker.
    const Bounds hull = session.partMeasures()[session.vehicle().root()].boundsM;
    const Bounds bounds = hull.empty() ? session.bounds() : hull;
    GunMarker marker{bounds.centre(), bounds.radius() * 1.15};
    const SavedShot* shot = session.currentShot();
    marker.ray = shot != nullptr ? shot->ray : Ray{marker.centre + axisZ * (marker.radiusM * 2), -axisZ};
    return marker;
}

void bringGunMarkerIntoView(VehicleSession& session) {
    Camera& camera = session.view.camera;
    const GunMarker marker = gunMarkerOf(session);
    const Vec2 offCentre =
        glm::abs(camera.project(marker.position()).value_or(Vec2(infinity)) - camera.viewportPx / 2.0);
    const bool endOn = angleBetweenDeg(camera.rayToward(marker.position()).direction, marker.ray.direction) < 15;
    if (!endOn && glm::all(glm::lessThan(offCentre, camera.viewportPx * 0.46))) {
        return;
    }
    camera.azimuthDeg = endOn ? marker.azimuthDeg() - 35 : camera.azimuthDeg;
    camera.elevationDeg = std::max(camera.elevationDeg, 28.0);
    std::vector<Vec3> ring{marker.position()};
    for (int azimuthDeg = 0; azimuthDeg < 360; azimuthDeg += 15) {
        ring.push_back(marker.centre + towardBearing(azimuthDeg, 0) * marker.radiusM);
    }
    camera.frame(ring);
}

Edit aimCurrentShot(VehicleSession& session, const Ray& ray, const Firing& firing) {
    return [&view = session.view, ray, firing](Vehicle& vehicle) {
        const SavedShot* current = findById(vehicle.shots, view.shot);
        view.shot = putShot(vehicle, current != nullptr ? SavedShot{current->id, ray, current->firing}
                                                        : SavedShot{{}, ray, firing});
        return Result<>();
    };
}

void hoverFire(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    context.feedback.onGunMarker = context.settings.tool == ToolKind::Gun && isOnMarker(session, pointer.pixel);
    const std::optional<Ray> ray = lineOfFire(session, context.settings, pointer.pixel);
    if (!ray || context.feedback.onGunMarker) {
        return;
    }
    if (Result<SolvedShot> shot = session.solve(*ray, context.settings.firing)) {
        context.feedback.wouldFire = std::move(*shot);
    }
}

void clickFire(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    if (const std::optional<Ray> ray = lineOfFire(session, context.settings, pointer.pixel)) {
        session.document.edit("Fire", [&](Vehicle& vehicle) {
            session.view.shot = putShot(vehicle, {.ray = *ray, .firing = context.settings.firing});
            return Result<>();
        });
    }
}

std::unique_ptr<Gesture> pressGunMarker(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    return isOnMarker(session, pointer.pixel) ? std::make_unique<GunDrag>(session, context.settings.firing) : nullptr;
}

void viewShotFromSide(VehicleSession& session) {
    const SavedShot* shot = session.currentShot();
    if (shot == nullptr) {
        return;
    }
    const ShotResult result = session.solve(shot->ray, shot->firing).value_or(SolvedShot{}).result;
    const Layer* layer = decidingLayer(result);
    const Vec3 back = -(layer != nullptr ? layer->direction : shot->ray.direction);
    const Vec3 normal = layer != nullptr ? layer->normal : back;
    const Vec3 across = glm::cross(back, normal);
    Vec3 side = glm::length(across) > 0.05 ? glm::normalize(across) : perpendicular(back);

    Camera& camera = session.view.camera;
    const Bounds bounds = session.bounds();
    camera.target = layer != nullptr ? layer->point : bounds.centre();
    // View from above if possible, and otherwise from the side of the vehicle that was hit.
    side *=
        glm::dot(side, std::abs(side.y) > 0.35 ? axisY : camera.target - bounds.centre() - camera.forward() * 0.1) < 0
            ? -1
            : 1;
    // Leaning toward the plate keeps its face in view.
    camera.lookFrom(side + (normal + back) * 0.22 + axisY * 0.12);
    camera.distanceM = bounds.radius() * 1.8;
}

void viewShotThroughHull(VehicleSession& session) {
    Camera& camera = session.view.camera;
    session.view.shading = Shading::XRay;
    if (const SavedShot* shot = session.currentShot();
        shot != nullptr && angleBetweenDeg(camera.forward(), shot->ray.direction) < 35) {
        camera.azimuthDeg = azimuthOf(-shot->ray.direction) - 70;
        camera.elevationDeg = 24;
        camera.frame(chassisBounds(session.vehicle(), session.partMeasures()).corners());
    }
}

} // namespace glacis
