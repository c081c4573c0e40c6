#pragma once

#include "sim/ballistics/ProtectionMap.h"

namespace glacis {

struct AzimuthShare {
    double azimuthDeg = 0;
    double penetrable = 0; ///< The share of the rays that meet anything which get in, with no roll.
    double meanChance = 0; ///< The mean chance of penetration over those rays.
};

/// Makes a protection map from every 5° round the vehicle. It stops once `isCancelled` returns true.
std::vector<AzimuthShare> sharesByAzimuth(const Target& target, const ShotParameters& parameters, double elevationDeg,
                                          const std::function<bool()>& isCancelled = {});

/// For each plate, the angle from upright under which half of its area lies. 0 for one with no triangles.
IdTable<Plate, double> plateSlopesDeg(const Vehicle& vehicle);

/// How far a shell gets through one plate.
struct PlateReach {
    static constexpr double furthestM = 5000; ///< It is not followed beyond this.

    bool ricochets = false;
    std::optional<double> withinM; ///< Absent if it fails even at the muzzle.
};

/// A shell's square-on penetration as a probe has it, at short steps of range.
class PenetrationCurve {
public:
    explicit PenetrationCurve(ShotParameters parameters);

    /// For a plate by itself, met at an angle, with no roll.
    PlateReach reachAgainst(const Plate& plate, const Target::PlateEntry& material, double angleDeg) const;

private:
    static constexpr double stepM = 25;

    ShotParameters parameters_;
    std::vector<double> penetrationsMm_;
};

} // namespace glacis
