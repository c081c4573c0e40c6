#include "sim/model/Drivetrain.h"

#include "sim/core/Table.h"

namespace glacis {

const std::vector<TorquePoint>& usualTorqueCurve() {
    static const std::vector<TorquePoint> curve{{800, 105}, {1200, 115}, {1500, 111}, {1800, 100}};
    return curve;
}

GearInUse gearAt(const Specs& specs, double speedMps) {
    constexpr double efficiency = 0.8;
    const double pullAtOneMps = specs.powerKw * 1000 * efficiency;
    const double weightN = specs.massKg * standardGravityMps2;
    if (specs.gearsKmh.empty()) {
        constexpr double crawlMps = 1.2;
        return {0, pullAtOneMps / std::max(std::abs(speedMps), crawlMps) / weightN};
    }
    const std::vector<TorquePoint>& curve = specs.torqueCurve.empty() ? usualTorqueCurve() : specs.torqueCurve;
    const double topRpm = curve.back().rpm;
    double peakPower = 0;
    for (const TorquePoint& point : curve) {
        peakPower = std::max(peakPower, point.rpm * point.torquePercent);
    }
    const auto pullIn = [&](double gearKmh) {
        const double gearMps = std::max(gearKmh, Specs::gearRangeKmh.min) / 3.6;
        const double revs = std::abs(speedMps) / gearMps;
        const double torque = interpolated(curve, &TorquePoint::rpm, &TorquePoint::torquePercent, revs * topRpm, 0);
        // The stall ratio fades out by half of the gear's speed.
        const double slip = std::lerp(specs.stallRatio, 1.0, std::min(revs * 2, 1.0));
        return revs > 1 + 1e-3 ? 0 : pullAtOneMps * torque * slip * topRpm / peakPower / gearMps / weightN;
    };
    if (constexpr double rollingBackMps = -0.5; speedMps < rollingBackMps) {
        return {0, pullIn(specs.reverseSpeedKmh)};
    }
    GearInUse best{specs.gearsKmh.size(), 0};
    for (std::size_t i = 0; i < specs.gearsKmh.size(); ++i) {
        const double pull = pullIn(specs.gearsKmh[i]);
        best = pull > best.pull ? GearInUse{i + 1, pull} : best;
    }
    return best;
}

double levelSpeedKmh(const Specs& specs, double rollingResistance) {
    constexpr double stepKmh = 0.05;
    double speedKmh = 0;
    while (speedKmh < specs.topSpeedKmh && gearAt(specs, speedKmh / 3.6).pull > rollingResistance) {
        speedKmh += stepKmh;
    }
    return std::min(speedKmh, specs.topSpeedKmh);
}

} // namespace glacis
