#pragma once

#include "sim/format/level/ChunkBlobs.h"
#include "sim/model/level/Level.h"

namespace glacis {

constexpr int levelFormatVersion = 2;
constexpr std::string_view levelExtension = ".glevel";

/// A failure's message names the file. A blob that is missing or damaged is no failure: a placeholder stands in.
Result<Level> loadLevel(const Path& file, SavedChunks& saved);
/// A failure leaves what was on disk as it was. Only the chunks that `saved` does not know are written.
Result<> saveLevel(const Level& level, const Path& file, SavedChunks& saved);

inline Result<Level> loadLevel(const Path& file) {
    SavedChunks saved;
    return loadLevel(file, saved);
}
inline Result<> saveLevel(const Level& level, const Path& file) {
    SavedChunks saved;
    return saveLevel(level, file, saved);
}

constexpr int prefabFormatVersion = 1;
constexpr std::string_view prefabExtension = ".gprefab";

/// A failure's message names the file.
Result<std::shared_ptr<const PrefabContent>> loadPrefab(const Path& file);
/// Changes whenever the file's content does.
std::uint32_t prefabFingerprint(const Path& file);
Result<> savePrefab(const PrefabContent& content, const Path& file);

} // namespace glacis
