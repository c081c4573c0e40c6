#pragma once

#include "sim/world/VehicleType.h"

namespace glacis {

/// One thing that was measured on the standard courses, which are all of grass.
struct ProvedFigure {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    double value = 0;
    std::optional<double> stated; ///< The value that the vehicle's specs give.
};

/// Fails for a vehicle that cannot drive.
Result<std::vector<ProvedFigure>> prove(const SharedVehicleType& original);

std::string describeProof(std::span<const ProvedFigure> figures);

} // namespace glacis
