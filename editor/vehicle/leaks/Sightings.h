#pragma once

#include "editor/vehicle/leaks/LeakProbe.h"
#include "editor/vehicle/leaks/OpenEdges.h"

namespace glacis {

/// The leaks that rays from outside have shown, and that no rim gave away. Sightings of the `bare` triangles, which
/// must be in order, are left out.
std::vector<Leak> leaksFromSightings(const LeakProbe& probe, std::span<const Sighting> sightings,
                                     const TriangleList& bare, const std::vector<std::vector<OpenEdge>>& chains);

} // namespace glacis
