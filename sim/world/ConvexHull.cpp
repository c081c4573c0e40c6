#include "sim/world/ConvexHull.h"

#include <LinearMath/btConvexHullComputer.h>

namespace glacis {

Mesh lightHullOf(std::span<const Vec3> pointsM) {
    Bounds boundsM;
    std::ranges::for_each(pointsM, [&](const Vec3& point) { boundsM.add(point); });
    std::vector<Vec3> furthest;
    for (int way = 0; way < 27 && !pointsM.empty(); ++way) {
        // The directions are spread over the shape as if it were a cube, so that a long one keeps its corners.
        const Vec3 direction = Vec3(glm::ivec3(way % 3, way / 3 % 3, way / 9) - 1) / glm::max(boundsM.size(), 1e-6);
        if (direction != Vec3(0)) {
            furthest.push_back(
                std::ranges::max(pointsM, {}, [&](const Vec3& point) { return glm::dot(point, direction); }));
        }
    }
    Mesh mesh;
    if (furthest.empty()) {
        return mesh;
    }
    btConvexHullComputer hull;
    hull.compute(&furthest[0].x, sizeof(Vec3), static_cast<int>(furthest.size()), 0, 0);
    for (int i = 0; i < hull.vertices.size(); ++i) {
        mesh.positions.emplace_back(furthest[static_cast<std::size_t>(hull.original_vertex_index[i])]);
    }
    for (int face = 0; face < hull.faces.size(); ++face) {
        const btConvexHullComputer::Edge& first = hull.edges[hull.faces[face]];
        for (const auto* edge = first.getNextEdgeOfFace(); edge->getTargetVertex() != first.getSourceVertex();
             edge = edge->getNextEdgeOfFace()) {
            mesh.triangles.emplace_back(first.getSourceVertex(), edge->getSourceVertex(), edge->getTargetVertex());
        }
    }
    return mesh;
}

} // namespace glacis
