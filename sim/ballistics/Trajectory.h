#pragma once

#include "sim/core/Result.h"
#include "sim/model/Rules.h"

namespace glacis {

/// A shot from sea level.
struct TrajectoryRequest {
    double elevationDeg = 0;
    double crosswindMps = 0;
    double stepM = 100;
    std::optional<double> endM; ///< With no ground in the way. If absent, it ends back at the muzzle's height.
};

struct TrajectoryRow {
    double rangeM = 0;
    double timeS = 0;
    double speedMps = 0;
    double heightM = 0;
    double driftM = 0;        ///< Downwind.
    double penetrationMm = 0; ///< Square on.
};

/// A row for every step of level range from 0, and one for the end. It fails where the end is never reached.
Result<std::vector<TrajectoryRow>> flyTrajectory(const Shell& shell, const Rules& rules,
                                                 const TrajectoryRequest& request);

/// The low elevation that lands at a range. A failure gives the longest range.
Result<double> elevationToLandAt(const Shell& shell, const Rules& rules, double rangeM, double crosswindMps = 0);

/// The rows as CSV, under a header line.
std::string trajectoryCsv(const std::vector<TrajectoryRow>& rows);

} // namespace glacis
