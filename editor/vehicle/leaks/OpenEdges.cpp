#include "editor/vehicle/leaks/OpenEdges.h"

#include <tbb/parallel_sort.h>

#include <map>
#include <numeric>
#include <unordered_map>

namespace glacis {
namespace {

constexpr double weldM = 2e-4;

struct TriangleSide {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    TriangleNumber triangle = 0;
};

/// Removes each pair of sides that run opposite ways between the same vertices. Each vertex still has as many sides
/// leaving as arriving, so the remainder forms closed chains.
std::vector<TriangleSide> withoutPairs(std::vector<TriangleSide> sides) {
    const auto ends = [](const TriangleSide& side) {
        return std::pair(std::min(side.from, side.to), std::max(side.from, side.to));
    };
    std::erase_if(sides, [](const TriangleSide& side) { return side.from == side.to; });
    tbb::parallel_sort(sides, [&](const TriangleSide& a, const TriangleSide& b) {
        return std::tuple(ends(a), a.from, a.triangle) < std::tuple(ends(b), b.from, b.triangle);
    });
    std::vector<TriangleSide> left;
    for (auto first = sides.begin(); first != sides.end();) {
        const auto last =
            std::find_if(first, sides.end(), [&](const TriangleSide& side) { return ends(side) != ends(*first); });
        const auto excess =
            2 * std::count_if(first, last, [](const TriangleSide& side) { return side.from < side.to; }) -
            (last - first);
        left.insert(left.end(), excess > 0 ? first : last + excess, excess > 0 ? first + excess : last);
        first = last;
    }
    return left;
}

/// An index of some of a mesh's vertices, sorted along a slanted axis so that few of them share a coordinate.
class CornerLine {
public:
    CornerLine(const Mesh& mesh, const std::vector<TriangleSide>& sides) : mesh_(mesh) {
        for (const TriangleSide& side : sides) {
            corners_.emplace_back(placeOf(side.from), side.from);
        }
        std::ranges::sort(corners_);
        corners_.erase(std::ranges::unique(corners_).begin(), corners_.end());
    }

    /// Returns a superset of the vertices near the segment.
    std::span<const std::pair<double, std::uint32_t>> along(std::uint32_t from, std::uint32_t to) const {
        const auto place = &std::pair<double, std::uint32_t>::first;
        return {std::ranges::lower_bound(corners_, std::min(placeOf(from), placeOf(to)) - weldM, {}, place),
                std::ranges::upper_bound(corners_, std::max(placeOf(from), placeOf(to)) + weldM, {}, place)};
    }

private:
    double placeOf(std::uint32_t corner) const {
        return glm::dot(Vec3(mesh_.positions[corner]), Vec3(0.48, 0.36, 0.8));
    }

    const Mesh& mesh_;
    std::vector<std::pair<double, std::uint32_t>> corners_;
};

std::vector<TriangleSide> welded(const Mesh& mesh, std::vector<TriangleSide> sides) {
    const CornerLine line(mesh, sides);
    const auto firstNear = [&](std::uint32_t corner) {
        return std::ranges::find_if(line.along(corner, corner),
                                    [&](const auto& other) {
                                        return glm::distance(mesh.positions[other.second], mesh.positions[corner]) <=
                                               weldM;
                                    })
            ->second;
    };
    for (TriangleSide& side : sides) {
        side = {firstNear(side.from), firstNear(side.to), side.triangle};
    }
    return withoutPairs(std::move(sides));
}

std::vector<TriangleSide> cutAtCorners(const Mesh& mesh, const std::vector<TriangleSide>& sides) {
    const CornerLine line(mesh, sides);
    std::vector<TriangleSide> pieces;
    for (const TriangleSide& side : sides) {
        const Vec3 from = mesh.positions[side.from];
        const Vec3 to = mesh.positions[side.to];
        std::vector<std::pair<double, std::uint32_t>> cuts{{infinity, side.to}};
        for (const auto& [place, corner] : line.along(side.from, side.to)) {
            const Vec3 point = mesh.positions[corner];
            if (corner != side.from && corner != side.to &&
                glm::distance(closestOnSegment(point, from, to), point) <= weldM) {
                cuts.emplace_back(glm::distance(from, point), corner);
            }
        }
        std::ranges::sort(cuts);
        std::uint32_t last = side.from;
        for (const auto& [distanceM, corner] : cuts) {
            pieces.push_back({std::exchange(last, corner), corner, side.triangle});
        }
    }
    return withoutPairs(std::move(pieces));
}

/// When a walk revisits a vertex, that loop is split off as a chain, so that no chain touches itself.
void addChains(const Mesh& mesh, const std::vector<TriangleSide>& sides, std::vector<std::vector<OpenEdge>>& chains) {
    std::multimap<std::uint32_t, TriangleSide> leaving;
    for (const TriangleSide& side : sides) {
        leaving.emplace(side.from, side);
    }
    std::vector<TriangleSide> walk;
    std::unordered_map<std::uint32_t, std::size_t> stepAt;
    while (!leaving.empty()) {
        const auto next = walk.empty() ? leaving.begin() : leaving.lower_bound(walk.back().to);
        stepAt[next->first] = walk.size();
        walk.push_back(leaving.extract(next).mapped());
        if (const auto met = stepAt.find(walk.back().to); met != stepAt.end()) {
            const std::size_t first = met->second;
            std::vector<OpenEdge>& chain = chains.emplace_back();
            for (const TriangleSide& side : std::span(walk).subspan(first)) {
                chain.push_back({mesh.positions[side.from], mesh.positions[side.to], side.triangle});
                stepAt.erase(side.from);
            }
            walk.resize(first);
        }
    }
}

} // namespace

PartId moverOf(const Vehicle& vehicle, PartId part) {
    const Part& own = *findById(vehicle.parts, part);
    return !own.parent || own.joint.kind == JointKind::Yaw || own.joint.kind == JointKind::Pitch
               ? part
               : moverOf(vehicle, own.parent);
}

std::vector<std::vector<OpenEdge>> findOpenChains(const Vehicle& vehicle, const TriangleList& triangles) {
    const Mesh& mesh = vehicle.mesh();
    IdTable<Part, PartId> movers(vehicle);
    for (const Part& part : vehicle.parts) {
        movers[part.id] = moverOf(vehicle, part.id);
    }
    std::map<PartId, std::vector<TriangleSide>> byMover;
    for (const TriangleNumber number : triangles) {
        std::vector<TriangleSide>& sides = byMover[movers[vehicle.trianglePart[number]]];
        const glm::uvec3 corners = mesh.triangles[number];
        sides.insert(sides.end(),
                     {{corners.x, corners.y, number}, {corners.y, corners.z, number}, {corners.z, corners.x, number}});
    }
    std::vector<std::vector<OpenEdge>> chains;
    for (auto& [mover, sides] : byMover) {
        addChains(mesh, cutAtCorners(mesh, welded(mesh, withoutPairs(std::move(sides)))), chains);
    }
    return chains;
}

OpenLoop loopOf(const Vehicle& vehicle, const std::vector<OpenEdge>& chain) {
    OpenLoop loop{.part = vehicle.trianglePart[chain.front().triangle]};
    std::map<PlateId, double> lengthsM;
    for (const OpenEdge& edge : chain) {
        loop.corners.push_back(edge.from);
        lengthsM[vehicle.trianglePlate[edge.triangle]] += glm::distance(edge.from, edge.to);
    }
    std::ranges::reverse(loop.corners);
    loop.plate = std::ranges::max_element(lengthsM, {}, [](const auto& entry) { return entry.second; })->first;
    return loop;
}

} // namespace glacis
