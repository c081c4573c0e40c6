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
    PlateId plate;
    BoxId box;

    bool operator==(const Selection&) const = default;
};

struct MeshEntry {
    MeshRef mesh;
    std::size_t triangles = 0;

    bool operator==(const MeshEntry&) const = default;
};

/// By part, and then in the model's order.
std::vector<MeshEntry> listMeshes(const Vehicle& vehicle);

/// None for a box.
TriangleList selectedTriangles(const Vehicle& vehicle, const Selection& selection);

} // namespace glacis
