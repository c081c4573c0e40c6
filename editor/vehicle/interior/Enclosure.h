#pragma once

#include "sim/ballistics/PosedVehicle.h"
#include "sim/model/Measures.h"

namespace glacis {

/// Tells what lies within a vehicle's main armour, with its turret and gun centred. It does not need the armour to be
/// closed, since real models have holes, and some have no floor or no roof.
class Enclosure {
public:
    Enclosure(const Vehicle& vehicle, std::shared_ptr<const TriangleIndex> index,
              const IdTable<Part, PartMeasures>& parts);

    const PosedVehicle& posed() const { return posed_; }
    bool holds(const Vec3& point) const;
    /// Also true in a narrow level gap with the inside above and below it, as there often is under a turret.
    bool holdsOrBridges(const Vec3& point) const;
    /// A point of the box that is outside, in the centred pose, if there is one.
    std::optional<Vec3> pointOutside(const Box& box) const;

private:
    bool meetsArmour(const Vec3& point, const Vec3& direction) const;
    bool isCovered(const Vec3& point, double upOrDown) const;

    PosedVehicle posed_;
    IdTable<Plate, bool> isMain_;
    bool hasRoof_ = false;
    bool hasFloor_ = false;
};

} // namespace glacis
