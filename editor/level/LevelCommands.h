#pragma once

#include "editor/level/LevelTool.h"

// Menu and button commands on a level's selection. Each is one undo step, and skips locked or hidden layers.

namespace glacis {

Result<> deleteSelected(LevelSession& session);
/// Copies the selection beside itself. Chunks are picked up instead, and the next click places them.
Result<> duplicateSelected(LevelSession& session);
/// Turns the held chunks, or else the selected ones, a quarter turn clockwise.
Result<> turnChunks(LevelSession& session);
Result<> stampSelectedChunks(LevelSession& session);
/// Selects every tree or prop of a kind, or everything editable if no kind is given.
void selectEvery(LevelSession& session, KindId kind = {});

/// Refuses if the selection has anything in a layer that is hidden or locked.
Result<> checkSelectionEditable(const LevelSession& session);

/// Unpacks the one selected prefab, and remembers it so that `updateUnpackedPrefab` can pack it again.
Result<> unpackSelectedPrefab(LevelSession& session);
Result<> updateUnpackedPrefab(LevelSession& session);

Result<> bookmarkView(LevelSession& session);
Camera cameraAt(Camera camera, const Bookmark& bookmark);

} // namespace glacis
