#include "sim/ballistics/Story.h"

#include "sim/ballistics/Explanation.h"

namespace glacis {

namespace {

std::string causeOf(const Harm& harm) {
    std::vector<std::string> causes;
    if (harm.isByShell) {
        causes.emplace_back("the shell");
    }
    if (harm.fragments > 0) {
        causes.push_back(counted(harm.fragments, "fragment"));
    }
    if (harm.isByBlast) {
        causes.emplace_back("the blast");
    }
    return fmt::to_string(fmt::join(causes, " and "));
}

std::string describe(const Harm& harm, const Box& box, const Rules& rules) {
    const std::string_view fate = !harm.breaks                                   ? "hit"
                                  : box.module == ModuleType::Crew               ? "knocked out"
                                  : rules.whenBroken.of(box) == Breakdown::Wreck ? "blown up"
                                  : harm.burns                                   ? "set on fire"
                                                                                 : "broken";
    return fmt::format(
        "{}: {} by {}{}.", harm.name, fate, causeOf(harm),
        harm.breaks ? ""
                    : fmt::format(", for {} of {} HP", formatNumber(harm.damage, 0), formatNumber(box.hitPoints, 0)));
}

/// Where the shell itself ended.
std::optional<std::string> fateOfShell(const ShotResult& shot, const ShotParameters& parameters) {
    const bool gotIn = shot.outcome == Outcome::Penetration;
    const Layer& last = shot.layers.back();
    if (const std::optional<Vec3>& burst = shot.aftermath->burst) {
        const double depthM = glm::distance(decidingLayer(shot)->point, *burst);
        return gotIn && !isChemical(parameters.shell.type)
                   ? fmt::format("The shell burst {} m behind the plate.", formatNumber(depthM, 2))
                   : "The shell burst outside.";
    }
    if (!gotIn || parameters.shell.type == ShellType::Hesh) {
        return std::nullopt;
    }
    if (shot.onward) {
        return fmt::format("{} went out of the far side with {} mm left.",
                           parameters.canBurst() ? "Nothing was thick enough to arm its fuze, and it" : "The shell",
                           formatNumber(last.leftMm, 0));
    }
    return last.result == LayerResult::Stopped ? fmt::format("The shell came to rest at {}.", last.name)
                                               : "The shell was spent inside.";
}

} // namespace

std::string titleOf(Kill kill) {
    return kill == Kill::None ? "No kill" : capitalised(nameOf(kill)) + " kill";
}

std::vector<std::string> storyOf(const ShotResult& shot, const ShotParameters& parameters, const Vehicle& vehicle) {
    std::vector<std::string> story;
    if (!shot.aftermath || shot.layers.empty()) {
        return story;
    }
    const Aftermath& after = *shot.aftermath;
    const auto thrown = static_cast<std::size_t>(std::ranges::count(after.fragments, false, &Fragment::isFromBurst));
    if (shot.outcome == Outcome::Penetration && thrown > 0) {
        story.push_back(fmt::format("It threw {} inside.", counted(thrown, "fragment")));
    }
    if (const std::optional<std::string> fate = fateOfShell(shot, parameters)) {
        story.push_back(*fate);
    }
    if (!after.breachedPlate.empty()) {
        story.push_back(fmt::format("Its blast broke through {}.", after.breachedPlate));
    }
    for (const Harm& harm : after.harms) {
        story.push_back(describe(harm, *findById(vehicle.boxes, harm.box), parameters.rules));
    }
    if (shot.outcome == Outcome::Penetration && after.harms.empty()) {
        const bool hasInterior = std::ranges::count(vehicle.boxes, BoxKind::Module, &Box::kind) > 0;
        story.emplace_back(hasInterior ? "It hurt no one and broke nothing." : "The vehicle has no interior to hurt.");
    }
    return story;
}

} // namespace glacis
