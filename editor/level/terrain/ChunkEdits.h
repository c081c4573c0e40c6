#pragma once

#include "sim/core/Progress.h"
#include "sim/model/level/Level.h"

namespace glacis {

using ChunkPlaces = std::vector<GridPoint>;

/// `size` counts chunks to the east and to the south. If the landform is a valley, it runs down the middle.
Result<Level> newLevel(GridPoint size, int tiles, double cellM, Landform landform = {});

// An incoming chunk is raised or lowered to meet its new neighbours, and is blended to their edges.

/// Fills the empty places with chunks from the level's landform. Chunks that touch no other start from the height of
/// the nearest ground.
Result<> addChunks(Level& level, const ChunkPlaces& places, const Progress& progress = {});
/// Makes the ground at these places afresh from the landform, with no paint, trees or props.
Result<> regenerateChunks(Level& level, const ChunkPlaces& places, const Progress& progress = {});
void removeChunks(Level& level, const ChunkPlaces& places);

/// The chunks at these places, counted from the north-west corner of their bounds.
ChunkMap chunkGroup(const Terrain& terrain, const ChunkPlaces& places);
/// Returns the group turned clockwise, as seen from above.
ChunkMap turnedGroup(const ChunkMap& group, double chunkM, int quarterTurns);
/// What to do where a chunk is in the way.
enum class Overlap : std::uint8_t { Refuse, Replace };

/// Puts a group's north-west corner at a place. Returns the places that it took.
Result<ChunkPlaces> placeChunks(Level& level, const ChunkMap& group, GridPoint corner,
                                Overlap overlap = Overlap::Refuse);
/// Moves chunks, with the units, markers and shapes that are wholly on them. Returns the chunks' new places.
Result<ChunkPlaces> moveChunks(Level& level, const ChunkPlaces& places, GridPoint shift, int quarterTurns,
                               Overlap overlap = Overlap::Refuse);

Result<StampId> keepStamp(Level& level, const ChunkPlaces& places);

} // namespace glacis
