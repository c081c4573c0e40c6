#include "sim/battle/LevelHash.h"

#include <xxhash.h>

namespace glacis {

void Hasher::addBytes(const void* bytes, std::size_t count) {
    value_ = XXH3_64bits_withSeed(bytes, count, value_ + 1);
}

void Hasher::addChunk(const Chunk& chunk) {
    addAll(chunk.heightsM->values);
    if (chunk.paint) {
        addAll(chunk.paint->values);
    }
    if (chunk.waterM) {
        addAll(chunk.waterM->values);
    }
    addBytes(chunk.objects().data(), chunk.objects().size_bytes());
    for (const Structure& structure : chunk.solids()) {
        add(structure.placement());
        addKind(structure.kind);
    }
}

void Hasher::addKind(const ObjectKind& kind) {
    add(std::array{static_cast<double>(kind.anchoring), static_cast<double>(kind.collision),
                   static_cast<double>(kind.objectClass), kind.trunkRadiusM, kind.massKg,
                   kind.stopsShells ? 1.0 : 0.0});
    addAll(kind.shape->model.mesh.positions);
}

void Hasher::addGroundSettings(const Level& level) {
    add(std::array{level.terrain.cellM, static_cast<double>(level.terrain.tiles), level.waterM.value_or(infinity)});
    add(level.terrain.extent());
    for (const Surface surface : level.surfaces.all()) {
        add(level.surfaces[surface]);
    }
    for (const ObjectKind& kind : level.kinds) {
        add(kind.id.value);
        addKind(kind);
    }
}

} // namespace glacis
