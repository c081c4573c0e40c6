#pragma once

#include "editor/level/LevelSelection.h"

namespace glacis {

/// Saves the selected trees, props, buildings and fences as a prefab, and puts one of it in their place. If the level
/// has a prefab in that file already, every one of it that is placed changes too. `like` gives the origin and the
/// heading.
Result<LevelSelection> packPrefab(Level& level, const LevelSelection& selection, const Path& file,
                                  const std::optional<PlacedPrefab>& like = {});
/// Replaces a placed prefab with ordinary things, and returns them.
Result<LevelSelection> unpackPrefab(Level& level, Id<PlacedPrefab> id);
/// Adds the prefab in a file to a level, or brings the level's copy up to date.
Result<Id<Prefab>> readPrefabInto(Level& level, const Path& file);

/// A prefab's buildings, trees and props as one model, for a thumbnail.
DetailedModel modelOf(const PrefabContent& content);

} // namespace glacis
