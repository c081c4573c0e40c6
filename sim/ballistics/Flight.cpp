#include "sim/ballistics/Flight.h"

#include "sim/ballistics/Air.h"
#include "sim/core/Roots.h"

#include <algorithm>
#include <numbers>

namespace glacis {
namespace {

/// A real shell lands within a few thousand. The limit is for one that drifts like a feather.
constexpr int mostSteps = 100'000;

} // namespace

Flight::Flight(const Shell& shell, const Rules& rules, const Vec3& windMps)
    : muzzleMps_(shell.muzzleMps), gravityMps2_(rules.flight == FlightModel::Straight ? 0 : rules.gravityMps2),
      drag_(rules.flight == FlightModel::Drag ? shell.drag : DragModel::None),
      dragAreaM2Kg_(std::numbers::pi / 8 * shell.formFactor * shell.calibreMm * shell.calibreMm * 1e-6 / shell.massKg),
      windMps_(windMps) {}

double Flight::dragPerS(double heightM, const Vec3& velocityMps) const {
    if (drag_ == DragModel::None) {
        return 0;
    }
    const Air air = standardAir(heightM);
    const double airspeedMps = glm::distance(velocityMps, windMps_);
    return dragAreaM2Kg_ * air.densityKgM3 * dragCoefficient(drag_, airspeedMps / air.soundMps) * airspeedMps;
}

double Flight::safeStepS(const FlightState& state) const {
    if (drag_ == DragModel::None) {
        return 20; // Any step is exact.
    }
    // From rest, the drag comes up to what it is at the terminal speed.
    const double terminalPerS = std::sqrt(dragAreaM2Kg_ * gravityMps2_);
    return std::min(0.05, 0.03 / std::max(dragPerS(state.positionM.y, state.velocityMps), terminalPerS));
}

FlightState Flight::step(const FlightState& state, double seconds) const {
    const auto pull = [&](double riseM, const Vec3& velocity) {
        return -axisY * gravityMps2_ - (velocity - windMps_) * dragPerS(state.positionM.y + riseM, velocity);
    };
    // Runge–Kutta, of the fourth order.
    const double half = seconds / 2;
    const Vec3 v1 = state.velocityMps;
    const Vec3 a1 = pull(0, v1);
    const Vec3 v2 = v1 + a1 * half;
    const Vec3 a2 = pull(v1.y * half, v2);
    const Vec3 v3 = v1 + a2 * half;
    const Vec3 a3 = pull(v2.y * half, v3);
    const Vec3 v4 = v1 + a3 * seconds;
    const Vec3 a4 = pull(v3.y * seconds, v4);
    return {state.timeS + seconds, state.positionM + (v1 + 2.0 * (v2 + v3) + v4) * (seconds / 6),
            v1 + (a1 + 2.0 * (a2 + a3) + a4) * (seconds / 6)};
}

FlightState Flight::after(FlightState state, double seconds) const {
    for (int steps = 0; seconds > 0 && steps < mostSteps; ++steps) {
        const double stepS = std::min(seconds, safeStepS(state));
        state = step(state, stepS);
        seconds -= stepS;
    }
    return state;
}

bool Flight::flyUntil(FlightState& state, const Shortfall& shortfall) const {
    if (shortfall(state) <= 0) {
        return true;
    }
    for (int steps = 0; steps < mostSteps && (drag_ == DragModel::None || state.positionM.y > deepestM); ++steps) {
        const double stepS = safeStepS(state);
        if (const FlightState next = step(state, stepS); shortfall(next) > 0) {
            state = next;
            continue;
        }
        state = step(state,
                     rootBetween({0, stepS}, 1e-11, [&](double seconds) { return -shortfall(step(state, seconds)); }));
        return true;
    }
    return false;
}

Ray boreAt(double elevationDeg) {
    return {Vec3(0), {0, std::sin(glm::radians(elevationDeg)), std::cos(glm::radians(elevationDeg))}};
}

} // namespace glacis
