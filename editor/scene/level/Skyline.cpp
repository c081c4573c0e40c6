#include "editor/scene/level/Skyline.h"

namespace glacis {
namespace {

constexpr double firstRingM = 10;
constexpr double ringGrowth = 1.08;

} // namespace

const Skyline::Profile& Skyline::profileAt(int bearing) {
    const auto [entry, isNew] = profiles_.try_emplace((bearing % bearings + bearings) % bearings);
    if (isNew) {
        // The drawn ground is coarser than the true one, and may pass under a crest.
        constexpr double marginRise = 0.004;
        const Vec2 toward = towardHeading(bearing * 360.0 / bearings);
        double steepest = -1e9;
        double distanceM = firstRingM;
        for (float& rise : entry->second) {
            const std::optional<double> heightM = heightAt(*ground_, onMap(eyeM_) + toward * distanceM);
            steepest = heightM ? std::max(steepest, (*heightM - eyeM_.y) / distanceM - marginRise) : steepest;
            rise = static_cast<float>(steepest);
            distanceM *= ringGrowth;
        }
    }
    return entry->second;
}

bool Skyline::hides(const Bounds& bounds) {
    const Vec2 offset = onMap(bounds.centre() - eyeM_);
    const double middleM = glm::length(offset);
    const double reachM = glm::length(onMap(bounds.size())) / 2;
    if (ground_ == nullptr || middleM - reachM <= firstRingM) {
        return false;
    }
    const double aboveM = bounds.max.y - eyeM_.y;
    const double rise = aboveM / (aboveM > 0 ? middleM - reachM : middleM + reachM);
    const auto ring = static_cast<std::size_t>(
        std::min(std::log((middleM - reachM) / firstRingM) / std::log(ringGrowth), rings - 1.0));
    const double middle = headingOf(offset) / 360 * bearings;
    const double spread = glm::degrees(std::asin(reachM / middleM)) / 360 * bearings;
    for (auto bearing = static_cast<int>(std::floor(middle - spread)); bearing < middle + spread + 1; ++bearing) {
        if (profileAt(bearing)[ring] <= rise) {
            return false;
        }
    }
    return true;
}

} // namespace glacis
