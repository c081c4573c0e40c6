#include "sim/ballistics/Solver.h"

#include "sim/ballistics/Penetration.h"
#include "sim/ballistics/Resistance.h"
#include "sim/format/Catalogue.h"

#include <algorithm>

namespace glacis {
namespace {

/// 200 mm gets through 100 mm at 60°, although the plate's corners are rounded to single precision.
constexpr double penetrationTolerance = 1 + 1e-6;

bool letsIn(const Layer& layer) {
    return layer.kind == LayerKind::Main && layer.resistance.effectiveMm;
}

bool isUncertain(const Layer& layer) {
    return layer.resistance.ricochetChance > 0 && layer.resistance.ricochetChance < 1;
}

/// The penetration that a shell has left: `fullMm` × the layer's gain for rods, less `spentMm`.
struct Reserve {
    double fullMm = 0;
    double spentMm = 0;

    double at(const Layer& layer) const { return std::max(0.0, fullMm * layer.resistance.rodGain - spentMm); }
    void keep(double share) {
        fullMm *= share;
        spentMm *= share;
    }
};

/// Spends the penetration along the layers, and drops those that the shell does not reach.
Outcome spend(std::vector<Layer>& layers, const ShotParameters& parameters, double penetrationMm, Extent extent) {
    Outcome outcome = Outcome::Miss;
    Reserve reserve{penetrationMm};
    std::size_t reached = 0;
    for (Layer& layer : layers) {
        if (outcome == Outcome::Penetration && reserve.at(layer) <= 0) {
            break;
        }
        ++reached;
        reserve.keep(layer.gapKeeps);
        layer.penetrationMm = reserve.at(layer);
        const std::optional<double> effectiveMm = layer.resistance.effectiveMm;
        if (!effectiveMm) {
            layer.result = LayerResult::Ricochet;
            reserve.keep(parameters.rules.forShell(parameters.shell.type).ricochetKeeps);
            outcome = Outcome::Ricochet;
        } else if (layer.penetrationMm * penetrationTolerance >= *effectiveMm) {
            layer.result = LayerResult::Penetrated;
            const bool isLeftWanted = extent == Extent::Inside || &layer != &layers.back();
            reserve = losesSpeed(parameters) && isLeftWanted
                          ? Reserve{leftAfterMm(layer.resistance, layer.penetrationMm)}
                          : Reserve{reserve.fullMm, reserve.spentMm + *effectiveMm};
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
        layer.leftMm = reserve.at(layer);
    }
    layers.resize(reached);
    // A shell that bursts outside has not passed through.
    return outcome == Outcome::Passed && burstOf(layers, parameters) ? Outcome::Stopped : outcome;
}

bool isLeak(const std::vector<Layer>& layers) {
    const auto firstMain = std::ranges::find(layers, LayerKind::Main, &Layer::kind);
    return firstMain != layers.end() && firstMain->fromBehind;
}

void setWhereItEnds(ShotResult& shot, const Ray& ray, const std::optional<Vec3>& farWall, ShellType type) {
    if (shot.layers.empty()) {
        shot.onward = ray;
        return;
    }
    const Layer& last = shot.layers.back();
    if (shot.aftermath &&
        (shot.aftermath->burst || (type == ShellType::Hesh && last.result != LayerResult::Ricochet))) {
        return;
    }
    if (last.result == LayerResult::Ricochet) {
        shot.onward = Ray{last.point, glm::reflect(last.direction, last.normal)};
    } else if (last.leftMm > 0 && shot.outcome == Outcome::Penetration && farWall) {
        shot.farWall = farWall;
    } else if (last.leftMm > 0) {
        shot.onward = Ray{last.point, last.direction};
    }
}

} // namespace

Result<ShotParameters> loadShotParameters(const Firing& firing) {
    GLACIS_TRY(Shell shell, Catalogue<Shell>::load(firing.shell));
    GLACIS_TRY(Rules rules, Catalogue<Rules>::load(firing.rules));
    return ShotParameters{std::move(shell), std::move(rules), firing.rangeM};
}

double neededPenetrationMm(std::span<const Layer> layers, const ShotParameters& parameters) {
    const auto deciding = std::ranges::find_if(layers, letsIn);
    if (deciding == layers.end()) {
        return infinity;
    }
    const double ricochetKeeps = parameters.rules.forShell(parameters.shell.type).ricochetKeeps;
    double neededMm = 0;
    if (losesSpeed(parameters)) {
        for (auto layer = std::make_reverse_iterator(deciding + 1); layer != layers.rend(); ++layer) {
            neededMm = (layer->resistance.effectiveMm ? neededBeforeMm(layer->resistance, neededMm)
                                                      : neededMm / ricochetKeeps) /
                       layer->gapKeeps;
        }
    } else {
        Reserve perMm{1};
        for (const Layer& layer : std::span(layers.begin(), deciding + 1)) {
            perMm.keep(layer.gapKeeps * (layer.resistance.effectiveMm ? 1 : ricochetKeeps));
            if (layer.resistance.effectiveMm) {
                perMm.spentMm += *layer.resistance.effectiveMm;
                neededMm = std::max(neededMm, perMm.spentMm / (perMm.fullMm * layer.resistance.rodGain));
            }
        }
    }
    return std::isnan(neededMm) ? infinity : neededMm / penetrationTolerance;
}

Solver::Solver(const Target& target, const ShotParameters& parameters, Kills kills)
    : target_(target), parameters_(parameters), penetrationMm_(arrivalPenetrationMm(parameters)),
      findsKills_(kills == Kills::Found && parameters.rules.behindArmour), tracer_(target, parameters),
      innerPath_(target, parameters), damage_(target, parameters) {}

Aftermath Solver::goBehindArmour(std::vector<Layer>& layers, Outcome outcome, double rolledMm, Random* random,
                                 DamageTracer::Detail detail) {
    double wallM = 0;
    if (outcome == Outcome::Penetration) {
        const std::size_t outside = layers.size();
        wallM = innerPath_.extend(layers);
        if (parameters_.shell.type == ShellType::Hesh) {
            // It stays outside, and only knocks fragments off the wall.
            layers.erase(std::remove_if(layers.begin() + static_cast<std::ptrdiff_t>(outside), layers.end(),
                                        [](const Layer& layer) { return !layer.isInWall; }),
                         layers.end());
        } else if (parameters_.canBurst()) {
            dropLayersPastBurst(layers, parameters_);
        }
        spend(layers, parameters_, rolledMm, Extent::Inside);
    }
    return damage_.afterShot(layers, wallM, random, detail);
}

double Solver::chanceAlong(const ShotLine& shotLine) const {
    const double neededMm = neededPenetrationMm(shotLine.layers, parameters_);
    const double spread = parameters_.rules.rollSpread;
    double chance = penetrationMm_ >= neededMm ? 1 : 0;
    if (spread > 0 && penetrationMm_ > 0) {
        chance = std::clamp((1 + spread - neededMm / penetrationMm_) / (2 * spread), 0.0, 1.0);
    }
    for (const Layer& layer : shotLine.layers) {
        chance *= layer.resistance.effectiveMm ? 1 - layer.resistance.ricochetChance : layer.resistance.ricochetChance;
    }
    return chance;
}

double Solver::chanceOfPenetration() {
    if (std::ranges::none_of(shotLine_.layers, isUncertain)) {
        return chanceAlong(shotLine_);
    }
    // A shell that gets in has ricocheted once at most, so each layer of its first leg opens one more way.
    const std::vector<Layer>& traced = shotLine_.layers;
    const bool isStraight =
        std::ranges::all_of(traced, [](const Layer& layer) { return layer.resistance.effectiveMm.has_value(); }) &&
        tracer_.extent() == Extent::Decision;
    if (!isStraight) {
        tracer_.trace({.onlyAt = Deflections::nowhere}, Extent::Decision, straight_);
    }
    const ShotLine& straight = isStraight ? shotLine_ : straight_;
    double chance = chanceAlong(straight);
    for (std::size_t i = 0; i < straight.layers.size() && straight.layers[i].resistance.effectiveMm; ++i) {
        if (isUncertain(straight.layers[i])) {
            tracer_.trace({.onlyAt = i}, Extent::Decision, branch_);
            chance += chanceAlong(branch_);
        }
    }
    return std::min(chance, 1.0);
}

ShotResult Solver::resolve(const Ray& ray, Random* random) {
    const double spread = parameters_.rules.rollSpread;
    const double roll = random != nullptr ? random->between(1 - spread, 1 + spread) : 1;
    const double rolledMm = penetrationMm_ * roll;
    tracer_.aim(ray);
    // Rules that go on behind the armour follow the inside in their own way.
    tracer_.trace({.random = random}, parameters_.rules.behindArmour ? Extent::Decision : Extent::Inside, shotLine_);
    ShotResult shot{.chance = chanceOfPenetration(), .layers = shotLine_.layers};
    shot.roll = random != nullptr && spread > 0 ? std::optional(roll) : std::nullopt;
    shot.outcome = spend(shot.layers, parameters_, rolledMm, Extent::Inside);
    shot.leak = isLeak(shot.layers);
    if (parameters_.rules.behindArmour) {
        shot.aftermath = goBehindArmour(shot.layers, shot.outcome, rolledMm, random, DamageTracer::Detail::Whole);
    }
    for (Layer& layer : shot.layers) {
        layer.name =
            layer.box ? findById(target_.posed().vehicle().boxes, layer.box)->name : target_.plate(layer.plate).name;
        layer.speedKept =
            losesSpeed(parameters_) && rolledMm > 0
                ? std::optional(std::pow(layer.leftMm / rolledMm, 1 / parameters_.rules.deMarre.speedExponent))
                : std::nullopt;
    }
    if (shot.outcome == Outcome::Penetration) {
        shot.damage = parameters_.shell.damage * parameters_.rules.damageShareAt(parameters_.rangeM);
    }
    setWhereItEnds(shot, ray, shotLine_.farWall, parameters_.shell.type);
    return shot;
}

ShotSummary Solver::summarise(const Ray& ray) {
    tracer_.aim(ray);
    return summariseAimed();
}

ShotSummary Solver::summarise(const Ray& ray, std::span<SurfaceHit> hits, std::span<const Target::PlacedBox> boxes) {
    tracer_.aim(ray, hits, boxes);
    constexpr std::size_t slots = 127;
    known_.resize(slots);
    const LegFaces& faces = tracer_.firstFaces();
    Known& known = known_[(faces.triangle * std::size_t{5} + faces.boxCount) % slots];
    if (known.first.isLike(faces) && (!known.mayRicochet || known.afterRicochet.isLike(tracer_.facesAfterRicochet()))) {
        return known.summary;
    }
    const ShotSummary summary = summariseAimed();
    if (isRepeatable_ && tracer_.firstFaces().direction != Vec3(0)) {
        std::tie(known.summary, known.mayRicochet, known.first) = std::tie(summary, mayRicochet_, tracer_.firstFaces());
        if (mayRicochet_) {
            known.afterRicochet = tracer_.facesAfterRicochet();
        }
    }
    return summary;
}

ShotSummary Solver::summariseAimed() {
    tracer_.trace({}, Extent::Decision, shotLine_);
    std::vector<Layer>& layers = shotLine_.layers;
    mayRicochet_ = std::ranges::any_of(layers, [](const Layer& layer) { return layer.resistance.ricochetChance > 0; });
    isRepeatable_ = !findsKills_ && parameters_.rules.forShell(parameters_.shell.type).gapLossPerM == 0 &&
                    (!parameters_.canBurst() || (!mayRicochet_ && std::ranges::all_of(layers, letsIn)));
    if (layers.empty()) {
        return {};
    }
    const auto firstMain = std::ranges::find(layers, LayerKind::Main, &Layer::kind);
    ShotSummary summary{.chance = static_cast<float>(chanceOfPenetration()),
                        .angleDeg =
                            static_cast<float>((firstMain != layers.end() ? *firstMain : layers.front()).angleDeg)};
    if (letsIn(layers.back())) {
        for (const Layer& layer : layers) {
            summary.effectiveMm += static_cast<float>(layer.resistance.effectiveMm.value_or(0));
        }
    }
    summary.outcome = spend(layers, parameters_, penetrationMm_, findsKills_ ? Extent::Inside : Extent::Decision);
    summary.leak = isLeak(layers);
    if (findsKills_) {
        summary.kill =
            goBehindArmour(layers, summary.outcome, penetrationMm_, nullptr, DamageTracer::Detail::KillOnly).kill;
    }
    return summary;
}

} // namespace glacis
