#pragma once

#include "editor/level/LevelSelection.h"

namespace glacis {

// Edits of many things at once. Those that return a selection return what the things have become.

enum class MapAxis : std::uint8_t { EastWest, NorthSouth };

/// The middle of the selection on the map.
Vec2 middleOf(const Level& level, const LevelSelection& selection);

/// Lines the things up along an axis, through their middle.
Result<LevelSelection> align(Level& level, const LevelSelection& selection, MapAxis axis);
/// Spaces the things evenly on the line between the two that are furthest apart.
Result<LevelSelection> distribute(Level& level, const LevelSelection& selection);
/// Puts a copy at the start of a line, and then one every so many metres along it.
Result<> duplicateAlong(Level& level, const LevelSelection& selection, const Vec2& fromM, const Vec2& toM,
                        double everyM);
/// Turns the selected trees and props into another kind.
LevelSelection replaceKind(Level& level, LevelSelection selection, KindId kind);

} // namespace glacis
