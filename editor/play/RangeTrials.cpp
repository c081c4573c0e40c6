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

bool isClearSpot(const Level& level, const Terrain& ground, const Vec2& atM) {
    constexpr double reachM = 4.5;
    constexpr double steepestDeg = 20;
    constexpr double widestPropM = 30;
    bool isClear = std::ranges::all_of(gridSides, [&](GridPoint side) {
        const std::optional<GroundPoint> point = groundAt(ground, atM + side.vec() * reachM);
        return point && point->slopeDeg() < steepestDeg && waterDepthAt(level, ground, point->positionM) <= 0;
    });
    isClear = isClear && std::ranges::none_of(
                             level.units, [&](const Unit& unit) { return glm::distance(unit.atM, atM) < reachM * 2; });
    forEachObject(
        ground, isClear ? ground.samplesAround(atM, widestPropM) : GridRect{}, [&](const LevelObject& object) {
            const ObjectKind* kind = findById(level.kinds, object.instance.kind);
            const double ownM = kind != nullptr && !kind->isTree()
                                    ? glm::length(onMap(kind->shape->boundsM.size())) / 2 * object.instance.scale
                                    : 0;
            isClear = isClear && glm::distance(object.atM(ground), atM) > reachM + ownM;
        });
    forEachStructure(ground, isClear ? ground.samplesAround(atM, reachM) : GridRect{}, [&](const Structure& structure) {
        const Bounds boundsM = structure.kind.shape->boundsM.transformed(structure.placement());
        isClear = isClear && glm::distance(glm::clamp(atM, onMap(boundsM.min), onMap(boundsM.max)), atM) > reachM;
    });
    return isClear;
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

Vec2 clearSpotNear(const Level& level, const Terrain& ground, const Vec2& wantedM) {
    constexpr int tries = 2000;
    constexpr double goldenAngleDeg = 137.508;
    const Vec2 startM = nearestOnTerrain(ground, wantedM, 5);
    // A spiral, with its points a few metres apart near the start and wider out to 400 m.
    for (int turn = 0; turn < tries; ++turn) {
        const Vec2 atM = startM + towardHeading(turn * goldenAngleDeg) * (std::sqrt(turn) * 1.5 + turn * 0.17);
        if (isClearSpot(level, ground, atM)) {
            return atM;
        }
    }
    return startM;
}

Trial levelTrial(const Reference<Level>& level, const std::string& name, TrialUnit player) {
    player.waypointsM.clear();
    player.returnsFire = false;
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
