#include "sim/ballistics/Explanation.h"

#include "sim/ballistics/Penetration.h"

#include <algorithm>

namespace glacis {
namespace {

/// Whole millimetres, unless they would hide which of the two is more.
std::string effectiveAgainstPenetration(const Layer& layer) {
    const double effectiveMm = layer.resistance.effectiveMm.value_or(0);
    const int decimals = std::abs(effectiveMm - layer.penetrationMm) < 1 ? 2 : 0;
    return fmt::format("{} mm effective against {} mm", formatNumber(effectiveMm, decimals),
                       formatNumber(layer.penetrationMm, decimals));
}

std::string slopeRule(const Layer& layer) {
    const std::string thickness = formatNumber(layer.nominalMm * layer.materialFactor);
    const double normalisationDeg = layer.resistance.normalisationDeg;
    if (layer.resistance.slopeFactor) {
        return fmt::format("{} mm × {}, the slope factor at {}°", thickness,
                           formatNumber(*layer.resistance.slopeFactor, 2),
                           formatNumber(layer.angleDeg - normalisationDeg));
    }
    if (normalisationDeg < 0.05) {
        return fmt::format("{} mm / cos {}°", thickness, formatNumber(layer.angleDeg));
    }
    return fmt::format("{} mm / cos {}°, after {}° of normalisation", thickness,
                       formatNumber(layer.angleDeg - normalisationDeg), formatNumber(normalisationDeg));
}

} // namespace

const Layer* decidingLayer(const ShotResult& shot) {
    if (shot.outcome == Outcome::Penetration) {
        return &*std::ranges::find_if(shot.layers, [](const Layer& layer) {
            return layer.kind == LayerKind::Main && layer.result == LayerResult::Penetrated;
        });
    }
    for (auto layer = shot.layers.rbegin(); layer != shot.layers.rend(); ++layer) {
        if (shot.outcome != Outcome::Ricochet || layer->result == LayerResult::Ricochet) {
            return &*layer;
        }
    }
    return nullptr;
}

std::string verdictOf(const ShotResult& shot) {
    const Layer* layer = decidingLayer(shot);
    if (layer == nullptr) {
        return "Missed: it met no plate and no box";
    }
    switch (shot.outcome) {
    case Outcome::Stopped:
        return layer->result == LayerResult::Penetrated
                   ? fmt::format("Burst behind {}, short of any main plate", layer->name)
                   : fmt::format("Stopped by {}: {}", layer->name, effectiveAgainstPenetration(*layer));
    case Outcome::Penetration:
        return fmt::format("Penetrated {}: {}", layer->name, effectiveAgainstPenetration(*layer));
    case Outcome::Ricochet:
        return fmt::format("Ricocheted off {} at {}°", layer->name, formatNumber(layer->angleDeg));
    default:
        return fmt::format("Passed through {} and met no main plate", layer->name);
    }
}

std::string describeRoll(double roll) {
    return fmt::format("{}{}%", roll < 1 ? "−" : "+", formatNumber(std::abs(roll - 1) * 100));
}

std::string ruleAt(const Layer& layer, const ShotParameters& parameters) {
    const ShellRules& forShell = parameters.rules.forShell(parameters.shell.type);
    std::vector<std::string> clauses;
    if (layer.fromBehind) {
        clauses.emplace_back("met from behind");
    }
    if (layer.isInWall) {
        clauses.emplace_back("it lies within the same wall, so only what it adds counts");
    }
    if (layer.tileState != TileState::None && layer.result != LayerResult::Ricochet) {
        clauses.push_back(
            layer.tileState == TileState::Spent ? "the tile was spent already"
            : layer.tileState == TileState::Defeated
                ? "the tandem charge set the tile off, so it counts for nothing"
                : fmt::format("the tile went off, and took {} mm", formatNumber(layer.resistance.reactiveMm)));
    }
    if (layer.gapKeeps < 1) {
        clauses.push_back(fmt::format("the gap before it cost {}%", formatNumber((1 - layer.gapKeeps) * 100, 0)));
    }
    if (layer.materialFactor != 1) {
        clauses.push_back(fmt::format("its material counts × {}", formatNumber(layer.materialFactor, 3)));
    }
    const double chance = layer.resistance.ricochetChance;
    const std::string ratio =
        formatNumber(layer.resistance.isTooThinToDeflect && !forShell.overmatchEnters ? parameters.rules.noRicochetRatio
                                                                                      : parameters.rules.overmatchRatio,
                     2);
    if (layer.resistance.overmatch) {
        clauses.push_back(fmt::format("{}, as the calibre is {} times the thickness or more",
                                      chance > 0 ? "less likely to ricochet" : "no ricochet", ratio));
    }
    if (chance > 0 && chance < 1) {
        clauses.push_back(fmt::format("{}% to ricochet", formatNumber(chance * 100, 0)));
    }
    if (layer.result == LayerResult::Ricochet) {
        const RicochetAngles angles =
            (layer.resistance.overmatch ? forShell.overmatchedRicochet : forShell.ricochet).value_or(RicochetAngles{});
        clauses.push_back(
            fmt::format("this shell {}keeps {}% of its penetration",
                        chance < 1 ? "" : fmt::format("ricochets from {}°, and ", formatNumber(angles.allDeg)),
                        formatNumber(forShell.ricochetKeeps * 100)));
    } else if (layer.tileState != TileState::Defeated) {
        clauses.push_back(layer.box ? "a box counts at its plain thickness" : slopeRule(layer));
        if (layer.resistance.spacedFactor != 1) {
            clauses.push_back(fmt::format("× {} against this shell", formatNumber(layer.resistance.spacedFactor, 2)));
        }
    }
    if (layer.resistance.rodGain > 1.005) {
        clauses.push_back(
            fmt::format("a rod gains {}% at this angle", formatNumber((layer.resistance.rodGain - 1) * 100, 0)));
    }
    if (layer.speedKept && layer.result != LayerResult::Stopped) {
        clauses.push_back(
            fmt::format("it leaves at {} m/s", formatNumber(*layer.speedKept * arrivalSpeedMps(parameters), 0)));
    }
    return capitalised(fmt::to_string(fmt::join(clauses, "; ")));
}

} // namespace glacis
