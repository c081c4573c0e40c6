#include "editor/import/AssimpGeometry.h"

#include "editor/import/AssimpNodes.h"
#include "sim/core/Dedupe.h"

#include <assimp/scene.h>

namespace glacis {
namespace {

struct BakedVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv{0};
    glm::u8vec4 colour{255};
};

Vec3 vectorOf(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

/// Maps node names to their transforms. A name that several nodes share maps to nothing.
using NodeMatrices = std::map<std::string, std::optional<Mat4>>;

void collectMatrices(const aiNode& node, const Mat4& parentMatrix, std::size_t depth, NodeMatrices& matrices) {
    const Mat4 matrix = parentMatrix * matrixOf(node.mTransformation);
    if (const auto [entry, isNew] = matrices.try_emplace(node.mName.C_Str(), matrix); !isNew) {
        entry->second.reset();
    }
    for (const aiNode* child : std::span(node.mChildren, depth < limits::nodeDepth ? node.mNumChildren : 0)) {
        collectMatrices(*child, matrix, depth + 1, matrices);
    }
}

/// Returns each vertex's blend of bone transforms. Empty if the mesh has no bones, or a bone's node is missing.
std::vector<Mat4> skinMatrices(const aiMesh& mesh, const NodeMatrices& nodes, const Mat4& unskinned) {
    std::vector<Mat4> matrices(mesh.HasBones() ? mesh.mNumVertices : 0, Mat4(0));
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto node = nodes.find(bone->mName.C_Str());
        if (node == nodes.end() || !node->second) {
            return {};
        }
        const Mat4 matrix = *node->second * matrixOf(bone->mOffsetMatrix);
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
            if (weight.mVertexId < matrices.size()) {
                matrices[weight.mVertexId] += matrix * double{weight.mWeight};
            }
        }
    }
    for (Mat4& matrix : matrices) {
        matrix = matrix[3][3] > 0 ? matrix / matrix[3][3] : unskinned;
    }
    return matrices;
}

/// Takes Assimp's texture coordinates, whose origin is the bottom left, to ours with the material's transform applied.
Mat3 uvMatrixOf(const aiMaterial& material, aiTextureType type, bool isGltf) {
    aiUVTransform given;
    material.Get(AI_MATKEY_UVTRANSFORM(type, 0), given);
    const Mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    const Vec2 scale(given.mScaling.x, given.mScaling.y);
    const Vec2 shift(given.mTranslation.x, given.mTranslation.y);
    if (!isGltf) {
        return flip * Mat3(scale.x, 0, 0, 0, scale.y, 0, shift.x, shift.y, 1);
    }
    // Assimp restates KHR_texture_transform as a turn about the texture's middle. This finds the file's offset again.
    const double cosine = std::cos(given.mRotation);
    const double sine = -std::sin(given.mRotation);
    const Vec2 offset(shift.x - scale.x * (sine - cosine + 1) / 2,
                      scale.y * (sine + cosine - 1) / 2 + 1 - scale.y - shift.y);
    return Mat3(cosine * scale.x, -sine * scale.x, 0, sine * scale.y, cosine * scale.y, 0, offset.x, offset.y, 1) *
           flip;
}

/// A vertex's position or normal, with each morph target at its default weight.
Vec3 morphed(const aiVector3D* plain, std::span<aiAnimMesh* const> targets, aiVector3D* aiAnimMesh::* list,
             unsigned vertex) {
    Vec3 value = vectorOf(plain[vertex]);
    for (const aiAnimMesh* target : targets) {
        if (target->mWeight != 0 && target->*list != nullptr && vertex < target->mNumVertices) {
            value += vectorOf((target->*list)[vertex] - plain[vertex]) * double{target->mWeight};
        }
    }
    return value;
}

std::vector<BakedVertex> bakeVertices(const aiMesh& mesh, const aiMaterial& material, const Mat4& matrix,
                                      const std::vector<Mat4>& skin, bool isGltf) {
    const aiTextureType drawn =
        material.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_NORMALS;
    int channel = 0;
    material.Get(AI_MATKEY_UVWSRC(drawn, 0), channel);
    const aiVector3D* uvs = mesh.mTextureCoords[mesh.HasTextureCoords(static_cast<unsigned>(channel)) ? channel : 0];
    const Mat3 uvMatrix = uvMatrixOf(material, drawn, isGltf);
    const std::span<aiAnimMesh* const> targets(mesh.mAnimMeshes, isGltf ? mesh.mNumAnimMeshes : 0);
    Mat3 normalMatrix = glm::transpose(glm::inverse(Mat3(matrix)));

    std::vector<BakedVertex> vertices(mesh.mNumVertices);
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        BakedVertex& vertex = vertices[i];
        vertex.position =
            transformed(skin.empty() ? matrix : skin[i], morphed(mesh.mVertices, targets, &aiAnimMesh::mVertices, i));
        normalMatrix = skin.empty() ? normalMatrix : glm::transpose(glm::inverse(Mat3(skin[i])));
        if (mesh.HasNormals()) {
            const Vec3 normal = normalMatrix * morphed(mesh.mNormals, targets, &aiAnimMesh::mNormals, i);
            vertex.normal = rayAlong({}, normal).value_or(Ray{{}, Vec3(0)}).direction;
        }
        if (uvs != nullptr) {
            vertex.uv = uvMatrix * Vec3(uvs[i].x, uvs[i].y, 1);
        }
        if (mesh.HasVertexColors(0)) {
            const aiColor4D& colour = mesh.mColors[0][i];
            const auto byte = [](float value) { return value > 0 ? std::min(value, 1.0F) * 255 + 0.5F : 0; };
            vertex.colour = {byte(colour.r), byte(colour.g), byte(colour.b), 255};
        }
    }
    return vertices;
}

