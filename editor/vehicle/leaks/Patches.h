#pragma once

#include "editor/vehicle/leaks/Leak.h"
#include "editor/vehicle/leaks/LeakProbe.h"
#include "sim/model/MeshTopology.h"

namespace glacis {

/// Triangles of one part that are joined to each other, with points spread over them by area.
struct Patch {
    struct Sample {
        Vec3 point{0}; ///< In the rest pose.
        Vec3 normal{0};
    };

    PartId part;
    TriangleList triangles; ///< Sorted.
    double areaM2 = 0;
    std::vector<Sample> samples;
};

/// Flood-fills from each seed over the neighbours in its part, taking the triangles that pass `belongs`. With
/// `sameWinding`, a patch ends at an edge where the winding changes.
std::vector<Patch> growPatches(const Vehicle& vehicle, const MeshTopology& topology, const TriangleList& seeds,
                               const std::function<bool(TriangleNumber)>& belongs, bool sameWinding);

/// Makes a leak of a whole patch. `open` holds the samples that a shot can reach.
Leak leakOfPatch(const Vehicle& vehicle, LeakKind kind, const Patch& patch, const std::vector<Patch::Sample>& open);

} // namespace glacis
