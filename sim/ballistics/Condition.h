#pragma once

#include "sim/model/Outcome.h"
#include "sim/model/Vehicle.h"

#include <set>

namespace glacis {

/// A tile of reactive armour, named by the lowest number among its triangles.
using TileId = TriangleNumber;

/// What earlier shots have done to a vehicle.
struct Condition {
    std::map<BoxId, double> taken; ///< Damage.
    std::set<TileId> spentTiles;

    double takenBy(BoxId box) const { return taken.contains(box) ? taken.at(box) : 0; }
    bool isBroken(const Box& box) const { return taken.contains(box.id) && taken.at(box.id) >= box.hitPoints; }
};

/// Whether too few of a crew are left to fight on.
constexpr bool isKnockedOut(std::size_t crew, std::size_t left) {
    return crew > 0 && left < (crew < 2 ? 1 : 2);
}

/// The first of the crew with this role, or null where the job needs no one.
inline const Box* holderOf(const Vehicle& vehicle, CrewRole role) {
    const auto found = std::ranges::find(vehicle.boxes, role, &Box::crewRole);
    return found != vehicle.boxes.end() ? &*found : nullptr;
}

inline bool burnsWhenBroken(const Box& box, const Rules& rules) {
    return rules.whenBroken.of(box) == Breakdown::Burn ||
           (box.module == ModuleType::Engine && rules.behindArmour && rules.behindArmour->enginesBurn);
}

} // namespace glacis
