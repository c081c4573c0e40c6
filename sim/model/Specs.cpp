#include "sim/model/Specs.h"

#include <algorithm>
#include <cmath>

namespace glacis {

Specs specsForSize(double lengthM, double widthM) {
    // Mass goes with the cube of the size. The factor lies between a Panzer IV's and a T-34's.
    const double tonnes = std::clamp(0.39 * std::pow(lengthM * widthM, 1.5), 0.5, 200.0);
    const double heft = tonnes / 30;
    const auto rounded = [](double value, double step) { return std::max(1.0, std::round(value / step)) * step; };
    const double topSpeedKmh = rounded(std::min(45 * std::pow(heft, -0.2), 70.0), 1);
    const char* shell = tonnes < 15 ? "75 mm M61" : tonnes < 42 ? "75 mm PzGr 39" : "88 mm PzGr 39";
    return {.massKg = rounded(tonnes * 1000, 500),
            .powerKw = rounded(tonnes * 12 * std::pow(heft, -0.15), 10),
            .topSpeedKmh = topSpeedKmh,
            .reverseSpeedKmh = rounded(topSpeedKmh * 0.3, 1),
            .hullDegS = rounded(std::min(35 * std::pow(heft, -0.3), 60.0), 1),
            .weapons = {{.turretDegS = rounded(std::min(20 * std::pow(heft, -0.4), 45.0), 1),
                         .reloadS = rounded(7 * std::pow(heft, 0.4), 0.5),
                         .shells = {{shell}}}}};
}

const std::vector<std::pair<SpecNumber, Field>>& specNumbers() {
    static const auto all = [] {
        std::vector<std::pair<SpecNumber, Field>> numbers;
        forEachNumber<Specs>([&](auto member, const Field& field) { numbers.push_back({{member}, field}); });
        forEachNumber<Weapon>([&](auto member, const Field& field) { numbers.push_back({{nullptr, member}, field}); });
        return numbers;
    }();
    return all;
}

void Specs::fitGearsToTopSpeed() {
    if (topSpeedKmh < gearRangeKmh.min * static_cast<double>(mostGears)) {
        gearsKmh.clear();
    }
    if (gearsKmh.empty() || gearsKmh.back() == topSpeedKmh) {
        return;
    }
    const double scale = topSpeedKmh / gearsKmh.back();
    for (double leastKmh = gearRangeKmh.min; double& gearKmh : gearsKmh) {
        gearKmh = std::max(std::round(gearKmh * scale * 1000) / 1000, leastKmh);
        leastKmh = gearKmh + 0.001;
    }
    topSpeedKmh = gearsKmh.back();
}

Result<> checkDrivetrain(const Specs& specs) {
    const std::vector<double>& gears = specs.gearsKmh;
    if (gears.size() > Specs::mostGears || specs.torqueCurve.size() > Specs::mostGears) {
        return fail("gears_kmh and torque_curve may each have at most {} entries", Specs::mostGears);
    }
    if (const auto gear = std::ranges::adjacent_find(gears, std::greater_equal()); gear != gears.end()) {
        return fail("gears_kmh must rise from each gear to the next, and {} follows {}", gear[1], gear[0]);
    }
    if (const auto row = std::ranges::adjacent_find(specs.torqueCurve, std::greater_equal(), &TorquePoint::rpm);
        row != specs.torqueCurve.end()) {
        return fail("torque_curve must rise in rpm, and {} follows {}", row[1].rpm, row[0].rpm);
    }
    return {};
}

} // namespace glacis
