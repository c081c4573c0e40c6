#pragma once

#include "sim/world/Tank.h"

namespace glacis {

/// Something to see or hear.
struct WorldEvent {
    enum class Kind : std::uint8_t {
        Firing,
        ArmourHit,
        GroundHit,
        Splash,
        Splinters,
        Creak,
        Crash,
        Wreck,
        Burst,
        Drowning
    };

    Kind kind = Kind::Firing;
    double timeS = 0;
    Ray at;
    std::optional<UnitNumber> unit;  ///< The one that fired, was hit, or was lost.
    std::optional<std::size_t> shot; ///< Its number in the world's log.
    bool isBullet = false;
};

} // namespace glacis
