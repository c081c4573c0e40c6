#pragma once

#include "sim/battle/navigation/NavMesh.h"
#include "sim/model/level/Sight.h"
#include "sim/world/VehicleType.h"

namespace glacis {

Mover moverOf(const VehicleType& type);

/// What is worked out once for a level, for all the battles on it. Any number of threads may use it.
class Battlefield {
public:
    Battlefield(Level ownLevel, Terrain ownGround) : level(std::move(ownLevel)), ground(std::move(ownGround)) {}

    const Level level;
    const Terrain ground;

    /// Each is made when it is first asked for.
    std::shared_ptr<const NavMesh> meshFor(const VehicleType& type) const;
    const SightMap& sight() const;

private:
    mutable std::mutex mutex_;
    mutable std::map<std::uint64_t, std::shared_ptr<const NavMesh>> meshes_;
    mutable std::optional<SightMap> sight_;
};

} // namespace glacis
