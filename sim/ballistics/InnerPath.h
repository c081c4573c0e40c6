#pragma once

#include "sim/ballistics/Crossings.h"

namespace glacis {

/// The way of a shell on from the main plate that lets it in: through modules and bulkheads, and out of the far side.
///
/// Models are often built of solids that overlap, such as a hatch on a glacis or a mantlet in a turret's face. Those
/// within `wallM` of the way in count as one wall, which is as thick as the thickest of them.
class InnerPath {
public:
    InnerPath(const Target& target, const ShotParameters& parameters)
        : target_(target), parameters_(parameters), finder_(target) {}

    /// Appends the layers that the shell would meet if none stopped it. The last of `layers` must be the way in.
    /// Returns how far beyond that layer the wall's inner face is.
    double extend(std::vector<Layer>& layers);

private:
    double depthOfWallM(std::span<const Crossing> crossings, const Layer& entry) const;
    Layer layerAt(const Crossing& crossing, const Vec3& direction) const;

    const Target& target_;
    const ShotParameters& parameters_;
    CrossingFinder finder_;
};

} // namespace glacis
