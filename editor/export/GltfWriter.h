#pragma once

#include "sim/format/Json.h"
#include "sim/model/Model.h"

#include <map>

namespace tinygltf {
class Model;
} // namespace tinygltf

namespace glacis {

/// Builds a binary glTF file.
class GltfWriter {
public:
    /// These count from 0 within the file.
    using NodeIndex = int;
    using MeshIndex = int;
    enum class Look : std::uint8_t { Own, Invisible };

    struct Node {
        std::string name;
        std::optional<NodeIndex> parent;
        Transform placement; ///< Within its parent.
        double scale = 1;
        std::optional<MeshIndex> mesh;
        Json extras; ///< Flat: text, numbers, flags and lists of numbers.
    };

    GltfWriter();
    ~GltfWriter();
    GltfWriter(const GltfWriter&) = delete;
    GltfWriter& operator=(const GltfWriter&) = delete;

    /// Makes room for that much more data, so that a large file is not moved as it grows.
    void expect(std::size_t bytes);
    void setCopyright(const std::string& text);
    NodeIndex add(const Node& node);
    /// For the very many nodes that only place a mesh. Each takes a tenth of the memory, and gets no index.
    void addLeaf(const Node& node);
    /// Some of a model's triangles, in order, measured from `originM`. With none there is no mesh. Meshes of one model
    /// share its materials, so it must outlast the writer.
    std::optional<MeshIndex> addMesh(const std::string& name, const Model& model,
                                     std::span<const TriangleNumber> triangles, const Vec3& originM = Vec3(0),
                                     Look look = Look::Own);
    /// A mesh that need not outlast the call, coloured by its vertices. Those with the same triangles share them.
    MeshIndex addPlainMesh(const std::string& name, const Mesh& mesh, const std::string& material, double opacity = 1);

    Result<Bytes> finish();

private:
    int addView(std::string_view bytes, int target);
    template <typename Element>
    int addAccessor(const std::vector<Element>& elements);
    int addIndices(const Mesh& mesh);
    int textureOf(const Model& model, std::uint32_t texture);
    int materialOf(const Model& model, std::uint32_t appearance);
    int plainMaterial(const std::string& name, double opacity);
    void addPrimitive(const Mesh& mesh, int material, bool isTextured);

    std::unique_ptr<tinygltf::Model> gltf_;
    Bytes data_;         ///< The one buffer. It is kept from tinygltf, which would copy it twice.
    std::string leaves_; ///< As JSON, each after a comma. They come after the other nodes.
    std::vector<NodeIndex> parentsOfLeaves_;
    std::map<const Bytes*, int> images_;
    std::map<std::pair<int, Sampler>, int> textures_;
    std::map<const Appearance*, int> materials_;
    std::map<std::string, int> plainMaterials_;
    std::pair<std::vector<glm::uvec3>, int> lastIndices_;
};

} // namespace glacis
