#include "editor/vehicle/leaks/Sightings.h"

#include "editor/vehicle/armour/MeshEdits.h"

namespace glacis {
namespace {

/// A loop of open edges, with the triangles that would cap it.
struct Opening {
    OpenLoop loop;
    Bounds boundsM;
    std::vector<Triangle> cap;
};

/// Returns the distance along the ray at which it crosses the opening's cap from the front.
std::optional<double> distanceInto(const LeakProbe& probe, Opening& opening, const Ray& posedRay) {
    const Ray ray = probe.posed().transformOf(opening.loop.part).inverse().ray(posedRay);
    if (!passageThrough(opening.boundsM.grown(1e-3), ray)) {
        return std::nullopt;
    }
    if (opening.cap.empty()) {
        opening.cap = spanLoop(opening.loop.corners);
    }
    for (const Triangle& triangle : opening.cap) {
        const std::optional<double> distanceM = distanceToPlane(ray, triangle.a, triangle.normal());
        if (distanceM && glm::dot(triangle.normal(), ray.direction) < 0 &&
            glm::distance(triangle.closestPoint(ray.at(*distanceM)), ray.at(*distanceM)) < 1e-4) {
            return distanceM;
        }
    }
    return std::nullopt;
}

void addSighting(Leak& leak, const LeakProbe& probe, const Sighting& sighting, const Vec3& posedM) {
    leak.pointM = probe.posed().transformOf(leak.part).inverse().point(posedM);
    leak.placeM.add(Bounds{leak.pointM, leak.pointM}.grown(0.02));
    leak.inward = sighting.ray.direction;
    leak.areaM2 += sighting.areaM2;
}

/// Returns the ring of main armour round a point, in the plane across `inward`. Empty if one side is open. More
/// `halvings` of the angular step follow the corners more closely.
std::vector<Vec3> ringAround(const LeakProbe& probe, const Vec3& point, const Vec3& inward, int halvings = 0) {
    constexpr double stepDeg = 15;
    constexpr double slackM = 5e-4;
    const auto wallAt = [&](double angleDeg) -> std::optional<Vec3> {
        const Ray ray{point, rotationAbout(-inward, angleDeg) * perpendicular(inward)};
        const std::optional<SurfaceHit> hit = probe.firstMain(ray);
        // The point goes a little way into the wall, so that the ring's straight sides leave no slit.
        return hit ? std::optional(ray.at(hit->distanceM + 2 * slackM)) : std::nullopt;
    };
    std::vector<std::pair<double, Vec3>> walls;
    for (int step = 0; step * stepDeg <= 360; ++step) {
        const std::optional<Vec3> wall = wallAt(step * stepDeg);
        if (!wall) {
            return {};
        }
        walls.emplace_back(step * stepDeg, *wall);
    }
    std::vector<Vec3> ring;
    for (std::size_t i = 0; i + 1 < walls.size();) {
        const auto [fromDeg, from] = walls[i];
        const auto [toDeg, to] = walls[i + 1];
        const std::optional<Vec3> middle =
            toDeg - fromDeg > std::ldexp(stepDeg, -halvings) ? wallAt((fromDeg + toDeg) / 2) : std::nullopt;
        if (middle && glm::distance(closestOnSegment(*middle, from, to), *middle) > slackM) {
            walls.emplace(walls.begin() + static_cast<std::ptrdiff_t>(i) + 1, (fromDeg + toDeg) / 2, *middle);
        } else {
            ring.push_back(walls[i++].second);
        }
    }
    return ring;
}

/// Finds a hole whose sides are modelled, and so has no open edge, as the narrowest place along a ray through it.
std::optional<Leak> linedHole(const LeakProbe& probe, const Sighting& sighting, const Bounds& boundsM) {
    constexpr double strideM = 0.01;
    const Ray& ray = sighting.ray;
    std::optional<Leak> narrowest;
    const double firstM = passageThrough(boundsM, ray).value_or(Passage{}).enterM;
    for (int step = 0; firstM + step * strideM < sighting.hit.distanceM - probe.widthM() * 0.1; ++step) {
        const Vec3 point = ray.at(firstM + step * strideM);
        // Walls mostly lie along the vehicle's axes, and a ray seldom does.
        for (const Vec3& inward : {ray.direction, axisX * glm::sign(ray.direction.x),
                                   axisY * glm::sign(ray.direction.y), axisZ * glm::sign(ray.direction.z)}) {
            const std::vector<Vec3> ring = inward != Vec3(0) ? ringAround(probe, point, inward) : std::vector<Vec3>();
            if (const double areaM2 = ring.empty() ? infinity : glm::length(areaVectorOf(ring));
                areaM2 < (narrowest ? narrowest->areaM2 : infinity)) {
                const SurfaceHit side = probe.firstMain({point, perpendicular(inward)}).value_or(sighting.hit);
                narrowest = {.part = side.part,
                             .areaM2 = areaM2,
                             .pointM = point,
                             .inward = inward,
                             .loops = {{side.part, side.plate, ring}}};
            }
        }
    }
    if (narrowest) {
        const Transform intoPart = probe.posed().transformOf(narrowest->part).inverse();
        std::vector<Vec3>& corners = narrowest->loops[0].corners;
        // Trace the ring again from the hole's centre, where no side is seen edge on.
        Bounds roughM;
        std::ranges::for_each(corners, [&](const Vec3& corner) { roughM.add(corner); });
        const Vec3 offM = roughM.centre() - narrowest->pointM;
        const Vec3 middleM = roughM.centre() - narrowest->inward * glm::dot(offM, narrowest->inward);
        if (std::vector<Vec3> close = ringAround(probe, middleM, narrowest->inward, 8);
            !close.empty() && glm::length(areaVectorOf(close)) < narrowest->areaM2 * 2) {
            corners = std::move(close);
        }
        narrowest->areaM2 = glm::length(areaVectorOf(corners));
        std::ranges::for_each(corners, [&](Vec3& corner) { narrowest->placeM.add(corner = intoPart.point(corner)); });
        for (std::size_t i = 0; i < corners.size(); ++i) {
            narrowest->outline.emplace_back(corners[i], corners[(i + 1) % corners.size()]);
        }
        narrowest->pointM = narrowest->placeM.centre();
        // The cap is double-sided like the wall, and so has no open edge.
        OpenLoop back = narrowest->loops[0];
        std::ranges::reverse(back.corners);
        narrowest->loops.push_back(std::move(back));
    }
    return narrowest;
}

std::vector<Leak> linedHoles(const LeakProbe& probe, std::span<const Sighting> sightings) {
    constexpr int mostTried = 16;
    const Bounds boundsM = probe.posed().index().bounds().grown(probe.widthM());
    std::vector<Leak> holes;
    for (int tried = 0; const Sighting& sighting : sightings) {
        const auto letsItIn = [&](const Leak& hole) {
            return passageThrough(hole.placeM.grown(0.05),
                                  probe.posed().transformOf(hole.part).inverse().ray(sighting.ray))
                .has_value();
        };
        if (sighting.hit.fromFront && std::ranges::none_of(holes, letsItIn) && tried++ < mostTried) {
            // A wide opening, such as that between the tracks, is a recess and not a hole.
            if (std::optional<Leak> hole = linedHole(probe, sighting, boundsM);
                hole && hole->areaM2 < probe.widthM() * probe.widthM() * 0.1) {
                holes.push_back(std::move(*hole));
            }
        }
    }
    return holes;
}

} // namespace

std::vector<Leak> leaksFromSightings(const LeakProbe& probe, std::span<const Sighting> sightings,
                                     const TriangleList& bare, const std::vector<std::vector<OpenEdge>>& chains) {
    const Vehicle& vehicle = probe.posed().vehicle();
    std::vector<Opening> openings;
    for (const std::vector<OpenEdge>& chain : chains) {
        Opening& opening = openings.emplace_back(Opening{loopOf(vehicle, chain)});
        std::ranges::for_each(opening.loop.corners, [&](const Vec3& corner) { opening.boundsM.add(corner); });
    }
    std::map<const Opening*, Leak> holes;
    std::map<std::pair<PartId, bool>, Leak> backs;
    for (const Sighting& sighting : sightings) {
        const SurfaceHit& hit = sighting.hit;
        if (hit.fromFront || std::ranges::binary_search(bare, hit.triangle)) {
            continue;
        }
        // Close the first opening along the ray. A cap on the sheet that the ray hit would close nothing.
        std::pair<double, const Opening*> first{hit.distanceM - 1e-3, nullptr};
        for (Opening& opening : openings) {
            if (const double distanceM = distanceInto(probe, opening, sighting.ray).value_or(infinity);
                distanceM < first.first) {
                first = {distanceM, &opening};
            }
        }
        if (const Opening* opening = first.second) {
            Leak& hole =
                holes.try_emplace(opening, Leak{.part = opening->loop.part, .loops = {opening->loop}}).first->second;
            addSighting(hole, probe, sighting, sighting.ray.at(first.first));
        } else {
            Leak& back = backs
                             .try_emplace({hit.part, vehicle.isCap(hit.triangle)},
                                          Leak{.kind = LeakKind::Backs, .part = hit.part})
                             .first->second;
            addSighting(back, probe, sighting, hit.point);
            back.triangles.push_back(hit.triangle);
        }
    }
    std::vector<Leak> leaks = linedHoles(probe, sightings);
    for (auto& [opening, hole] : holes) {
        const std::vector<Vec3>& corners = opening->loop.corners;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            hole.outline.emplace_back(corners[i], corners[(i + 1) % corners.size()]);
        }
        leaks.push_back(std::move(hole));
    }
    for (auto& [key, back] : backs) {
        std::ranges::sort(back.triangles);
        back.triangles.erase(std::ranges::unique(back.triangles).begin(), back.triangles.end());
        leaks.push_back(std::move(back));
    }
    return leaks;
}

} // namespace glacis
