#include "sim/ballistics/Solver.h"

#include "sim/ballistics/Course.h"
#include "sim/format/Catalogue.h"

#include <algorithm>

namespace glacis {
namespace {

/// 200 mm gets through 100 mm at 60°, although the plate's corners are rounded to single precision.
constexpr double penetrationTolerance = 1 + 1e-6;

bool letsIn(const Layer& layer) {
    return layer.kind == LayerKind::Main && layer.resistance.effectiveMm;
}

/// The least penetration with which the shell gets in, worked backward from the plate that decides.
double neededMm(const std::vector<Layer>& layers, double ricochetKeeps) {
    const auto deciding = std::ranges::find_if(layers, letsIn);
    if (deciding == layers.end()) {
        return infinity;
    }
    double needed = 0;
    for (auto layer = std::make_reverse_iterator(deciding + 1); layer != layers.rend(); ++layer) {
        const std::optional<double> effectiveMm = layer->resistance.effectiveMm;
        needed = effectiveMm ? needed + *effectiveMm / penetrationTolerance : needed / ricochetKeeps;
        needed /= layer->gapKeeps;
    }
    return needed;
}

double chanceOf(double neededPenetrationMm, double penetrationMm, double rollSpread) {
    if (rollSpread == 0 || penetrationMm == 0) {
        return penetrationMm >= neededPenetrationMm ? 1 : 0;
    }
    return std::clamp((1 + rollSpread - neededPenetrationMm / penetrationMm) / (2 * rollSpread), 0.0, 1.0);
}

/// Spends the penetration along the layers, and drops those that the shell does not reach.
Outcome spend(std::vector<Layer>& layers, double penetrationMm, double ricochetKeeps) {
    Outcome outcome = Outcome::Miss;
    std::size_t reached = 0;
    for (Layer& layer : layers) {
        if (outcome == Outcome::Penetration && penetrationMm <= 0) {
            break;
        }
        ++reached;
        layer.penetrationMm = penetrationMm * layer.gapKeeps;
        const std::optional<double> effectiveMm = layer.resistance.effectiveMm;
        if (!effectiveMm) {
            layer.result = LayerResult::Ricochet;
            layer.leftMm = layer.penetrationMm * ricochetKeeps;
            outcome = Outcome::Ricochet;
        } else if (layer.penetrationMm * penetrationTolerance >= *effectiveMm) {
            layer.result = LayerResult::Penetrated;
            layer.leftMm = std::max(0.0, layer.penetrationMm - *effectiveMm);
            if (layer.kind == LayerKind::Main) {
                outcome = Outcome::Penetration;
            } else if (outcome == Outcome::Miss) {
                outcome = Outcome::Passed;
            }
        } else {
            layer.result = LayerResult::Stopped;
            outcome = outcome == Outcome::Penetration ? outcome : Outcome::Stopped;
            break;
        }
        penetrationMm = layer.leftMm;
    }
    layers.resize(reached);
    return outcome;
}

void setWhereItEnds(ShotResult& shot, const Ray& ray, const std::optional<Vec3>& farWall) {
    if (shot.layers.empty()) {
        shot.onward = ray;
        return;
    }
    const Layer& last = shot.layers.back();
    if (last.result == LayerResult::Ricochet) {
        shot.onward = Ray{last.point, glm::reflect(last.direction, last.normal)};
    } else if (last.leftMm > 0 && shot.outcome == Outcome::Penetration && farWall) {
        shot.farWall = farWall;
    } else if (last.leftMm > 0) {
        shot.onward = Ray{last.point, last.direction};
    }
}

} // namespace

Result<Round> loadRound(const Firing& firing) {
    GLACIS_TRY(Shell shell, Catalogue<Shell>::load(firing.shell));
    GLACIS_TRY(Rules rules, Catalogue<Rules>::load(firing.rules));
    return Round{std::move(shell), std::move(rules), firing.rangeM};
}

ShotResult resolveShot(const Target& target, const Round& round, const Ray& ray, double roll) {
    Course course = traceCourse(target, round, ray);
    const double penetrationMm = tablePenetrationMm(round.shell, round.rangeM);
    const double ricochetKeeps = round.rules.forShell(round.shell.type).ricochetKeeps;

    ShotResult shot;
    shot.chance = chanceOf(neededMm(course.layers, ricochetKeeps), penetrationMm, round.rules.rollSpread);
    shot.layers = std::move(course.layers);
    shot.outcome = spend(shot.layers, penetrationMm * roll, ricochetKeeps);
    const auto firstMain = std::ranges::find(shot.layers, LayerKind::Main, &Layer::kind);
    shot.leak = firstMain != shot.layers.end() && firstMain->fromBehind;
    if (shot.outcome == Outcome::Penetration) {
        shot.damage = round.shell.damage * std::max(0.0, 1 - round.rules.damageLossPerM * round.rangeM);
    }
    setWhereItEnds(shot, ray, course.farWall);
    return shot;
}

double drawRoll(const Rules& rules, Random& random) {
    return random.between(1 - rules.rollSpread, 1 + rules.rollSpread);
}

} // namespace glacis
