#include "editor/level/Skyline.h"

namespace glacis {
namespace {

constexpr double firstRingM = 10;
constexpr double ringGrowth = 1.08;

} // namespace

double Skyline::steepestRise(int bearing, std::size_t ring) {
    // The drawn ground is coarser than the true one, and may pass under a crest.
    constexpr double marginRise = 0.004;
    Profile& profile = profiles_[static_cast<std::size_t>((bearing % bearings + bearings) % bearings)];
    if (profile.rises.empty()) {
        profile.toward = towardHeading(bearing * 360.0 / bearings);
        profile.nextM = firstRingM;
        profile.rises.reserve(rings);
    }
    for (; profile.rises.size() <= ring; profile.nextM *= ringGrowth) {
        const double before = profile.rises.empty() ? -1e9 : profile.rises.back();
        const std::optional<double> heightM = heightAt(*ground_, onMap(eyeM_) + profile.toward * profile.nextM);
        profile.rises.push_back(
            static_cast<float>(heightM ? std::max(before, (*heightM - eyeM_.y) / profile.nextM - marginRise) : before));
    }
    return profile.rises[ring];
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
        if (steepestRise(bearing, ring) <= rise) {
            return false;
        }
    }
    return true;
}

} // namespace glacis
