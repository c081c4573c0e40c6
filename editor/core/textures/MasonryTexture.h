#pragma once

#include "sim/model/level/ObjectKind.h"

namespace glacis {

/// Gives a mesh of generated structures the texture that it is mapped for, which all such models share.
std::shared_ptr<DetailedModel> withMasonryTexture(Mesh mesh);

/// Adds a mesh, moved by the matrix, to one that has a single piece.
void appendMesh(Mesh& whole, const Mesh& more, const Mat4& placement);

} // namespace glacis
