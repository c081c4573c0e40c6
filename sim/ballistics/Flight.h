#pragma once

#include "sim/core/Geometry.h"
#include "sim/model/Rules.h"

#include <functional>

namespace glacis {

/// +Y is up, and 0 is sea level.
struct FlightState {
    double timeS = 0;
    Vec3 positionM{0};
    Vec3 velocityMps{0};

    double speedMps() const { return glm::length(velocityMps); }
};

/// How one kind of shell moves under one rule set, in a steady wind.
class Flight {
public:
    Flight(const Shell& shell, const Rules& rules, const Vec3& windMps = Vec3(0));

    FlightState launch(const Ray& bore) const { return {0, bore.origin, bore.direction * muzzleMps_}; }
    FlightState after(FlightState state, double seconds) const;

    /// Returns more than 0 while the shell is short of its goal.
    using Shortfall = std::function<double(const FlightState&)>;
    /// Flies on to where the shortfall comes to 0. If it never does, it returns false with the last state.
    bool flyUntil(FlightState& state, const Shortfall& shortfall) const;

    double gravityMps2() const { return gravityMps2_; }
    double muzzleMps() const { return muzzleMps_; }

private:
    /// The share of its speed through the air that the shell loses in a second.
    double dragPerS(double heightM, const Vec3& velocityMps) const;
    double safeStepS(const FlightState& state) const;
    FlightState step(const FlightState& state, double seconds) const;

    double muzzleMps_;
    double gravityMps2_;
    DragModel drag_;
    double dragAreaM2Kg_;
    Vec3 windMps_;
};

/// Along +Z from the origin, raised by the angle.
Ray boreAt(double elevationDeg);

} // namespace glacis
