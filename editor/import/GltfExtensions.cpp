#include "editor/import/GltfExtensions.h"

#include "editor/import/PreparedSource.h"
#include "sim/format/Json.h"

#include <meshoptimizer.h>
#include <tiny_gltf.h>

#include <set>

namespace glacis {
namespace {

const Json* extensionIn(const Json& object, const char* name) {
    return object.contains("extensions") && object["extensions"].contains(name) ? &object["extensions"][name] : nullptr;
}

/// Gives the bytes a buffer of their own, and returns the view of it.
Json viewOfNewBuffer(std::vector<Bytes>& buffers, Bytes bytes) {
    buffers.push_back(std::move(bytes));
    return {{"buffer", buffers.size() - 1}, {"byteLength", buffers.back().size()}};
}

Result<std::string_view> bytesOfView(const Json& view, const std::vector<Bytes>& buffers) {
    const std::string_view buffer = buffers.at(view.at("buffer").get<std::size_t>());
    const std::size_t start = view.value("byteOffset", std::size_t{0});
    const auto length = view.at("byteLength").get<std::size_t>();
    if (start > buffer.size() || length > buffer.size() - start) {
        return fail("it is damaged: a view reaches past the end of its buffer");
    }
    return buffer.substr(start, length);
}

Result<Bytes> decompressed(const Json& packing, const std::vector<Bytes>& buffers) {
    GLACIS_TRY(const std::string_view packed, bytesOfView(packing, buffers));
    const auto count = packing.at("count").get<std::size_t>();
    const auto stride = packing.at("byteStride").get<std::size_t>();
    const auto mode = packing.at("mode").get<std::string>();
    const std::string filter = packing.value("filter", "NONE");
    // The library only asserts these.
    const bool fitsMode = mode == "ATTRIBUTES" ? stride % 4 == 0 && stride > 0 && stride <= 256
                                               : (stride == 2 || stride == 4) &&
                                                     (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
    const bool fitsFilter = filter == "NONE" || (mode == "ATTRIBUTES" &&
                                                 (filter == "EXPONENTIAL" || (filter == "OCTAHEDRAL" && stride <= 8) ||
                                                  (filter == "QUATERNION" && stride == 8)));
    if (count > limits::modelTriangles * 3) {
        return tooManyTriangles();
    }
    constexpr std::size_t bestRatio = 1024;
    Bytes out(fitsMode && fitsFilter && count * stride <= packed.size() * bestRatio ? count * stride : 0, '\0');
    using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    const Decoder decode = mode == "ATTRIBUTES"  ? meshopt_decodeVertexBuffer
                           : mode == "TRIANGLES" ? Decoder{meshopt_decodeIndexBuffer}
                                                 : Decoder{meshopt_decodeIndexSequence};
    if (out.empty() ||
        decode(out.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0) {
        return fail("it is damaged: a view that has EXT_meshopt_compression cannot be unpacked");
    }
    if (filter != "NONE") {
        (filter == "OCTAHEDRAL"   ? meshopt_decodeFilterOct
         : filter == "QUATERNION" ? meshopt_decodeFilterQuat
                                  : meshopt_decodeFilterExp)(out.data(), count, stride);
    }
    return out;
}

Result<> decompressViews(Json& gltf, std::vector<Bytes>& buffers) {
    for (Json& view : gltf["bufferViews"]) {
        if (const Json* packing = extensionIn(view, "EXT_meshopt_compression")) {
            GLACIS_TRY(Bytes bytes, decompressed(*packing, buffers));
            view.erase("extensions");
            view.erase("byteOffset");
            view.update(viewOfNewBuffer(buffers, std::move(bytes)));
        }
    }
    return {};
}

template <typename Component>
double numberAt(const char* bytes, bool isNormalised) {
    Component value{};
    std::memcpy(&value, bytes, sizeof value);
    return isNormalised ? std::max(-1.0, static_cast<double>(value) / std::numeric_limits<Component>::max()) : value;
}

/// A file's accessors and views, as tinygltf reads and checks them.
class Accessors {
public:
    Accessors(const Json& gltf, const std::vector<Bytes>& buffers) : gltf_(gltf), buffers_(buffers) {}

    /// The accessor's numbers as floats, with its sparse values put in.
    Result<std::vector<float>> read(std::size_t index) {
        if (std::string error; model_.accessors.empty()) {
            const std::string text = Json{
                {"asset", {{"version", "2.0"}}},
                {"accessors", gltf_["accessors"]},
                {"bufferViews",
                 gltf_["bufferViews"]}}.dump();
            if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model_, &error, nullptr, text.data(),
                                                          static_cast<unsigned>(text.size()), "")) {
                return fail("it is damaged: {:.200}", trimmed(error));
            }
        }
        const tinygltf::Accessor& accessor = model_.accessors.at(index);
        const auto width =
            static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)));
        if (accessor.count > limits::modelTriangles * 3 || width > 4) {
            return width > 4 ? fail("it is damaged: an attribute is a matrix") : tooManyTriangles();
        }
        GLACIS_TRY(std::vector<float> values,
                   accessor.bufferView >= 0 ? numbersOf(accessor, width) : std::vector<float>(accessor.count * width));
        if (accessor.sparse.isSparse) {
            tinygltf::Accessor part = accessor;
            part.count = static_cast<std::size_t>(accessor.sparse.count);
            part.bufferView = accessor.sparse.values.bufferView;
            part.byteOffset = static_cast<std::size_t>(accessor.sparse.values.byteOffset);
            GLACIS_TRY(const std::vector<float> changed, numbersOf(part, width));
            part.bufferView = accessor.sparse.indices.bufferView;
            part.byteOffset = static_cast<std::size_t>(accessor.sparse.indices.byteOffset);
            part.componentType = accessor.sparse.indices.componentType;
            part.normalized = false;
            GLACIS_TRY(const std::vector<float> indices, numbersOf(part, 1));
            for (std::size_t i = 0; i < changed.size(); ++i) {
                const float at = indices[i / width];
                values.at(at >= 0 && at < 1e9F ? static_cast<std::size_t>(at) * width + i % width : values.size()) =
                    changed[i];
            }
        }
        return values;
    }

