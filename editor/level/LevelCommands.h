#pragma once

#include "editor/level/LevelTool.h"

// What menus and buttons do to a level's selection. Each is one undo step, and spares what is locked or hidden.

namespace glacis {

Result<> deleteSelected(LevelSession& session);
/// Things are copied beside themselves. Chunks are picked up, for a click to put down.
Result<> duplicateSelected(LevelSession& session);
/// A quarter turn clockwise of the chunks that are held, or else of those that are selected.
Result<> turnChunks(LevelSession& session);
Result<> stampSelectedChunks(LevelSession& session);
/// Every tree or prop of a kind. With no kind, everything that can be edited.
void selectEvery(LevelSession& session, KindId kind = {});

/// Refuses if the selection has anything in a layer that is hidden or locked.
Result<> checkSelectionEditable(const LevelSession& session);

} // namespace glacis
