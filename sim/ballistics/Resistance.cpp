#include "sim/ballistics/Resistance.h"

#include <algorithm>
#include <cmath>

namespace glacis {

Resistance resistanceOf(const Layer& layer, const Round& round, bool mayRicochet) {
    // A plate modelled at exactly the ricochet angle comes out a little to either side in single precision.
    constexpr double angleToleranceDeg = 1e-4;

    const Rules& rules = round.rules;
    const ShellRules& forShell = rules.forShell(round.shell.type);
    const double calibreMm = round.shell.calibreMm;
    const double thicknessMm = layer.nominalMm * layer.materialFactor;
    Resistance resistance{.spacedFactor = layer.kind == LayerKind::Main ? 1 : forShell.spacedFactor};
    if (layer.box) {
        resistance.effectiveMm = thicknessMm * resistance.spacedFactor;
        return resistance;
    }

    if (mayRicochet && forShell.ricochetDeg && layer.angleDeg >= *forShell.ricochetDeg - angleToleranceDeg) {
        resistance.overmatch = isKinetic(round.shell.type) && calibreMm > rules.overmatchRatio * thicknessMm;
        if (!resistance.overmatch) {
            return resistance;
        }
    }
    double normalisationDeg = forShell.normalisationDeg;
    if (calibreMm > rules.normalisationRatio * thicknessMm) {
        normalisationDeg *= rules.normalisationGain * calibreMm / (rules.normalisationRatio * thicknessMm);
    }
    resistance.normalisationDeg = std::min(normalisationDeg, layer.angleDeg);
    resistance.effectiveMm =
        thicknessMm / std::cos(glm::radians(layer.angleDeg - resistance.normalisationDeg)) * resistance.spacedFactor;
    return resistance;
}

} // namespace glacis
