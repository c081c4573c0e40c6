#pragma once

#include "sim/format/Blobs.h"
#include "sim/model/level/Chunk.h"

#include <unordered_map>

namespace glacis {

Bytes encodeChunk(const Chunk& chunk);
Result<Chunk> decodeChunk(std::string_view bytes, int tiles, double cellM);

/// The blobs that a document's chunks were last read from or written to. Chunks are immutable, so one that is known
/// here is on disk as it is, and a save need not encode, hash or check it.
struct SavedChunks {
    struct Entry {
        SharedChunk chunk; ///< Kept alive, so that no other chunk can get its address.
        std::string blob;
    };

    Path folder;
    std::unordered_map<const Chunk*, Entry> entries;
};

} // namespace glacis
