#include "editor/vehicle/selection/SurfaceMatch.h"

#include "sim/model/Measures.h"
#include "sim/model/Rig.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <map>

namespace glacis {
namespace {

/// Points inside a triangle, each toward one corner.
std::array<Vec3, 3> innerPoints(const Triangle& t) {
    return {glm::mix(t.centre(), t.a, 0.5), glm::mix(t.centre(), t.b, 0.5), glm::mix(t.centre(), t.c, 0.5)};
}

std::vector<Bounds> boundsOfIslands(const Mesh& mesh, const MeshTopology& topology) {
    std::vector<Bounds> bounds(topology.islandCount());
    for (TriangleNumber number = 0; number < mesh.triangleCount(); ++number) {
        bounds[topology.islandOf(number)].add(mesh.boundsOf({&number, 1}));
    }
    return bounds;
}

class MirrorFinder {
public:
    MirrorFinder(const Vehicle& vehicle, const TriangleIndex& index)
        : vehicle_(vehicle), index_(index), mirrors_(vehicle), roles_(vehicle) {
        for (const Part& part : vehicle.parts) {
            mirrors_[part.id] = mirrorOf(vehicle, part.id);
            roles_[part.id] = part.role;
        }
    }

    Vec3 mirrored(TriangleNumber number, const Vec3& point) const {
        return mirrors_[vehicle_.trianglePart[number]].point(point);
    }

    /// The triangle that lies opposite a point of this one.
    std::optional<TriangleNumber> opposite(TriangleNumber number, const Vec3& point) const {
        const PartId part = vehicle_.trianglePart[number];
        const Vec3 target = mirrored(number, point);
        const Vec3 normal = mirrors_[part].rotation * vehicle_.mesh().triangle(number).normal();
        std::optional<TriangleNumber> nearest;
        double nearestM = index_.bounds().radius() * 0.006;
        index_.visitNear(target, nearestM, [&](TriangleNumber other) {
            const Triangle triangle = vehicle_.mesh().triangle(other);
            const double distanceM = glm::distance(triangle.closestPoint(target), target);
            if (distanceM < nearestM && glm::dot(triangle.normal(), normal) > 0.85 &&
                roles_[vehicle_.trianglePart[other]] == roles_[part] &&
                vehicle_.isOnArmourMesh(other) == vehicle_.isOnArmourMesh(number)) {
                nearestM = distanceM;
                nearest = other;
            }
            return nearestM;
        });
        return nearest;
    }

private:
    const Vehicle& vehicle_;
    const TriangleIndex& index_;
    IdTable<Part, Transform> mirrors_;
    IdTable<Part, Role> roles_;
};

} // namespace

SurfaceMatcher::SurfaceMatcher(const Vehicle& vehicle, const TriangleIndex& index, Filter filter)
    : vehicle_(vehicle), index_(index), filter_(std::move(filter)),
      toleranceM_(largest(boundsInUse(vehicle, measureParts(vehicle)).size()) * 0.01) {}

SurfaceMatch SurfaceMatcher::matchOne(const Model& model, TriangleNumber number, double reachM,
                                      const Filter& filter) const {
    const Triangle wanted = model.mesh.triangle(number);
    const Vec3 centre = wanted.centre();
    const Vec3 normal = wanted.normal();
    const std::string& name = model.nodes[model.mesh.pieceOf(number).node].name;
    const double exactM = toleranceM_ * 1e-3;
    SurfaceMatch best;
    double leastCost = infinity;
    index_.visitNear(centre, reachM, [&](TriangleNumber other) {
        const Triangle triangle = vehicle_.mesh().triangle(other);
        const double distanceM = glm::distance(triangle.closestPoint(centre), centre);
        if (distanceM <= reachM && distanceM <= leastCost && filter(other)) {
            // Among surfaces that coincide, the very same triangle wins, and then the one in a node of the same name.
            const double turned = (1 - glm::dot(triangle.normal(), normal)) / 2;
            const bool isRenamed = vehicle_.model->nodes[vehicle_.mesh().pieceOf(other).node].name != name;
            const double unlike = turned + std::min(glm::distance(triangle.centre(), centre) / exactM, 1.0) * 0.5 +
                                  (isRenamed ? 0.2 : 0) + (other != number ? 0.1 : 0);
            const double cost =
                exactM * unlike + (distanceM < exactM ? 0 : distanceM + toleranceM_ * 0.3 * turned + exactM * 2);
            if (cost < leastCost || (cost == leastCost && other < best.triangle)) {
                leastCost = cost;
                best = {other, distanceM < exactM ? 0 : distanceM};
            }
        }
        return std::min(reachM, leastCost + exactM);
    });
    return best;
}

std::vector<SurfaceMatch> SurfaceMatcher::match(const Model& model, const TriangleList& triangles,
                                                double reachM) const {
    std::vector<SurfaceMatch> matches(triangles.size());
    tbb::parallel_for(std::size_t{0}, triangles.size(),
                      [&](std::size_t i) { matches[i] = matchOne(model, triangles[i], reachM, filter_); });
    return matches;
}

void SurfaceMatcher::keepToIslands(const Model& model, const TriangleList& triangles,
                                   std::vector<SurfaceMatch>& matches) const {
    if (std::ranges::all_of(matches, [](const SurfaceMatch& match) { return match.distanceM == 0; })) {
        return;
    }
    const MeshTopology topology(model.mesh);
    const MeshTopology oldTopology(vehicle_.mesh());
    const std::vector<Bounds> bounds = boundsOfIslands(model.mesh, topology);
    const std::vector<Bounds> oldBounds = boundsOfIslands(vehicle_.mesh(), oldTopology);
    std::vector<std::pair<double, std::uint32_t>> twins(bounds.size(), {infinity, 0});
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const std::uint32_t own = topology.islandOf(triangles[i]);
        const std::uint32_t old = oldTopology.islandOf(matches[i].triangle);
        const double resizedM = largest(glm::abs(bounds[own].size() - oldBounds[old].size()));
        const double movedM = glm::distance(bounds[own].centre(), oldBounds[old].centre());
        if (matches[i].found() && resizedM < std::min(toleranceM_, bounds[own].radius() * 0.2) &&
            movedM < toleranceM_) {
            twins[own] = std::min(twins[own], {resizedM + movedM, old});
        }
    }
    tbb::parallel_for(std::size_t{0}, triangles.size(), [&](std::size_t i) {
        const auto twin = twins[topology.islandOf(triangles[i])];
        const auto isOnTwin = [&](TriangleNumber other) {
            return oldTopology.islandOf(other) == twin.second && filter_(other);
        };
        if (twin.first != infinity && !isOnTwin(matches[i].triangle)) {
            const SurfaceMatch own = matchOne(model, triangles[i], toleranceM_, isOnTwin);
            matches[i] = own.found() ? own : matches[i];
        }
    });
}

