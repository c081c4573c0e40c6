#pragma once

#include "sim/model/Model.h"

namespace glacis {

/// Which triangles touch. Vertices are welded by position, so a split for texture or shading is no gap.
class MeshTopology {
public:
    explicit MeshTopology(const Mesh& mesh);

    /// Calls `visit(neighbour, sameWinding)` for each triangle that shares an edge with this one.
    template <typename Visit>
    void forEachNeighbour(TriangleNumber triangle, Visit visit) const {
        for (std::uint32_t edge = triangle * 3; edge < triangle * 3 + 3; ++edge) {
            for (std::uint32_t other = nextOnEdge_[edge]; other != edge; other = nextOnEdge_[other]) {
                visit(other / 3, runsUpward_[other] != runsUpward_[edge]);
            }
        }
    }

    /// Triangles that are joined by edges share an island. Islands count from 0.
    std::uint32_t islandOf(TriangleNumber triangle) const { return island_[triangle]; }
    std::uint32_t islandCount() const { return islandCount_; }

private:
    void linkEdges(const Mesh& mesh);
    void findIslands();

    std::vector<std::uint32_t> nextOnEdge_; ///< The triangle sides that lie on one edge form a ring.
    std::vector<bool> runsUpward_;          ///< Whether a side runs from the lower welded vertex to the higher.
    std::vector<std::uint32_t> island_;
    std::uint32_t islandCount_ = 0;
};

} // namespace glacis
