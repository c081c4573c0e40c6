#include "editor/tools/FireTools.h"

#include "editor/edits/ShotEdits.h"
#include "sim/ballistics/Explanation.h"

#include <cmath>

namespace glacis {
namespace {

double pixelsFromMarker(const GunMarker& marker, const Camera& camera, const Vec2& pixel) {
    const std::optional<Vec2> at = camera.project(marker.position());
    return at ? glm::distance(*at, pixel) : infinity;
}

bool isOnMarker(const Workbench& bench, const Vec2& pixel) {
    constexpr double reachPx = 20;
    return pixelsFromMarker(gunMarkerOf(bench), bench.view.camera, pixel) < reachPx;
}

std::optional<Ray> lineOfFire(const Workbench& bench, const ToolSettings& settings, const Vec2& pixel) {
    const std::optional<SurfaceHit> hit = bench.hitAt(pixel);
    if (!hit) {
        // A map is coloured where a shot meets a box, or armour that is hidden, too.
        const Ray sight = bench.view.camera.rayThrough(pixel);
        const bool isOnMap = bench.view.shading == Shading::Protection && settings.tool != ToolKind::Gun &&
                             !bench.solve(sight, settings.firing).value_or(SolvedShot{}).result.layers.empty();
        return isOnMap ? std::optional(sight) : std::nullopt;
    }
    if (settings.tool != ToolKind::Gun) {
        return bench.view.camera.rayThrough(pixel);
    }
    const Vec3 gun = gunMarkerOf(bench).position();
    return rayAlong(gun, hit->point - gun);
}

class GunDrag : public EditGesture {
public:
    GunDrag(Workbench& bench, Firing firing)
        : EditGesture(bench, "Move gun"), firing_(std::move(firing)), marker_(gunMarkerOf(bench)) {}

    void update(const Pointer& pointer) override {
        // Walking downhill on the screen follows the pointer smoothly, even when the ring is seen edge on.
        const auto missPx = [&](const GunMarker& marker) {
            return pixelsFromMarker(marker, bench().view.camera, pointer.pixel);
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
        bench().document.draft(aimCurrentShot(bench(), marker_.ray, firing_));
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

GunMarker gunMarkerOf(const Workbench& bench) {
    // The hull's bounds do not move with the turret, so neither does the marker.
    const Bounds hull = bench.partMeasures()[bench.vehicle().root()].boundsM;
    const Bounds bounds = hull.empty() ? bench.bounds() : hull;
    GunMarker marker{bounds.centre(), bounds.radius() * 1.15};
    const SavedShot* shot = bench.currentShot();
    marker.ray = shot != nullptr ? shot->ray : Ray{marker.centre + axisZ * (marker.radiusM * 2), -axisZ};
    return marker;
}

void bringGunMarkerIntoView(Workbench& bench) {
    Camera& camera = bench.view.camera;
    const GunMarker marker = gunMarkerOf(bench);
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

Edit aimCurrentShot(Workbench& bench, const Ray& ray, const Firing& firing) {
    return [&view = bench.view, ray, firing](Vehicle& vehicle) {
        const SavedShot* current = findById(vehicle.shots, view.shot);
        view.shot = putShot(vehicle, current != nullptr ? SavedShot{current->id, ray, current->firing}
                                                        : SavedShot{{}, ray, firing});
        return Result<>();
    };
}

void hoverFire(const Workbench& bench, const ToolSettings& settings, const Pointer& pointer, Feedback& feedback) {
    feedback.onGunMarker = settings.tool == ToolKind::Gun && isOnMarker(bench, pointer.pixel);
    const std::optional<Ray> ray = lineOfFire(bench, settings, pointer.pixel);
    if (!ray || feedback.onGunMarker) {
        return;
    }
    if (Result<SolvedShot> shot = bench.solve(*ray, settings.firing)) {
        feedback.wouldFire = std::move(*shot);
    }
}

void clickFire(Workbench& bench, const ToolSettings& settings, const Pointer& pointer) {
    if (const std::optional<Ray> ray = lineOfFire(bench, settings, pointer.pixel)) {
        bench.document.edit("Fire", [&](Vehicle& vehicle) {
            bench.view.shot = putShot(vehicle, {.ray = *ray, .firing = settings.firing});
            return Result<>();
        });
    }
}

std::unique_ptr<Gesture> pressGunMarker(Workbench& bench, const ToolSettings& settings, const Pointer& pointer) {
    return isOnMarker(bench, pointer.pixel) ? std::make_unique<GunDrag>(bench, settings.firing) : nullptr;
}

void viewShotFromSide(Workbench& bench) {
    const SavedShot* shot = bench.currentShot();
    if (shot == nullptr) {
        return;
    }
    const ShotResult result = bench.solve(shot->ray, shot->firing).value_or(SolvedShot{}).result;
    const Layer* layer = decidingLayer(result);
    const Vec3 back = -(layer != nullptr ? layer->direction : shot->ray.direction);
    const Vec3 normal = layer != nullptr ? layer->normal : back;
    const Vec3 across = glm::cross(back, normal);
    Vec3 side = glm::length(across) > 0.05 ? glm::normalize(across) : perpendicular(back);

    Camera& camera = bench.view.camera;
    const Bounds bounds = bench.bounds();
    camera.target = layer != nullptr ? layer->point : bounds.centre();
    // From above if it can be, and otherwise from the side of the vehicle that was hit.
    side *=
        glm::dot(side, std::abs(side.y) > 0.35 ? axisY : camera.target - bounds.centre() - camera.forward() * 0.1) < 0
            ? -1
            : 1;
    // Leaning toward the plate keeps its face in view.
    camera.lookFrom(side + (normal + back) * 0.22 + axisY * 0.12);
    camera.distanceM = bounds.radius() * 1.8;
}

} // namespace glacis
