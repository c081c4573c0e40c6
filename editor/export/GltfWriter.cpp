#include "editor/export/GltfWriter.h"

#include "sim/format/Json.h"

#include <glm/gtc/quaternion.hpp>
#include <tiny_gltf.h>

#include <regex>
#include <sstream>

namespace glacis {
namespace {

template <typename Element>
std::string_view bytesOfList(const std::vector<Element>& list) {
    return {reinterpret_cast<const char*>(list.data()), list.size() * sizeof(Element)};
}

template <typename Thing>
int appendTo(std::vector<Thing>& list, Thing thing) {
    list.push_back(std::move(thing));
    return static_cast<int>(list.size()) - 1;
}

tinygltf::Value gltfValueOf(const Json& json) {
    if (json.is_object()) {
        tinygltf::Value::Object fields;
        for (const auto& [key, value] : json.items()) {
            fields.emplace(key, gltfValueOf(value));
        }
        return tinygltf::Value(std::move(fields));
    }
    if (json.is_array()) {
        tinygltf::Value::Array items;
        std::ranges::transform(json, std::back_inserter(items), gltfValueOf);
        return tinygltf::Value(std::move(items));
    }
    return json.is_string()           ? tinygltf::Value(json.get<std::string>())
           : json.is_boolean()        ? tinygltf::Value(json.get<bool>())
           : json.is_number_integer() ? tinygltf::Value(json.get<int>())
           : json.is_number()         ? tinygltf::Value(json.get<double>())
                                      : tinygltf::Value();
}

/// Godot takes an ending such as "_wheel" or "-col" for an instruction.
std::string withoutInstructions(const std::string& name) {
    static const std::regex instruction(
        "[-_$](wheel|vehicle|col|convcol|occ|navmesh|rigid|noimp|loop|cycle|alpha|vcol)", std::regex::icase);
    return name.find_first_of("-_$") == std::string::npos ? name : std::regex_replace(name, instruction, " $1");
}

tinygltf::Sampler gltfSamplerOf(const Sampler& sampler) {
    constexpr std::array wraps{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                               TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    tinygltf::Sampler made;
    made.wrapS = wraps.at(static_cast<std::size_t>(sampler.wrapU));
    made.wrapT = wraps.at(static_cast<std::size_t>(sampler.wrapV));
    made.magFilter = made.minFilter = sampler.isPixelated ? TINYGLTF_TEXTURE_FILTER_NEAREST : -1;
    return made;
}

/// Gives each triangle that lacks normals those of its face, as the editor shades it. Some engines work out none.
Mesh withAllNormals(Mesh mesh) {
    mesh.normals.resize(mesh.positions.size(), glm::vec3(0));
    const auto isUnit = [](const glm::vec3& normal) { return std::abs(glm::length(normal) - 1) < 0.01F; };
    // A vertex is shared by the faces that have the same normal, and is copied for the others.
    std::map<std::tuple<unsigned, float, float, float>, unsigned> copies;
    const std::vector<glm::vec3> given = mesh.normals;
    for (TriangleNumber number = 0; number < mesh.triangleCount(); ++number) {
        const glm::vec3 face = rayAlong({}, mesh.triangle(number).normal()).value_or(Ray{{}, axisY}).direction;
        for (int corner = 0; corner < 3; ++corner) {
            unsigned& vertex = mesh.triangles[number][corner];
            if (isUnit(given[vertex]) || !isUnit(mesh.normals[vertex])) {
                mesh.normals[vertex] = isUnit(given[vertex]) ? glm::normalize(given[vertex]) : face;
            } else if (mesh.normals[vertex] != face) {
                const auto [copy, isNew] = copies.try_emplace({vertex, face.x, face.y, face.z}, mesh.positions.size());
                const auto repeat = [&](auto& list) {
                    if (isNew && !list.empty()) {
                        list.push_back(list[vertex]);
                    }
                };
                repeat(mesh.positions);
                repeat(mesh.uvs);
                repeat(mesh.colours);
                mesh.normals.resize(mesh.positions.size(), face);
                vertex = copy->second;
            }
        }
    }
    return mesh;
}

} // namespace

GltfWriter::GltfWriter() : gltf_(std::make_unique<tinygltf::Model>()) {
    gltf_->asset.generator = "Glacis";
    gltf_->buffers.emplace_back();
    gltf_->scenes.emplace_back();
    gltf_->defaultScene = 0;
}

GltfWriter::~GltfWriter() = default;

void GltfWriter::setCopyright(const std::string& text) {
    gltf_->asset.copyright = text;
}

GltfWriter::NodeIndex GltfWriter::add(const Node& node) {
    tinygltf::Node made;
    made.name = withoutInstructions(node.name);
    made.mesh = node.mesh.value_or(-1);
    made.extras = gltfValueOf(node.extras);
    if (const Vec3& t = node.placement.translation; t != Vec3(0)) {
        made.translation = {t.x, t.y, t.z};
    }
    if (node.placement.rotation != Mat3(1)) {
        const glm::dquat turn = glm::normalize(glm::quat_cast(node.placement.rotation));
        made.rotation = {turn.x, turn.y, turn.z, turn.w};
    }
    made.scale.assign(node.scale != 1 ? 3 : 0, node.scale);
    const NodeIndex index = appendTo(gltf_->nodes, std::move(made));
    (node.parent ? gltf_->nodes[static_cast<std::size_t>(*node.parent)].children : gltf_->scenes[0].nodes)
        .push_back(index);
    return index;
}

void GltfWriter::addLeaf(const Node& node) {
    const Vec3& t = node.placement.translation;
    const glm::quat turn(glm::normalize(glm::quat_cast(node.placement.rotation)));
    fmt::format_to(std::back_inserter(leaves_),
                   R"(,{{"name":{},"mesh":{},"translation":[{},{},{}],"rotation":[{},{},{},{}],"scale":[{}]}})",
                   Json(withoutInstructions(node.name)).dump(), node.mesh.value(), t.x, t.y, t.z, turn.x, turn.y,
                   turn.z, turn.w, fmt::join(std::array{node.scale, node.scale, node.scale}, ","));
    parentsOfLeaves_.push_back(node.parent.value());
}

int GltfWriter::addView(std::string_view bytes, int target) {
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data_.size();
    view.byteLength = bytes.size();
    view.target = target;
    data_ += bytes;
    data_.resize((data_.size() + 3) / 4 * 4);
    return appendTo(gltf_->bufferViews, std::move(view));
}

void GltfWriter::expect(std::size_t bytes) {
    data_.reserve(data_.size() + bytes);
}

template <typename Element>
int GltfWriter::addAccessor(const std::vector<Element>& elements) {
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(bytesOfList(elements), TINYGLTF_TARGET_ARRAY_BUFFER);
    accessor.normalized = std::is_same_v<Element, glm::u8vec4>;
    accessor.componentType =
        accessor.normalized ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE : TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.count = elements.size();
    accessor.type = std::array{TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4}[Element::length() - 2];
    return appendTo(gltf_->accessors, std::move(accessor));
}

int GltfWriter::addIndices(const Mesh& mesh) {
    if (mesh.triangles != lastIndices_.first) {
        tinygltf::Accessor accessor;
        accessor.bufferView = addView(bytesOfList(mesh.triangles), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
        accessor.count = mesh.triangles.size() * 3;
        accessor.type = TINYGLTF_TYPE_SCALAR;
        lastIndices_ = {mesh.triangles, appendTo(gltf_->accessors, std::move(accessor))};
    }
    return lastIndices_.second;
}

int GltfWriter::textureOf(const Model& model, std::uint32_t texture) {
    const Texture& source = model.textures[texture];
    const auto [image, isNewImage] = images_.try_emplace(source.image.get());
    if (isNewImage) {
        tinygltf::Image made;
        made.name = Path(source.name).stem().string();
        made.mimeType = source.image->starts_with("\x89PNG") ? "image/png" : "image/jpeg";
        made.bufferView = addView(*source.image, 0);
        image->second = appendTo(gltf_->images, std::move(made));
    }
    const auto [known, isNew] = textures_.try_emplace({image->second, source.sampler});
    if (isNew) {
        tinygltf::Texture made;
        made.source = image->second;
        made.sampler = source.sampler == Sampler{} ? -1 : appendTo(gltf_->samplers, gltfSamplerOf(source.sampler));
        known->second = appendTo(gltf_->textures, std::move(made));
    }
    return known->second;
}

int GltfWriter::materialOf(const Model& model, std::uint32_t appearance) {
    const Appearance& look = model.appearances[appearance];
    const auto [known, isNew] = materials_.try_emplace(&look);
    if (isNew) {
        tinygltf::Material material;
        material.name = withoutInstructions(look.name);
        material.doubleSided = !look.backsHidden;
        material.alphaMode = std::array{"OPAQUE", "MASK", "BLEND"}.at(static_cast<std::size_t>(look.transparency.mode));
        material.alphaCutoff = look.transparency.cutoff;
        tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
        surface.baseColorFactor = {look.colour.r, look.colour.g, look.colour.b, look.transparency.opacity};
        surface.metallicFactor = look.metallic;
        surface.metallicRoughnessTexture.index =
            look.metalRoughTexture ? textureOf(model, *look.metalRoughTexture) : -1;
        surface.roughnessFactor = look.roughness;
        surface.baseColorTexture.index = look.colourTexture ? textureOf(model, *look.colourTexture) : -1;
        material.normalTexture.index = look.normalTexture ? textureOf(model, *look.normalTexture) : -1;
        known->second = appendTo(gltf_->materials, std::move(material));
    }
    return known->second;
}

int GltfWriter::plainMaterial(const std::string& name, double opacity) {
    const auto [known, isNew] = plainMaterials_.try_emplace(name);
    if (isNew) {
        tinygltf::Material material;
        material.name = name;
        material.alphaMode = opacity == 1 ? "OPAQUE" : opacity == 0 ? "MASK" : "BLEND";
        material.pbrMetallicRoughness.baseColorFactor = {1, 1, 1, opacity};
        material.pbrMetallicRoughness.metallicFactor = 0;
        material.pbrMetallicRoughness.roughnessFactor = opacity == 1 ? 1 : 0.15;
        known->second = appendTo(gltf_->materials, std::move(material));
    }
    return known->second;
}

/// It goes into the last mesh.
void GltfWriter::addPrimitive(const Mesh& mesh, int material, bool isTextured) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = material;
    primitive.indices = addIndices(mesh);
    primitive.attributes["POSITION"] = addAccessor(mesh.positions);
    Bounds bounds;
    std::ranges::for_each(mesh.positions, [&](const glm::vec3& position) { bounds.add(position); });
    gltf_->accessors.back().minValues = {bounds.min.x, bounds.min.y, bounds.min.z};
    gltf_->accessors.back().maxValues = {bounds.max.x, bounds.max.y, bounds.max.z};
    primitive.attributes["NORMAL"] = addAccessor(mesh.normals);
    if (isTextured || std::ranges::any_of(mesh.uvs, [](const glm::vec2& uv) { return uv != glm::vec2(0); })) {
        primitive.attributes["TEXCOORD_0"] = addAccessor(mesh.uvs);
    }
    if (std::ranges::any_of(mesh.colours, [](const glm::u8vec4& colour) { return colour != glm::u8vec4(255); })) {
        primitive.attributes["COLOR_0"] = addAccessor(mesh.colours);
    }
    gltf_->meshes.back().primitives.push_back(std::move(primitive));
}

std::optional<GltfWriter::MeshIndex> GltfWriter::addMesh(const std::string& name, const Model& model,
                                                         std::span<const TriangleNumber> triangles, const Vec3& originM,
                                                         Look look) {
    if (triangles.empty()) {
        return std::nullopt;
    }
    const bool isDrawn = look == Look::Own;
    std::map<std::uint32_t, TriangleList> groups;
    for (const TriangleNumber number : triangles) {
        groups[isDrawn ? model.mesh.pieceOf(number).appearance : 0].push_back(number);
    }
    gltf_->meshes.emplace_back().name = withoutInstructions(name);
    for (const auto& [appearance, numbers] : groups) {
        Mesh mesh = withAllNormals(modelWithOnly(model, numbers).mesh);
        std::ranges::for_each(mesh.positions, [&](glm::vec3& position) { position = Vec3(position) - originM; });
        std::ranges::replace_if(
            mesh.uvs, [](const glm::vec2& uv) { return !std::isfinite(uv.x + uv.y); }, glm::vec2(0));
        const Appearance& own = model.appearances[appearance];
        addPrimitive(mesh, isDrawn ? materialOf(model, appearance) : plainMaterial("Invisible", 0),
                     isDrawn && (own.colourTexture || own.normalTexture || own.metalRoughTexture));
    }
    return static_cast<MeshIndex>(gltf_->meshes.size()) - 1;
}

GltfWriter::MeshIndex GltfWriter::addPlainMesh(const std::string& name, const Mesh& mesh, const std::string& material,
                                               double opacity) {
    gltf_->meshes.emplace_back().name = name;
    addPrimitive(mesh.normals.empty() ? withAllNormals(mesh) : mesh, plainMaterial(material, opacity), false);
    return static_cast<MeshIndex>(gltf_->meshes.size()) - 1;
}

Result<Bytes> GltfWriter::finish() {
    constexpr std::size_t headerBytes = 20;
    gltf_->buffers.clear();
    for (auto leaf = static_cast<NodeIndex>(gltf_->nodes.size()); const NodeIndex parent : parentsOfLeaves_) {
        gltf_->nodes[static_cast<std::size_t>(parent)].children.push_back(leaf++);
    }
    std::ostringstream out;
    tinygltf::TinyGLTF library;
    // The images are in the buffer already, as they were read.
    library.SetImageWriter(nullptr, nullptr);
    library.WriteGltfSceneToStream(std::exchange(gltf_, nullptr).get(), out, false, false);
    // The JSON is `start`, the leaves and `end`. The leaves may be large, so they are copied only once.
    Bytes start = std::move(out).str();
    Bytes end;
    if (!leaves_.empty()) {
        Json rest = Json::parse(start);
        start = R"({"nodes":)" + rest["nodes"].dump();
        start.pop_back();
        rest.erase("nodes");
        end = rest.dump().replace(0, 1, "],");
    }
    start.insert(1, data_.empty() ? "" : fmt::format(R"("buffers":[{{"byteLength":{}}}],)", data_.size()));
    end.append((4 - (start.size() + leaves_.size() + end.size()) % 4) % 4, ' ');
    const std::size_t jsonBytes = start.size() + leaves_.size() + end.size();
    const auto word = [](std::size_t value) {
        const auto chars = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(value));
        return Bytes(chars.begin(), chars.end());
    };
    end += data_.empty() ? "" : word(data_.size()) + Bytes("BIN\0", 4);
    const std::size_t wholeBytes = headerBytes + start.size() + leaves_.size() + end.size() + data_.size();
    if (wholeBytes > std::numeric_limits<std::uint32_t>::max()) {
        return fail("cannot be written: it would be larger than the 4 GiB that a .glb file holds");
    }
    start.insert(0, "glTF" + word(2) + word(wholeBytes) + word(jsonBytes) + "JSON");
    data_.insert(0, wholeBytes - data_.size(), ' ');
    for (char* next = data_.data(); const Bytes& piece : {std::move(start), std::move(leaves_), std::move(end)}) {
        next = std::ranges::copy(piece, next).out;
    }
    return std::move(data_);
}

} // namespace glacis
