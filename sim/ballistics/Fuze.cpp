#include "sim/ballistics/Fuze.h"

namespace glacis {

namespace {

/// How many of the layers the shell has met once its fuze is armed, or 0 if it never is.
std::size_t layersToArm(std::span<const Layer> layers, const Shell& shell) {
    const auto arming = std::ranges::find_if(layers, [&](const Layer& layer) {
        return layer.resistance.effectiveMm && *layer.resistance.effectiveMm >= shell.fuzeMm;
    });
    return arming == layers.end() ? 0 : static_cast<std::size_t>(arming - layers.begin()) + 1;
}

/// With no delay, the shell still gets just through the layer that arms it.
double burstAlongM(std::span<const Layer> toArm, const Shell& shell) {
    constexpr double leastM = 0.01;
    return lengthOfPathM(toArm) + std::max(shell.fuzeDelayM, leastM);
}

/// A burst on a plate is just clear of it, so that its fragments meet that plate.
Burst burstOn(std::span<const Layer> reached) {
    constexpr double standOffM = 0.005;
    return {reached.back().point + reached.back().normal * standOffM, lengthOfPathM(reached)};
}

} // namespace

double lengthOfPathM(std::span<const Layer> layers) {
    double lengthM = 0;
    for (std::size_t i = 1; i < layers.size(); ++i) {
        lengthM += glm::distance(layers[i - 1].point, layers[i].point);
    }
    return lengthM;
}

void dropLayersPastBurst(std::vector<Layer>& layers, const ShotParameters& parameters) {
    if (const std::size_t count = layersToArm(layers, parameters.shell);
        count > 0 && !isChemical(parameters.shell.type)) {
        const double alongM = burstAlongM(std::span(layers).first(count), parameters.shell);
        while (lengthOfPathM(layers) > alongM) {
            layers.pop_back();
        }
    }
}

std::optional<Burst> burstOf(std::span<const Layer> layers, const ShotParameters& parameters) {
    const std::size_t count = parameters.canBurst() ? layersToArm(layers, parameters.shell) : 0;
    if (count == 0) {
        return std::nullopt;
    }
    if (isChemical(parameters.shell.type)) {
        return burstOn(layers.first(count));
    }
    const Layer& last = layers.back();
    if (last.result == LayerResult::Stopped) {
        return burstOn(layers);
    }
    const double alongM = burstAlongM(layers.first(count), parameters.shell);
    // A shell that has only just got through drops behind the plate.
    const double onM =
        last.leftMm > 0 ? alongM - lengthOfPathM(layers) : std::min(alongM - lengthOfPathM(layers), 0.01);
    return Burst{last.point + last.onward() * onM, lengthOfPathM(layers) + onM};
}

} // namespace glacis
