#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

/// What one node of the model has in one part: a row under that part in the outliner.
struct MeshRef {
    PartId part;
    NodeNumber node = 0;

    auto operator<=>(const MeshRef&) const = default;
};

/// At most one of its fields is set.
struct Selection {
    PartId part;
    std::vector<MeshRef> meshes;
    std::shared_ptr<const TriangleList> triangles; ///< In order, and never empty.
    PlateId plate;
    BoxId box;
    SuspensionId point;

    /// Whether it is geometry that is not a part of its own, and could be made one.
    bool isLooseGeometry() const { return triangles || !meshes.empty(); }
    bool operator==(const Selection&) const = default;
};

/// The list may be in any order, may repeat, and may be empty.
Selection selectionOf(TriangleList triangles);

struct MeshEntry {
    MeshRef mesh;
    std::size_t triangles = 0;

    bool operator==(const MeshEntry&) const = default;
};

/// By part, and then in the model's order.
std::vector<MeshEntry> listMeshes(const Vehicle& vehicle);

/// None for a box or a suspension point.
TriangleList selectedTriangles(const Vehicle& vehicle, const Selection& selection);

} // namespace glacis
