#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

struct PartMeasures {
    std::size_t triangles = 0;
    Bounds boundsM; ///< As modelled.
    double areaM2 = 0;
    Vec3 areaMoment{0};         ///< The sum of each triangle's centre times its area.
    std::size_t degenerate = 0; ///< Triangles with no area.
    Bounds degenerateBoundsM;
};

struct PlateMeasures {
    std::size_t triangles = 0;
    double areaM2 = 0;
    std::optional<double> meanMm; ///< Only for a plate whose thickness varies.
};

/// Each of these passes over the whole mesh.
IdTable<Part, PartMeasures> measureParts(const Vehicle& vehicle);
IdTable<Plate, PlateMeasures> measurePlates(const Vehicle& vehicle);

/// The bounds of every part that is not ignored, as modelled.
Bounds boundsInUse(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts);

/// The bounds of the parts with the hull's role, or of all parts in use if those are empty.
Bounds hullBounds(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts);
/// The hull with its wheels and tracks.
Bounds chassisBounds(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts);

/// Whether its corners lie on one line, as nearly as single precision can tell.
bool isDegenerate(const Triangle& triangle);

double plateMassKg(const Plate& plate, const Material& material, const PlateMeasures& measures);

} // namespace glacis
