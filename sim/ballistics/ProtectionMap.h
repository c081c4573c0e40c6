#pragma once

#include "sim/ballistics/RayGrid.h"
#include "sim/ballistics/Solver.h"

namespace glacis {

/// What the solver makes of each ray of a grid.
struct ProtectionMap {
    RayGrid grid;
    std::vector<std::vector<ShotSummary>> rows;
    std::array<std::size_t, enumCount<Outcome>> outcomes{};
    std::size_t leaks = 0;
    /// Of the rays that met anything. All are 0 unless kills were asked for.
    std::array<std::size_t, enumCount<Kill>> kills{};
    double penetrationMm = 0; ///< What the shell arrives with.

    const ShotSummary& at(int column, int row) const {
        return rows[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
    }
    std::size_t rays() const { return static_cast<std::size_t>(grid.columns) * static_cast<std::size_t>(grid.rows); }
    std::size_t hits() const { return rays() - count(Outcome::Miss); }
    std::size_t count(Outcome outcome) const { return outcomes[static_cast<std::size_t>(outcome)]; }
    /// The share that had this outcome, among the rays that met anything.
    double shareOf(Outcome outcome) const;
    double shareOf(Kill kill) const;
};

/// Runs on every core. Once `isCancelled` returns true it stops, and the map is then incomplete.
ProtectionMap makeProtectionMap(const Target& target, const ShotParameters& parameters, const RayGrid& grid,
                                const std::function<bool()>& isCancelled = {}, Kills kills = Kills::Skipped);

} // namespace glacis
