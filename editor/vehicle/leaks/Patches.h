#pragma once

#include "editor/vehicle/leaks/Leak.h"
#include "editor/vehicle/leaks/LeakProbe.h"
#include "sim/model/MeshTopology.h"

namespace glacis {

/// Triangles of one part that are joined to each other, with points spread over them by area.
struct Patch {
    struct Sample {
        Vec3 point{0}; ///< As modelled.
        Vec3 normal{0};
    };

    PartId part;
    TriangleList triangles; ///< In order.
    double areaM2 = 0;
    std::vector<Sample> samples;
};

/// Spreads from each seed that passes the test, over the neighbours of its part that do too. With `sameWinding`, it
/// stops at an edge where the winding changes.
std::vector<Patch> growPatches(const Vehicle& vehicle, const MeshTopology& topology, const TriangleList& seeds,
                               const std::function<bool(TriangleNumber)>& belongs, bool sameWinding);

/// A leak that is all of a patch. `open` holds those of its samples that a shot can get to.
Leak leakOfPatch(const Vehicle& vehicle, LeakKind kind, const Patch& patch, const std::vector<Patch::Sample>& open);

} // namespace glacis