private:
    Result<std::vector<float>> numbersOf(const tinygltf::Accessor& accessor, std::size_t width) const {
        static const std::map<int, double (*)(const char*, bool)> readers{
            {TINYGLTF_COMPONENT_TYPE_BYTE, numberAt<std::int8_t>},
            {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, numberAt<std::uint8_t>},
            {TINYGLTF_COMPONENT_TYPE_SHORT, numberAt<std::int16_t>},
            {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, numberAt<std::uint16_t>},
            {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, numberAt<std::uint32_t>},
            {TINYGLTF_COMPONENT_TYPE_FLOAT, numberAt<float>}};
        const auto reader = readers.find(accessor.componentType);
        if (reader == readers.end()) {
            return fail("it is damaged: an attribute has a component type that glTF does not allow");
        }
        const auto view = static_cast<std::size_t>(accessor.bufferView);
        const std::size_t given = model_.bufferViews.at(view).byteStride;
        GLACIS_TRY(const std::string_view bytes, bytesOfView(gltf_["bufferViews"][view], buffers_));
        const auto size = static_cast<std::size_t>(
            tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor.componentType)));
        const std::size_t stride = given > 0 ? given : width * size;
        if (accessor.count == 0 || std::max(accessor.count, accessor.byteOffset) > bytes.size() ||
            accessor.byteOffset + (accessor.count - 1) * stride + width * size > bytes.size()) {
            return fail("it is damaged: an accessor reaches past the end of its buffer");
        }
        std::vector<float> values(accessor.count * width);
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = static_cast<float>(reader->second(
                &bytes[accessor.byteOffset + i / width * stride + i % width * size], accessor.normalized));
        }
        return values;
    }

    const Json& gltf_;
    const std::vector<Bytes>& buffers_;
    tinygltf::Model model_;
};

std::set<std::size_t> vectorAccessors(const Json& gltf) {
    std::set<std::size_t> accessors;
    const auto addFrom = [&](const Json& attributes) {
        for (const auto& [name, accessor] : attributes.items()) {
            if (name == "POSITION" || name == "NORMAL" || name == "TANGENT" || name.starts_with("TEXCOORD")) {
                accessors.insert(accessor.get<std::size_t>());
            }
        }
    };
    for (const Json& mesh : gltf["meshes"]) {
        for (const Json& primitive : mesh.at("primitives")) {
            addFrom(primitive.at("attributes"));
            std::ranges::for_each(primitive.value("targets", Json::array()), addFrom);
        }
    }
    return accessors;
}

