#pragma once

#include "sim/core/Geometry.h"

#include <assimp/scene.h>

#include <vector>

// Assimp spells out an FBX node's pivots as a chain of helper nodes above it, and undoes its geometric transform with
// more of them below it. Here each chain is one node again, as the artist made it.

namespace glacis {

Mat4 matrixOf(const aiMatrix4x4& matrix);

struct NodePlacement {
    const aiNode* node = nullptr; ///< The artist's node, not a helper.
    Mat4 matrix{1};               ///< The transform that the children inherit.
    Mat4 meshMatrix{1};           ///< Includes the geometric transform, which is not inherited.
    Vec3 pivot{0};
    Vec3 localScale{1};
};

/// `first` is a node, or the first helper of its chain.
NodePlacement placeNode(const aiNode& first, const NodePlacement& parent);
/// Returns the first node of each child's helper chain.
std::vector<const aiNode*> childrenOf(const aiNode& node);

} // namespace glacis
