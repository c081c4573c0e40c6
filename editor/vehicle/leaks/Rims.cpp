#include "editor/vehicle/leaks/Rims.h"

#include <tbb/parallel_for_each.h>

namespace glacis {
namespace {

/// How far past its edge a sample lies. Narrower slits are not found.
constexpr double firstGapM = 1.5e-3;

double lengthOf(const std::vector<OpenEdge>& chain) {
    double lengthM = 0;
    for (const OpenEdge& edge : chain) {
        lengthM += glm::distance(edge.from, edge.to);
    }
    return lengthM;
}

} // namespace

RimSamples::RimSamples(const Vehicle& vehicle, const std::vector<std::vector<OpenEdge>>& chains,
                       const std::vector<bool>& reversed, double widthM)
    : vehicle_(vehicle), chains_(chains), widthM_(widthM) {
    constexpr double mostSamples = 40'000;
    double allM = 0;
    for (const std::vector<OpenEdge>& chain : chains) {
        allM += lengthOf(chain);
    }
    const double fewestOnAChain = std::clamp(mostSamples / static_cast<double>(chains.size() + 1), 1.0, 8.0);
    for (std::size_t i = 0; i < chains.size(); ++i) {
        const double spacingM = std::min(std::max(0.015, allM / mostSamples), lengthOf(chains[i]) / fewestOnAChain);
        double due = -0.5;
        for (const OpenEdge& edge : chains[i]) {
            const Vec3 normal =
                vehicle.mesh().triangle(edge.triangle).normal() * (reversed[edge.triangle] ? -1.0 : 1.0);
            const double edgeM = glm::distance(edge.from, edge.to);
            const Vec3 along = (edge.to - edge.from) / edgeM;
            due += edgeM / spacingM;
            const int count = static_cast<int>(std::ceil(due));
            due -= count;
            for (int piece = 0; piece < count && normal != Vec3(0); ++piece) {
                const Vec3 middle = glm::mix(edge.from, edge.to, (piece + 0.5) / count);
                samples_.push_back({i, vehicle.trianglePart[edge.triangle], middle - along * (spacingM / 2),
                                    middle + along * (spacingM / 2), glm::cross(along, normal), normal});
            }
        }
    }
}

void RimSamples::probe(const LeakProbe& probe, const JointAngle& turned,
                       const std::function<bool(PartId, const Vec3&)>& isWorthTrying) {
    tbb::parallel_for_each(samples_, [&](Sample& sample) {
        if (sample.inward || !isWorthTrying(sample.part, sample.middle())) {
            return;
        }
        const Transform& frame = probe.posed().transformOf(sample.part);
        if (!sample.isBuried) {
            sample.isBuried = probe.isBuried(frame.point(sample.middle() + sample.past * firstGapM),
                                             frame.rotation * sample.normal, sample.part);
        }
        if (*sample.isBuried) {
            return;
        }
        const auto wayInAt = [&](double gapM, bool toInside) {
            return probe.wayIn(frame.point(sample.middle() + sample.past * gapM), frame.rotation * sample.normal,
                               toInside, frame.rotation * sample.past);
        };
        sample.inward = wayInAt(firstGapM, true);
        sample.isInner = sample.inward && probe.looksIntoArmour(frame.point(sample.middle() + sample.past * firstGapM),
                                                                frame.rotation * sample.normal);
        sample.turned = turned;
        sample.gapM = firstGapM * 2;
        while (sample.inward && sample.gapM < widthM_ * 0.2 && wayInAt(sample.gapM, false)) {
            sample.gapM *= 1.6;
        }
    });
}

Leak RimSamples::holeOf(std::span<const Sample> ofChain) const {
    const std::vector<OpenEdge>& chain = chains_[ofChain.front().chain];
    // A hole that is open at rest is reported at rest. Otherwise the pose that opens it most is reported.
    std::map<JointAngle, double> areasByPose;
    for (const Sample& sample : ofChain) {
        if (sample.inward) {
            areasByPose[sample.turned] += glm::distance(sample.from, sample.to) * sample.gapM * 0.7;
        }
    }
    const auto widest = std::ranges::max_element(
        areasByPose, {}, [](const auto& entry) { return entry.second * (entry.first.part ? 1 : 20); });
    Leak leak{.part = ofChain.front().part,
              .areaM2 = widest->second,
              .turned = widest->first,
              .loops = {loopOf(vehicle_, chain)}};
    std::vector<Sample> open;
    std::ranges::copy_if(ofChain, std::back_inserter(open),
                         [&](const Sample& sample) { return sample.inward && sample.turned == leak.turned; });
    leak.isInner = std::ranges::all_of(open, &Sample::isInner);
    const bool isAllOpen = open.size() * 4 >= ofChain.size() * 3;
    for (const Sample& sample : isAllOpen ? ofChain : open) {
        leak.placeM.add(sample.middle());
        leak.outline.emplace_back(sample.from, sample.to);
    }
    const Sample middle = std::ranges::min(open, {}, [&](const Sample& sample) {
        return glm::distance(sample.middle(), leak.placeM.centre()) / sample.gapM;
    });
    leak.pointM = middle.middle() + middle.past * (middle.gapM * 0.3);
    leak.inward = middle.inward.value_or(-middle.normal);
    const Vec3 cap = areaVectorOf(leak.loops[0].corners);
    const double capM2 = glm::length(cap);

    if (isAllOpen) {
        leak.outline.clear();
        for (const OpenEdge& edge : chain) {
            leak.placeM.add(leak.outline.emplace_back(edge.from, edge.to).first);
        }
        // The centre of a round or square hole lies in the opening, but the centre of a slit round a turret does not.
        const bool isSlit = std::ranges::count_if(
                                open, [&](const Sample& sample) { return sample.gapM * sample.gapM > capM2 * 0.02; }) *
                                2 <
                            std::ssize(open);
        leak.pointM = isSlit ? leak.pointM : leak.placeM.centre();
        leak.areaM2 = isSlit ? widest->second : capM2;
        const auto squareness = [&](const Sample& sample) { return -glm::dot(sample.inward.value_or(Vec3(0)), cap); };
        leak.inward = isSlit ? leak.inward : std::ranges::max(open, {}, squareness).inward.value_or(leak.inward);
    }
    leak.areaM2 = std::min(leak.areaM2, capM2);
    return leak;
}

std::vector<Leak> RimSamples::holes() const {
    std::vector<Leak> found;
    std::vector<Leak> pastSheets;
    for (auto first = samples_.begin(); first != samples_.end();) {
        const auto last =
            std::find_if(first, samples_.end(), [&](const Sample& sample) { return sample.chain != first->chain; });
        if (std::any_of(first, last, [](const Sample& sample) { return sample.inward.has_value(); })) {
            Leak leak = holeOf({first, last});
            // A hole's cap faces the same way as the armour round it. A loose sheet's cap would be its own back.
            const Vec3 cap = areaVectorOf(leak.loops[0].corners);
            const bool isSheet = std::all_of(first, last, [&](const Sample& sample) {
                return glm::dot(sample.normal, cap) < -0.9 * glm::length(cap);
            });
            (isSheet ? pastSheets : found).push_back(std::move(leak));
        }
        first = last;
    }
    // A leak past a sheet that stands in front of a hole belongs to that hole.
    std::erase_if(pastSheets, [&](const Leak& leak) {
        return std::ranges::any_of(found,
                                   [&](const Leak& hole) { return hole.placeM.gapTo(leak.placeM) < widthM_ * 0.3; });
    });
    std::ranges::move(pastSheets, std::back_inserter(found));
    return found;
}

} // namespace glacis
