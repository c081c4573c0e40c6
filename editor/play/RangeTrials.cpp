#include "editor/play/RangeTrials.h"

#include "editor/level/samples/SampleLevels.h"
#include "sim/model/level/Objects.h"

namespace glacis {
namespace {

Reference<Level> firingRange() {
    return {std::string(nameOf(SampleLevel::FiringRange))};
}

bool startsWithSpecs(const Trial& trial) {
    if (trial.units.empty() || trial.units[0].orders.empty()) {
        return false;
    }
    const Order& first = trial.units[0].orders[0];
    return first == Order{.set = {first.set.specs}};
}

} // namespace

Trial rangeTrial(const Reference<Vehicle>& gunner, const Reference<Vehicle>& target) {
    Trial trial = levelTrial(firingRange(), "Firing range", {"Gunner", gunner, firingLineM});
    trial.hasLevelUnits = false;
    trial.focus.clear();
    trial.units.push_back({"Target", target});
    placeTarget(trial, 100, 30);
    return trial;
}

Level rangeLevelFor(const Reference<Vehicle>& vehicle, const std::optional<Reference<Rules>>& rules) {
    Level level = makeSampleLevel(SampleLevel::FiringRange);
    level.rules = rules.value_or(level.rules);
    int targets = 0;
    std::ranges::reverse(level.units);
    for (Unit& unit : level.units) {
        unit.vehicle = vehicle;
        if (unit.role == UnitRole::Target) {
            unit.name = fmt::format("Target {}", ++targets);
            unit.headingDeg = targets % 2 == 1 ? 90 : unit.headingDeg;
        }
    }
    return level;
}

Vehicle withShellFirst(Vehicle vehicle, const std::optional<Reference<Shell>>& shell) {
    if (std::vector<Reference<Shell>>& shells = vehicle.specs.weapons.front().shells; shell) {
        std::erase(shells, *shell);
        shells.insert(shells.begin(), *shell);
        shells.resize(std::min(shells.size(), Weapon::mostShells));
    }
    return vehicle;
}

bool isRangeTrial(const Trial& trial) {
    return trial.level == firingRange() && trial.units.size() == 2 && trial.units[0].atM == firingLineM &&
           trial.units[1].atM.x == firingLineM.x;
}

double laneM(const Trial& trial) {
    return firingLineM.y - trial.units[1].atM.y;
}

double targetAngleDeg(const Trial& trial) {
    return std::remainder(180 - trial.units[1].headingDeg, 360);
}

void placeTarget(Trial& trial, double rangeM, double angleDeg) {
    trial.units[1].atM = firingLineM - Vec2(0, rangeM);
    trial.units[1].headingDeg = asCompass(180 - angleDeg);
}

Trial levelTrial(const Reference<Level>& level, const std::string& name, TrialUnit player) {
    player.waypointsM.clear();
    player.returnsFire = false;
    player.botSkill.reset();
    return {.name = name, .level = level, .focus = player.name, .units = {player}};
}

std::optional<double> startingSpec(const Trial& trial, SpecNumber number) {
    std::optional<double> value;
    for (const auto& [changed, given] :
         startsWithSpecs(trial) ? trial.units[0].orders[0].set.specs : SpecChanges{}.specs) {
        value = changed == number ? given : value;
    }
    return value;
}

void setStartingSpec(Trial& trial, SpecNumber number, double value) {
    std::vector<Order>& orders = trial.units[0].orders;
    if (!startsWithSpecs(trial)) {
        orders.insert(orders.begin(), Order{});
    }
    std::erase_if(orders[0].set.specs, [number](const auto& change) { return change.first == number; });
    orders[0].set.specs.emplace_back(number, value);
}

Trial withoutStartingSpecs(Trial trial) {
    if (startsWithSpecs(trial)) {
        trial.units[0].orders.erase(trial.units[0].orders.begin());
    }
    return trial;
}

} // namespace glacis
