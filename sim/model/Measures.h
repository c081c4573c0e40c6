#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

struct PartMeasures {
    std::size_t triangles = 0;
    Bounds boundsM; ///< As modelled.
};

struct PlateMeasures {
    std::size_t triangles = 0;
    double areaM2 = 0;
};

/// Each visits every triangle once.
IdTable<Part, PartMeasures> measureParts(const Vehicle& vehicle);
IdTable<Plate, PlateMeasures> measurePlates(const Vehicle& vehicle);

/// Spans every part but the ignored, as modelled.
Bounds boundsInUse(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts);

double plateMassKg(const Plate& plate, const Material& material, const PlateMeasures& measures);

} // namespace glacis
