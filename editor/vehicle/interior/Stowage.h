#pragma once

#include "editor/vehicle/interior/Enclosure.h"

#include <map>

namespace glacis {

/// Finds room for modules inside the armour, on a lattice, with the turret and gun centred.
class Stowage {
public:
    Stowage(const Enclosure& enclosure, double cellM) : enclosure_(enclosure), cellM_(cellM) {}

    /// The room inside the hull, up to `topM`: the length and height along its middle, and its width low down.
    Bounds hullRoomM(const Bounds& hullM, double topM);

    /// Keeps other modules out of this one's place.
    void reserve(const Box& box);
    /// Gives the box the free place that is most like `wantedM`, and reserves it. Returns false if there is none, even
    /// at `leastScale` of the size.
    bool stow(Box& box, const Bounds& wantedM, double leastScale);

private:
    bool holds(const glm::ivec3& point);
    bool holdsEdges(const glm::ivec3& low, const glm::ivec3& high);

    const Enclosure& enclosure_;
    double cellM_;
    std::map<std::array<int, 3>, bool> known_;
    std::vector<Bounds> takenM_;
};

} // namespace glacis