class GeometryReader {
public:
    GeometryReader(const aiScene& scene, const std::map<std::string, ObjSection>& sections,
                   const GeometryOptions& options)
        : scene_(scene), sections_(sections), isGltf_(options.isGltf) {
        if (options.posesSkins) {
            collectMatrices(*scene.mRootNode, Mat4(1), 0, bones_);
        }
    }

    Result<SourceModel> read() {
        GLACIS_CHECK(readNode(*scene_.mRootNode, std::nullopt, {}, 0));
        if (mesh().triangles.empty()) {
            return fail("it holds no triangles");
        }
        if (skippedFaces_ > 0) {
            source_.warnings.push_back({.message = fmt::format("Left out, as not triangles: {}",
                                                               counted(skippedFaces_, "loose line or point element"))});
        }
        return std::move(source_);
    }

private:
    Mesh& mesh() { return source_.model.mesh; }

    NodeNumber addNode(std::string_view name, std::optional<NodeNumber> parent) {
        source_.model.nodes.push_back({asUtf8(name), parent});
        return static_cast<NodeNumber>(source_.model.nodes.size() - 1);
    }

    /// Adds a section's nodes. An OBJ object is one node however many sections it has, and its groups are its children.
    NodeNumber addSection(const ObjSection& section, NodeNumber file) {
        NodeNumber node = file;
        for (const std::string& name : {section.object, section.group}) {
            if (!name.empty()) {
                const auto [known, isNew] = objNodes_.try_emplace({node, name});
                node = known->second = isNew ? addNode(name, node) : known->second;
            }
        }
        return node;
    }

    Result<> readNode(const aiNode& first, std::optional<NodeNumber> parent, const NodePlacement& above,
                      std::size_t depth) {
        if (depth > limits::nodeDepth) {
            return nodesTooDeep();
        }
        const NodePlacement placed = placeNode(first, above);
        const aiNode& node = *placed.node;
        const auto section = sections_.find(node.mName.C_Str());
        const NodeNumber number = parent && section != sections_.end() ? addSection(section->second, *parent)
                                                                       : addNode(node.mName.C_Str(), parent);
        source_.model.nodes[number].origin = isInSpace(placed.pivot) ? placed.pivot : Vec3(0);
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            if (index >= scene_.mNumMeshes || scene_.mMeshes[index]->mMaterialIndex >= scene_.mNumMaterials) {
                return fail("it is damaged: \"{}\" refers to a mesh or a material that is not there",
                            asUtf8(node.mName.C_Str()));
            }
            GLACIS_CHECK(readMesh(*scene_.mMeshes[index], number, placed.meshMatrix));
        }
        for (const aiNode* child : childrenOf(node)) {
            GLACIS_CHECK(readNode(*child, number, placed, depth + 1));
        }
        return {};
    }

    Result<> readMesh(const aiMesh& from, NodeNumber node, const Mat4& matrix) {
        const std::vector<Mat4> skin = skinMatrices(from, bones_, matrix);
        const std::vector<BakedVertex> vertices =
            bakeVertices(from, *scene_.mMaterials[from.mMaterialIndex], matrix, skin, isGltf_);
        const std::vector<std::uint32_t> first = firstIdentical(vertices);
        constexpr std::uint32_t unplaced = ~0U;
        std::vector<std::uint32_t> placed(vertices.size(), unplaced);
        const bool mirrored = glm::determinant(Mat3(skin.empty() ? matrix : skin[0])) < 0;
        const TriangleNumber start = mesh().triangleCount();

        for (const aiFace& face : std::span(from.mFaces, from.mNumFaces)) {
            if (face.mNumIndices != 3) {
                ++skippedFaces_;
                continue;
            }
            glm::uvec3 corners;
            for (int corner = 0; corner < 3; ++corner) {
                const unsigned index = face.mIndices[corner];
                if (index >= vertices.size() || !isInSpace(vertices[index].position)) {
                    return fail("it is damaged: \"{}\" has a vertex that is missing, out of range or not a number",
                                source_.model.nodes[node].name);
                }
                std::uint32_t& place = placed[first[index]];
                corners[corner] = place = place == unplaced ? addVertex(vertices[index]) : place;
            }
            // A mirror turns triangles inside out, and armour depends on which side is the front.
            mesh().triangles.push_back(mirrored ? glm::uvec3(corners.x, corners.z, corners.y) : corners);
        }
        if (mesh().triangles.size() > limits::modelTriangles) {
            return tooManyTriangles();
        }
        if (mesh().triangleCount() > start) {
            mesh().pieces.push_back({start, mesh().triangleCount() - start, node, from.mMaterialIndex});
        }
        return {};
    }

    std::uint32_t addVertex(const BakedVertex& vertex) {
        mesh().positions.push_back(vertex.position);
        mesh().normals.push_back(vertex.normal);
        mesh().uvs.push_back(vertex.uv);
        mesh().colours.push_back(vertex.colour);
        return static_cast<std::uint32_t>(mesh().positions.size() - 1);
    }

    const aiScene& scene_;
    const std::map<std::string, ObjSection>& sections_;
    bool isGltf_;
    std::map<std::pair<NodeNumber, std::string>, NodeNumber> objNodes_;
    NodeMatrices bones_;
    SourceModel source_;
    std::size_t skippedFaces_ = 0;
};

} // namespace

Result<SourceModel> readGeometry(const aiScene& scene, const std::map<std::string, ObjSection>& objSections,
                                 const GeometryOptions& options) {
    return GeometryReader(scene, objSections, options).read();
}

} // namespace glacis
