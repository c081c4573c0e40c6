#pragma once

#include "sim/core/Geometry.h"

#include <assimp/scene.h>

#include <vector>

// Assimp spells out an FBX node's pivots as a chain of helper nodes above it, and undoes its geometric transform with
// more of them below it. Here each chain is one node again, as the artist made it.

namespace glacis {

Mat4 matrixOf(const aiMatrix4x4& matrix);

struct NodePlacement {
    const aiNode* node = nullptr; ///< The artist's.
    Mat4 matrix{1};               ///< What its children inherit.
    Mat4 meshMatrix{1};           ///< With the geometric transform, which they do not.
    Vec3 pivot{0};
    Vec3 localScale{1};
};

/// `first` is a node, or the first helper of its chain.
NodePlacement placeNode(const aiNode& first, const NodePlacement& parent);
/// The first of each child's chain.
std::vector<const aiNode*> childrenOf(const aiNode& node);

} // namespace glacis
