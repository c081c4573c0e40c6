#include "editor/core/UndoCost.h"

namespace glacis {
namespace {

template <typename... Lists>
std::size_t bytesOfLists(const Lists&... lists) {
    return (... + (lists.size() * sizeof(typename Lists::value_type)));
}

std::size_t bytesOfMesh(const Mesh& mesh) {
    return bytesOfLists(mesh.positions, mesh.normals, mesh.uvs, mesh.colours, mesh.triangles, mesh.pieces);
}

std::size_t bytesOnlyInModel(const Model& old, const Model& next) {
    std::size_t bytes = bytesOfMesh(old.mesh) + bytesOfLists(old.nodes, old.appearances);
    for (const Texture& texture : old.textures) {
        bytes += std::ranges::count(next.textures, texture.image, &Texture::image) > 0 ? 0 : texture.image->size();
    }
    return bytes;
}

std::size_t bytesOnlyInChunks(const ChunkMap& old, const ChunkMap& next) {
    std::size_t bytes = old.bytesOnlyInPages(next);
    for (const GridPoint place : old.differences(next)) {
        if (const Chunk* own = old.at(place).get()) {
            const Chunk other = next.at(place) ? *next.at(place) : Chunk{};
            bytes += sizeof(Chunk) + (own->heightsM != other.heightsM ? bytesOfLists(own->heightsM->values) : 0) +
                     (own->paint && own->paint != other.paint ? bytesOfLists(own->paint->values) : 0) +
                     (own->instances != other.instances ? bytesOfLists(own->objects()) : 0);
        }
    }
    return bytes;
}

} // namespace

std::size_t bytesOnlyIn(const Vehicle& old, const Vehicle& next) {
    return sizeof old + bytesOfLists(old.parts, old.plates, old.boxes, old.suspension, old.shots) +
           old.trianglePart.bytesOnlyIn(next.trianglePart) + old.trianglePlate.bytesOnlyIn(next.trianglePlate) +
           (old.model != next.model ? bytesOnlyInModel(*old.model, *next.model) : 0);
}

std::size_t bytesOnlyIn(const Level& old, const Level& next) {
    std::size_t bytes = sizeof old + bytesOfLists(old.kinds, old.units, old.markers, old.stamps) +
                        bytesOnlyInChunks(old.terrain.chunks, next.terrain.chunks);
    forEachShape(old, [&](const auto& shape) {
        bytes += sizeof shape;
        if constexpr (requires { shape.pointsM; }) {
            bytes += bytesOfLists(shape.pointsM);
        }
    });
    for (const ObjectKind& kind : old.kinds) {
        if (kind.shape && std::ranges::count(next.kinds, kind.shape, &ObjectKind::shape) == 0) {
            bytes += bytesOnlyInModel(kind.shape->model, {});
        }
    }
    for (const Stamp& stamp : old.stamps) {
        bytes += findById(next.stamps, stamp.id) == nullptr ? bytesOnlyInChunks(stamp.chunks, {}) : 0;
    }
    return bytes;
}

std::size_t bytesOnlyIn(const Trial& old, const Trial& /*next*/) {
    std::size_t bytes = sizeof old + bytesOfLists(old.units, old.expectations, old.probes);
    for (const TrialUnit& unit : old.units) {
        bytes += bytesOfLists(unit.orders, unit.waypointsM);
    }
    return bytes;
}

} // namespace glacis
