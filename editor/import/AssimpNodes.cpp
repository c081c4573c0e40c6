#include "editor/import/AssimpNodes.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <span>

namespace glacis {
namespace {

/// The ways in which an FBX node can inherit its parent's scale.
enum class InheritType : std::uint8_t { AlongOwnAxes, Plainly, NotAtAll };

/// Returns a helper node's role, such as "RotationPivot". Empty if the node is not a helper.
std::string_view helperRole(const aiNode& node) {
    constexpr std::string_view mark = "_$AssimpFbx$_";
    const std::string_view name = node.mName.C_Str();
    const std::size_t at = name.rfind(mark);
    return at == std::string_view::npos ? std::string_view() : name.substr(at + mark.size());
}

Vec3 scaleOf(const Mat3& matrix) {
    return {glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])};
}

Mat3 scaling(const Vec3& scale) {
    return glm::scale(Mat4(1), scale);
}

/// Returns the correction to apply about a child's pivot, so that a plain matrix product matches FBX's inheritance.
Mat3 scaleCorrection(const aiNode& node, const Mat3& local, const NodePlacement& parent) {
    auto type = static_cast<std::int32_t>(InheritType::Plainly);
    if (node.mMetaData != nullptr) {
        node.mMetaData->Get("InheritType", type);
    }
    const Vec3 parentScale = scaleOf(parent.matrix);
    if (std::min({-largest(-parent.localScale), -largest(-parentScale), -largest(-scaleOf(local))}) <= 0) {
        return glm::identity<Mat3>();
    }
    const Mat3 turn = local * scaling(1.0 / scaleOf(local));
    return type == static_cast<int>(InheritType::NotAtAll) ? scaling(1.0 / parent.localScale)
           : type == static_cast<int>(InheritType::AlongOwnAxes)
               ? scaling(1.0 / parentScale) * turn * scaling(parentScale) * glm::inverse(turn)
               : Mat3(1);
}

} // namespace

Mat4 matrixOf(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

NodePlacement placeNode(const aiNode& first, const NodePlacement& parent) {
    Mat4 local(1);
    Mat4 geometric(1);
    std::optional<Vec3> pivot;
    const aiNode* node = &first;
    for (; !helperRole(*node).empty() && node->mNumChildren == 1; node = node->mChildren[0]) {
        (helperRole(*node).starts_with("Geometric") ? geometric : local) *= matrixOf(node->mTransformation);
        pivot = helperRole(*node) == "RotationPivot" ? Vec3(local[3]) : pivot;
    }
    local *= matrixOf(node->mTransformation);
    const Vec3 at = pivot.value_or(local[3]);
    Mat4 above = parent.matrix;
    if (const Mat3 correction = scaleCorrection(*node, local, parent); correction != Mat3(1)) {
        above *= glm::translate(Mat4(1), at) * Mat4(correction) * glm::translate(Mat4(1), -at);
    }
    return {node, above * local, above * local * geometric, transformed(parent.matrix, at), scaleOf(local)};
}

std::vector<const aiNode*> childrenOf(const aiNode& node) {
    std::vector<const aiNode*> children;
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        if (const std::string_view role = helperRole(*child);
            role.starts_with("Geometric") && role.ends_with("Inverse")) {
            std::ranges::copy(childrenOf(*child), std::back_inserter(children));
        } else {
            children.push_back(child);
        }
    }
    return children;
}

} // namespace glacis
