#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

/// The triangles of one model node within one part. The outliner shows it as a row under that part.
struct MeshRef {
    PartId part;
    NodeNumber node = 0;

    auto operator<=>(const MeshRef&) const = default;
};

/// At most one kind of thing is selected.
struct Selection {
    PartId part;
    std::vector<MeshRef> meshes;
    std::shared_ptr<const TriangleList> triangles; ///< Sorted, and never empty.
    PlateId plate;
    BoxId box;
    SuspensionId point;
    std::vector<PlateId> morePlates; ///< Selected along with `plate`.

    bool hasPlate(PlateId id) const { return id && (id == plate || std::ranges::count(morePlates, id) > 0); }
    /// Whether the selection is geometry that is not a part of its own, and could be made one.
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

/// Lists the meshes by part, and then in the model's order.
std::vector<MeshEntry> listMeshes(const Vehicle& vehicle);

/// Returns an empty list for a box or a suspension point.
TriangleList selectedTriangles(const Vehicle& vehicle, const Selection& selection);

} // namespace glacis
