#include "sim/ballistics/Aim.h"

#include "sim/core/Roots.h"

#include <algorithm>

namespace glacis {
namespace {

/// A gun that points along a bearing, and a target in the vertical plane through that bearing.
struct AimProblem {
    const Flight& flight;
    Vec3 muzzleM{0};
    Vec3 ahead = axisZ; ///< Level, toward the place.
    double rangeM = 0;
    double heightM = 0;   ///< Above the muzzle.
    double offsetDeg = 0; ///< Of the bore, to the right of `ahead`.

    Ray bore(double elevationDeg) const {
        const Vec3 raised = boreAt(elevationDeg).direction;
        return {muzzleM, rotationAbout(axisY, -offsetDeg) * ahead * raised.z + axisY * raised.y};
    }
    double rangeOf(const FlightState& state) const { return glm::dot(state.positionM - muzzleM, ahead); }
    double heightOver(const FlightState& state) const { return state.positionM.y - muzzleM.y - heightM; }

    /// Flies to that range, or until the shell is below the target and falling.
    FlightState fly(double elevationDeg, double asFarAsM) const {
        FlightState state = flight.launch(bore(elevationDeg));
        flight.flyUntil(state, [&](const FlightState& now) {
            return std::min(asFarAsM - rangeOf(now),
                            flight.gravityMps2() > 0 ? std::max(heightOver(now), now.velocityMps.y) : infinity);
        });
        return state;
    }

    /// Above 0 where it passes over the place, and below where it falls short.
    double clearanceM(double elevationDeg) const {
        const FlightState end = fly(elevationDeg, rangeM);
        return heightOver(end) - (rangeM - rangeOf(end));
    }

    OutOfReach reach() const {
        const auto landingM = [&](double elevationDeg) {
            const FlightState end = fly(elevationDeg, infinity);
            return heightOver(end) < -1e-3 ? heightOver(end) : rangeOf(end);
        };
        const double bestDeg = peakBetween({0, 90}, 1e-3, landingM);
        return {std::max(0.0, landingM(bestDeg)), bestDeg};
    }

    tl::expected<double, OutOfReach> elevationDeg() const {
        const double sightDeg = glm::degrees(std::atan2(heightM, rangeM));
        if (flight.gravityMps2() == 0 || rangeM == 0) {
            return sightDeg;
        }
        const auto clearance = [this](double angleDeg) { return clearanceM(angleDeg); };
        // Twice the lift that it would need in a vacuum is nearly always enough.
        double liftDeg = glm::degrees(flight.gravityMps2() * rangeM / (flight.muzzleMps() * flight.muzzleMps()));
        while (liftDeg < 20 && clearance(sightDeg + liftDeg) < 0) {
            liftDeg = liftDeg * 2 + 1e-6;
        }
        const double highDeg = liftDeg < 20 ? sightDeg + liftDeg : peakBetween({sightDeg, 90}, 1e-4, clearance);
        if (clearance(highDeg) < 0) {
            return tl::make_unexpected(reach());
        }
        return rootBetween({sightDeg, highDeg}, 1e-9, clearance);
    }
};

double bearingFrom(const Vec3& ahead, const Vec3& direction) {
    return glm::degrees(std::atan2(glm::dot(direction, glm::cross(ahead, axisY)), glm::dot(direction, ahead)));
}

} // namespace

tl::expected<double, OutOfReach> elevationFor(const Flight& flight, double rangeM, double heightM) {
    return AimProblem{.flight = flight, .rangeM = rangeM, .heightM = heightM}.elevationDeg();
}

tl::expected<Aim, OutOfReach> aimAt(const Flight& flight, const Vec3& muzzleM, const Vec3& targetM,
                                    const Vec3& targetMps) {
    constexpr int mostRounds = 60;
    const auto levelToward = [&](const Vec3& placeM) {
        return rayAlong({}, (placeM - muzzleM) * Vec3(1, 0, 1)).value_or(Ray{}).direction;
    };
    AimProblem problem{flight, muzzleM};
    double timeS = 0;
    // Each round aims at where the target was when the last one arrived, and allows for that one's drift.
    for (int round = 0; round < mostRounds; ++round) {
        const Vec3 placeM = targetM + targetMps * timeS;
        problem.ahead = levelToward(placeM);
        problem.rangeM = std::max(glm::dot(placeM - muzzleM, problem.ahead), 1e-4);
        problem.heightM = placeM.y - muzzleM.y;
        const tl::expected<double, OutOfReach> elevationDeg = problem.elevationDeg();
        if (!elevationDeg) {
            return tl::make_unexpected(elevationDeg.error());
        }
        const FlightState arrival = problem.fly(*elevationDeg, problem.rangeM);
        if (glm::distance(arrival.positionM, targetM + targetMps * arrival.timeS) < 1e-3) {
            const Vec3 direction = problem.bore(*elevationDeg).direction;
            return Aim{direction, *elevationDeg, bearingFrom(levelToward(targetM), direction), arrival};
        }
        timeS = arrival.timeS;
        problem.offsetDeg -= bearingFrom(problem.ahead, arrival.positionM - muzzleM);
    }
    // The target outruns the shell.
    return tl::make_unexpected(flight.gravityMps2() > 0 ? problem.reach() : OutOfReach{});
}

} // namespace glacis
