#include "sim/model/Model.h"

#include <algorithm>

namespace glacis {

const MeshPiece& Mesh::pieceOf(TriangleNumber number) const {
    return *std::ranges::upper_bound(pieces, number, {}, &MeshPiece::end);
}

Bounds Mesh::bounds() const {
    Bounds result;
    for (const glm::uvec3& corners : triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            result.add(Vec3(positions[corners[corner]]));
        }
    }
    return result;
}

Bounds Mesh::boundsOf(std::span<const TriangleNumber> numbers) const {
    Bounds result;
    for (const TriangleNumber number : numbers) {
        for (int corner = 0; corner < 3; ++corner) {
            result.add(Vec3(positions[triangles[number][corner]]));
        }
    }
    return result;
}

} // namespace glacis
