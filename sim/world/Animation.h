#pragma once

#include "sim/model/Rig.h"
#include "sim/world/Tank.h"
#include "sim/world/TrackPath.h"

namespace glacis {

/// What is needed to draw a unit at one moment.
struct UnitFrame {
    UnitState state;
    std::array<double, 2> runM{};
    std::vector<float> risesM; ///< Of each of its suspension points. Empty where it had fewer rays than points.
};

UnitFrame frameOf(const Tank& tank);

/// The turret or the gun that a part is, or is fixed to, or null.
const Part* mountOf(const Vehicle& vehicle, const Part* part);

/// How a vehicle's parts are seen to move. None of this affects the simulation. Each transform takes a part from where
/// it was modelled to where it is, in vehicle space.
class Animation {
public:
    /// A wheel that is round enough to be seen to turn.
    struct Wheel {
        PartId part;
        Vec3 hubM{0};
        double radiusM = 0;
        std::optional<std::size_t> spring;

        Transform placement(const UnitFrame& unit) const;
    };

    explicit Animation(SharedVehicleType type);

    /// With the guns' recoil, a turret that has been thrown, and the wheels.
    PartTransforms parts(const UnitFrame& unit, double timeS) const;
    const std::vector<Wheel>& wheels() const { return wheels_; }
    /// The right one and the left one, or none where the vehicle's own tracks must be drawn.
    const std::vector<TrackPath>& tracks() const { return tracks_; }

private:
    SharedVehicleType type_;
    std::vector<Wheel> wheels_;
    std::vector<TrackPath> tracks_;
};

} // namespace glacis
