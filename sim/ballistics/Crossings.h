#pragma once

#include "sim/ballistics/Shot.h"
#include "sim/ballistics/Target.h"

namespace glacis {

/// A plate or a box on the way of a fragment, a blast, or a shell that is already inside.
struct Crossing {
    double distanceM = 0;
    const Target::PlacedBox* box = nullptr; ///< If null, it is the plate of `hit`.
    SurfaceHit hit;                         ///< For a box, only its point and its normal are set.
};

/// Lists crossings, nearest first. It keeps its buffers from one ray to the next.
class CrossingFinder {
public:
    explicit CrossingFinder(const Target& target) : target_(target) {}

    /// Starts a new list with the boxes on a stretch of a ray. A module round the start is met at once.
    const std::vector<Crossing>& findBoxes(const Ray& ray, double reachM);
    /// Adds the plates on the same ray, and drops whatever is beyond the stretch. A seam is listed once.
    const std::vector<Crossing>& addPlates(const Ray& ray, Range stretchM);
    /// Whether a crossing of the list is the way out of a solid plate that the ray went into, and so costs nothing.
    bool isWayOut(const Crossing& crossing, double wallM) const;

private:
    const Target& target_;
    std::vector<SurfaceHit> hits_;
    std::vector<Crossing> crossings_;
};

} // namespace glacis
