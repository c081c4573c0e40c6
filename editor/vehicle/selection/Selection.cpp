#include "editor/vehicle/selection/Selection.h"

#include "editor/vehicle/selection/TriangleQueries.h"

namespace glacis {

std::vector<MeshEntry> listMeshes(const Vehicle& vehicle) {
    std::map<MeshRef, std::size_t> counts;
    for (const MeshPiece& piece : vehicle.mesh().pieces) {
        for (TriangleNumber first = piece.first, end = first; first < piece.end(); first = end) {
            while (end < piece.end() && vehicle.trianglePart[end] == vehicle.trianglePart[first]) {
                ++end;
            }
            counts[{vehicle.trianglePart[first], piece.node}] += end - first;
        }
    }
    std::vector<MeshEntry> entries;
    entries.reserve(counts.size());
    for (const auto& [mesh, triangles] : counts) {
        entries.push_back({mesh, triangles});
    }
    return entries;
}

Selection selectionOf(TriangleList triangles) {
    std::ranges::sort(triangles);
    triangles.erase(std::ranges::unique(triangles).begin(), triangles.end());
    return {.triangles = triangles.empty() ? nullptr : std::make_shared<const TriangleList>(std::move(triangles))};
}

TriangleList selectedTriangles(const Vehicle& vehicle, const Selection& selection) {
    if (selection.triangles) {
        return *selection.triangles;
    }
    if (selection.part) {
        return trianglesOfPart(vehicle, selection.part);
    }
    if (selection.plate) {
        return trianglesWhere(vehicle,
                              [&](TriangleNumber number) { return selection.hasPlate(vehicle.trianglePlate[number]); });
    }
    TriangleList found;
    for (const MeshRef& mesh : selection.meshes) {
        for (const MeshPiece& piece : vehicle.mesh().pieces) {
            for (TriangleNumber number = piece.first; piece.node == mesh.node && number < piece.end(); ++number) {
                if (vehicle.trianglePart[number] == mesh.part) {
                    found.push_back(number);
                }
            }
        }
    }
    return found;
}

} // namespace glacis