std::vector<PartId> partsOfMatches(const Vehicle& matched, const Mesh& mesh, const TriangleList& triangles,
                                   const std::vector<SurfaceMatch>& matches) {
    std::vector<PartId> parts;
    parts.reserve(matches.size());
    for (const SurfaceMatch& match : matches) {
        parts.push_back(match.found() ? matched.trianglePart[match.triangle] : matched.root());
    }
    if (std::ranges::all_of(matches, [](const SurfaceMatch& match) { return match.distanceM == 0; })) {
        return parts;
    }
    const MeshTopology topology(mesh);
    std::vector<std::map<PartId, double>> areas(topology.islandCount());
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        std::map<PartId, double>& island = areas[topology.islandOf(triangles[i])];
        island[parts[i]] += mesh.triangle(triangles[i]).area();
        island[PartId{}] += mesh.triangle(triangles[i]).area();
    }
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const std::map<PartId, double>& island = areas[topology.islandOf(triangles[i])];
        const auto& [leader, areaM2] = *std::ranges::max_element(std::next(island.begin()), island.end(), {},
                                                                 [](const auto& entry) { return entry.second; });
        // A turret welded to its hull is a large share of their island, so it is not merged into the hull's part.
        const bool isStraggler = island.at(parts[i]) < island.at({}) * 0.06 ||
                                 matches[i].distanceM > largest(mesh.boundsOf({&triangles[i], 1}).size());
        parts[i] = matches[i].distanceM > 0 && (isStraggler || areaM2 > island.at({}) * 0.9) ? leader : parts[i];
    }
    return parts;
}

TriangleList mirroredTriangles(const Vehicle& vehicle, const TriangleIndex& index, TriangleList triangles) {
    const Mesh& mesh = vehicle.mesh();
    const MirrorFinder finder(vehicle, index);
    std::ranges::sort(triangles);
    TriangleList images;
    TriangleList candidates;
    for (const TriangleNumber number : triangles) {
        const Triangle triangle = mesh.triangle(number);
        const Vec3 centre = finder.mirrored(number, triangle.centre());
        const std::optional<TriangleNumber> image = finder.opposite(number, triangle.centre());
        const double reachM = largest(glm::dvec3(glm::distance(triangle.a, triangle.centre()),
                                                 glm::distance(triangle.b, triangle.centre()),
                                                 glm::distance(triangle.c, triangle.centre())));
        if (image && glm::distance(mesh.triangle(*image).centre(), centre) < reachM * 0.02) {
            images.push_back(*image);
        } else {
            std::ranges::copy(index.near(centre, reachM), std::back_inserter(candidates));
        }
    }
    // If the other side is triangulated differently, take each triangle that lies mostly opposite the given ones.
    std::ranges::sort(candidates);
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
    std::ranges::copy_if(candidates, std::back_inserter(images), [&](TriangleNumber candidate) {
        return std::ranges::count_if(innerPoints(mesh.triangle(candidate)), [&](const Vec3& point) {
                   const std::optional<TriangleNumber> source = finder.opposite(candidate, point);
                   return source && std::ranges::binary_search(triangles, *source);
               }) >= 2;
    });
    return images;
}

} // namespace glacis
