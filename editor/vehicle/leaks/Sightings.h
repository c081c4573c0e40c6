#pragma once

#include "editor/vehicle/leaks/LeakProbe.h"
#include "editor/vehicle/leaks/OpenEdges.h"

namespace glacis {

/// Returns the leaks that rays from outside revealed and that the rim search missed. Sightings of the `bare` triangles,
/// which must be sorted, are ignored.
std::vector<Leak> leaksFromSightings(const LeakProbe& probe, std::span<const Sighting> sightings,
                                     const TriangleList& bare, const std::vector<std::vector<OpenEdge>>& chains);

} // namespace glacis
