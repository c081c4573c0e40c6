#include "sim/model/MeshTopology.h"

#include "sim/core/Dedupe.h"

#include <algorithm>

namespace glacis {
namespace {

std::vector<std::uint32_t> weldByPosition(const Mesh& mesh) {
    const Bounds bounds = mesh.bounds();
    const double cellM = std::max(largest(bounds.size()), 1e-12) * 4e-6;
    std::vector<glm::ivec3> cells;
    cells.reserve(mesh.positions.size());
    for (const glm::vec3& position : mesh.positions) {
        // The odd offset keeps round coordinates, such as a plane of symmetry, off the borders of the cells.
        cells.emplace_back((glm::clamp(Vec3(position), bounds.min, bounds.max) - bounds.min) / cellM + 0.413);
    }
    return firstIdentical(cells);
}

} // namespace

MeshTopology::MeshTopology(const Mesh& mesh) {
    linkEdges(mesh);
    findIslands();
}

void MeshTopology::linkEdges(const Mesh& mesh) {
    const std::vector<std::uint32_t> welded = weldByPosition(mesh);
    std::vector<glm::uvec2> edges;
    edges.reserve(mesh.triangles.size() * 3);
    for (const glm::uvec3& corners : mesh.triangles) {
        for (int side = 0; side < 3; ++side) {
            const std::uint32_t from = welded[corners[side]];
            const std::uint32_t to = welded[corners[(side + 1) % 3]];
            // A side with no length joins nothing, so it gets a key of its own.
            edges.push_back(from == to ? glm::uvec2(~0U, edges.size())
                                       : glm::uvec2(std::min(from, to), std::max(from, to)));
            runsUpward_.push_back(from < to);
        }
    }
    const std::vector<std::uint32_t> first = firstIdentical(edges);
    nextOnEdge_.resize(edges.size());
    for (std::uint32_t side = 0; side < edges.size(); ++side) {
        nextOnEdge_[side] = side;
        std::swap(nextOnEdge_[side], nextOnEdge_[first[side]]);
    }
}

void MeshTopology::findIslands() {
    constexpr std::uint32_t unseen = ~0U;
    island_.assign(nextOnEdge_.size() / 3, unseen);
    TriangleList open;
    for (TriangleNumber seed = 0; seed < island_.size(); ++seed) {
        if (island_[seed] != unseen) {
            continue;
        }
        island_[seed] = islandCount_++;
        for (open = {seed}; !open.empty();) {
            const TriangleNumber triangle = open.back();
            open.pop_back();
            // One step round each ring is enough, since the next triangle takes the next step.
            for (std::uint32_t side = triangle * 3; side < triangle * 3 + 3; ++side) {
                if (const TriangleNumber next = nextOnEdge_[side] / 3; island_[next] == unseen) {
                    island_[next] = island_[seed];
                    open.push_back(next);
                }
            }
        }
    }
}

} // namespace glacis
