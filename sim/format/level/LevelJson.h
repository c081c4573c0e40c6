#pragma once

#include "sim/format/level/LevelFile.h"

namespace glacis {

/// Every known field is always written. `saved` must know every chunk but the placeholders.
Json writeLevel(const Level& level, const Path& file, const SavedChunks& saved, BlobSet& blobs);

Result<Level> readLevel(const Json& json, const Path& file, SavedChunks& saved);

/// Reads a list of chunks into a terrain that has its sizes. Faults are recorded in `json`.
void readChunks(const JsonReader& json, const BlobSource& blobs, Terrain& terrain, SavedChunks& saved);

/// Makes neighbours agree on the samples that they share, which a merge in git may have left apart.
void mendSeams(Terrain& terrain);

Json writeKind(const ObjectKind& kind, BlobSet& blobs);
ObjectKind readKind(const JsonReader& json, const BlobSource& blobs);

Json writePrefabs(const std::vector<Prefab>& prefabs, const Path& file, BlobSet& blobs);
/// It has no id yet. Its content is that of its own file, if that has changed and can be read, and otherwise the
/// level's copy.
Prefab readPrefab(const JsonReader& json, const Path& file);

Json writeSurfaces(const SurfaceTable& surfaces, BlobSet& blobs);
SurfaceTable readSurfaces(const JsonReader& json, const BlobSource& blobs);

} // namespace glacis
