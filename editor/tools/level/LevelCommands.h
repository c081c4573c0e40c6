#pragma once

#include "editor/tools/level/LevelTool.h"

// What menus and buttons do to a level's selection. Each is one undo step, and spares what is locked or hidden.

namespace glacis {

Result<> deleteSelected(LevelBench& bench);
/// Things are copied beside themselves. Chunks are picked up, for a click to put down.
Result<> duplicateSelected(LevelBench& bench);
/// A quarter turn clockwise of the chunks that are held, or else of those that are selected.
Result<> turnChunks(LevelBench& bench);
Result<> stampSelectedChunks(LevelBench& bench);
/// Every tree or prop of a kind. With no kind, everything that can be edited.
void selectEvery(LevelBench& bench, KindId kind = {});

/// Refuses if the selection has anything in a layer that is hidden or locked.
Result<> checkSelectionEditable(const LevelBench& bench);

} // namespace glacis