/// Assimp reads these attributes as floats, whatever they are.
Result<> makeAttributesFloats(Json& gltf, std::vector<Bytes>& buffers) {
    Accessors accessors(gltf, buffers);
    for (const std::size_t index : vectorAccessors(gltf)) {
        Json& accessor = gltf["accessors"].at(index);
        if (accessor.contains("sparse") ||
            (accessor.at("componentType") != TINYGLTF_COMPONENT_TYPE_FLOAT && accessor.contains("bufferView"))) {
            GLACIS_TRY(const std::vector<float> values, accessors.read(index));
            accessor = {{"bufferView", gltf["bufferViews"].size()},
                        {"componentType", TINYGLTF_COMPONENT_TYPE_FLOAT},
                        {"count", accessor.at("count")},
                        {"type", accessor.at("type")}};
            gltf["bufferViews"].push_back(viewOfNewBuffer(
                buffers, {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float)}));
        }
    }
    return {};
}

Result<std::vector<Json>> instancesOf(const Json& gltf, Accessors& accessors, const Json& attributes) {
    constexpr std::size_t mostInstances = 200'000;
    std::vector<Json> nodes;
    for (const auto& [name, width] : {std::pair("TRANSLATION", 3U), {"ROTATION", 4U}, {"SCALE", 3U}}) {
        if (!attributes.contains(name)) {
            continue;
        }
        const Json& accessor = gltf["accessors"].at(attributes[name].get<std::size_t>());
        if (accessor.at("count").get<std::size_t>() > mostInstances - std::min(gltf["nodes"].size(), mostInstances)) {
            return fail("it has more than the limit of {} instances", withThousands(mostInstances));
        }
        GLACIS_TRY(const std::vector<float> values, accessors.read(attributes[name].get<std::size_t>()));
        nodes.resize(std::max(nodes.size(), values.size() / width));
        for (std::size_t i = 0; i < values.size() / width; ++i) {
            nodes[i][lowerCase(name)] = std::span(values).subspan(i * width, width);
        }
    }
    return nodes;
}

Result<> expandNodes(Json& gltf, const std::vector<Bytes>& buffers) {
    Accessors accessors(gltf, buffers);
    Json& nodes = gltf["nodes"];
    for (std::size_t i = 0, given = nodes.size(); i < given; ++i) {
        // Assimp takes the morph weights from the mesh alone.
        if (nodes[i].contains("mesh") && nodes[i].contains("weights")) {
            Json mesh = gltf["meshes"].at(nodes[i]["mesh"].get<std::size_t>());
            mesh["weights"] = nodes[i]["weights"];
            nodes[i]["mesh"] = gltf["meshes"].size();
            gltf["meshes"].push_back(std::move(mesh));
        }
        const Json* instancing = extensionIn(nodes[i], "EXT_mesh_gpu_instancing");
        if (instancing == nullptr || !nodes[i].contains("mesh")) {
            continue;
        }
        GLACIS_TRY(std::vector<Json> instances, instancesOf(gltf, accessors, instancing->at("attributes")));
        for (std::size_t number = 0; Json & instance : instances) {
            instance["name"] = fmt::format("{} {}", nodes[i].value("name", "Instance"), ++number);
            instance["mesh"] = nodes[i]["mesh"];
            nodes[i]["children"].push_back(nodes.size());
            nodes.push_back(std::move(instance));
        }
        if (!instances.empty()) {
            nodes[i].erase("mesh");
        }
    }
    return {};
}

} // namespace

Result<> checkRequiredExtensions(const Json& gltf) {
    constexpr std::array<std::string_view, 7> read{
        "EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "EXT_texture_webp",     "KHR_draco_mesh_compression",
        "KHR_lights_punctual",     "KHR_mesh_quantization",   "KHR_texture_transform"};
    for (const std::string& name : gltf.value("extensionsRequired", std::vector<std::string>())) {
        // Those for materials only refine how light falls on a surface.
        if (std::ranges::count(read, name) == 0 && !name.starts_with("KHR_materials_")) {
            return fail("it needs the extension {:.80}, which Glacis does not read. Export it without that", name);
        }
    }
    return {};
}

Result<> rewriteAsPlainGltf(Json& gltf, std::vector<Bytes>& buffers) {
    GLACIS_CHECK(decompressViews(gltf, buffers));
    GLACIS_CHECK(makeAttributesFloats(gltf, buffers));
    GLACIS_CHECK(expandNodes(gltf, buffers));
    for (std::size_t i = 0; gltf.contains("textures") && i < gltf["textures"].size(); ++i) {
        if (Json& texture = gltf["textures"][i];
            extensionIn(texture, "EXT_texture_webp") != nullptr && !texture.contains("source")) {
            const Json source = extensionIn(texture, "EXT_texture_webp")->at("source");
            texture["source"] = source;
        }
    }
    return {};
}

} // namespace glacis
