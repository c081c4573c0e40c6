#pragma once

#include "sim/ballistics/Shot.h"

namespace glacis {

/// The rules of slope, normalisation and ricochet, for a layer whose kind, angle, thickness and material are set.
/// Its effective thickness is what the shell must get through if it does not ricochet.
Resistance resistanceOf(const Layer& layer, const ShotParameters& parameters, bool mayRicochet);

/// Whether a layer slows the shell, rather than being subtracted from its penetration.
inline bool losesSpeed(const ShotParameters& parameters) {
    return parameters.rules.penetration == PenetrationSource::Speed && isFullBore(parameters.shell.type);
}

/// For a shell that loses speed: its penetration after a layer that it gets through, and the inverse of that.
double leftAfterMm(const Resistance& resistance, double arrivingMm);
double neededBeforeMm(const Resistance& resistance, double leftMm);

void addReactive(Resistance& resistance, const Reactive& reactive, ShellType type);

/// The share of its penetration that a shell keeps between two layers.
double keptAcrossGap(const Layer& before, const Layer& layer, const ShotParameters& parameters);

} // namespace glacis
