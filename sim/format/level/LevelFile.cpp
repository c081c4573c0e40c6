#include "sim/format/Json.h"
#include "sim/format/UnknownFields.h"
#include "sim/format/level/LevelJson.h"

#include <tbb/parallel_for_each.h>

namespace glacis {
namespace {

Result<Level> readLevelFile(const Path& file, SavedChunks& saved) {
    saved = {dataFolderOf(file)};
    GLACIS_TRY(const Json json, readJsonFile(file));
    GLACIS_TRY(Level level, readLevel(json, file, saved));
    BlobSet unused;
    level.unknownFields = findUnknownFields(json, writeLevel(level, file, saved, unused));
    mendSeams(level.terrain);
    return level;
}

/// Names every chunk of the level, and hands each to the blobs.
SavedChunks nameChunks(const Level& level, const Path& folder, const SavedChunks& before, BlobSet& blobs) {
    SavedChunks named{folder};
    std::vector<SavedChunks::Entry*> fresh;
    const auto offer = [&](const SavedChunks::Entry& entry, BlobSet::Presence presence) {
        blobs.defer(entry.blob, {[chunk = entry.chunk] { return encodeChunk(*chunk); }, presence});
    };
    const auto visit = [&](const ChunkMap& chunks) {
        for (const GridPoint place : chunks.places()) {
            const SharedChunk& chunk = chunks.at(place);
            if (chunk->lost || named.entries.contains(chunk.get())) {
                continue;
            }
            if (const auto known = before.entries.find(chunk.get());
                known != before.entries.end() && before.folder == folder) {
                offer(named.entries[chunk.get()] = known->second, BlobSet::Presence::Checked);
            } else {
                fresh.push_back(&(named.entries[chunk.get()] = {chunk}));
            }
        }
    };
    visit(level.terrain.chunks);
    std::ranges::for_each(level.stamps, visit, &Stamp::chunks);
    tbb::parallel_for_each(fresh,
                           [](SavedChunks::Entry* entry) { entry->blob = blobNameOf(encodeChunk(*entry->chunk)); });
    for (const SavedChunks::Entry* entry : fresh) {
        offer(*entry, BlobSet::Presence::Unknown);
    }
    return named;
}

} // namespace

Result<Level> loadLevel(const Path& file, SavedChunks& saved) {
    return withContext(file.string(), readBetweenSaves(file, [&] { return readLevelFile(file, saved); }));
}

Result<> saveLevel(const Level& level, const Path& file, SavedChunks& saved) {
    if (level.lastId > limits::highestId) {
        return fail("{}: cannot be written: its ids run past the limit of {}", file.string(),
                    withThousands(limits::highestId));
    }
    BlobSet blobs;
    SavedChunks named = nameChunks(level, dataFolderOf(file), saved, blobs);
    Json json = writeLevel(level, file, named, blobs);
    if (level.unknownFields) {
        restoreUnknownFields(json, *level.unknownFields);
    }
    GLACIS_CHECK(withContext(file.string(), saveDocument(file, json, blobs)));
    saved = std::move(named);
    return {};
}

} // namespace glacis
