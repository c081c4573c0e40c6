#pragma once

#include "sim/model/Measures.h"

namespace glacis {

/// The centre of mass in the specs, or else an estimate from the vehicle's shape.
Vec3 centreOfMass(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts);

/// How a vehicle stands on level ground, relative to how it was modelled.
struct Stance {
    double sinkM = 0; ///< At the centre of mass.
    double noseDownDeg = 0;
    double leftDownDeg = 0;
    Transform body;                   ///< Takes the hull from where it was modelled to where it rests.
    std::vector<double> compressionM; ///< Of each point's spring. 0 where its wheel is off the ground.
};

/// Returns nothing if the points cannot hold the vehicle up. A spring carries an equal share of the weight at its sag,
/// where its wheel is as modelled, so the mass makes no difference.
std::optional<Stance> restingStance(std::span<const SuspensionPoint> points, const Vec3& centreOfMassM);

} // namespace glacis
