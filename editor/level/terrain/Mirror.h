#pragma once

#include "sim/model/level/Level.h"

namespace glacis {

enum class Half : std::uint8_t { West, East, North, South };
constexpr std::array<std::string_view, 4> spellings(Half) {
    return {"west", "east", "north", "south"};
}

struct LevelMirroring {
    Half kept = Half::South;
    bool turns = false; ///< Whether the copy is turned half round about the level's centre, and not reflected.
};

/// Replaces one half of a level, with all that is on it, by a copy of the other. In the copy, teams 1 and 2 are
/// swapped.
Result<> mirrorLevel(Level& level, const LevelMirroring& how);

} // namespace glacis
