// Checks a glTF file's buffers and sizes so that a fault is named for what it is, and rewrites whatever Assimp would
// misread or ignore in plain glTF.

#include "editor/import/FileFinder.h"
#include "editor/import/GltfExtensions.h"
#include "editor/import/PreparedSource.h"
#include "editor/import/TextFile.h"
#include "sim/format/Json.h"

#include <tiny_gltf.h>

#include <algorithm>

namespace glacis {
namespace {

template <typename T>
T valueAt(std::string_view bytes, std::size_t offset) {
    T value{};
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

struct GltfChunks {
    std::string_view json;
    std::string_view binary;
};

Result<GltfChunks> chunksOf(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) {
        return GltfChunks{bytes, {}};
    }
    constexpr std::size_t headerBytes = 12;
    constexpr std::size_t chunkHeaderBytes = 8;
    if (bytes.size() < headerBytes + chunkHeaderBytes || valueAt<std::uint32_t>(bytes, 8) > bytes.size()) {
        return fail("it is cut short: it holds {}, fewer than its header says", counted(bytes.size(), "byte"));
    }
    const std::string_view json =
        bytes.substr(headerBytes + chunkHeaderBytes, valueAt<std::uint32_t>(bytes, headerBytes));
    return GltfChunks{json, bytes.substr(std::min(bytes.size(), headerBytes + 2 * chunkHeaderBytes + json.size()))};
}

Bytes bytesOfDataUri(const std::string& uri) {
    // The library knows only a few media types, and a buffer's type has no bearing on its content.
    std::vector<unsigned char> bytes;
    std::string type;
    tinygltf::DecodeDataURI(&bytes, type, "data:application/octet-stream;base64," + uri.substr(uri.find(',') + 1), 0,
                            false);
    return {bytes.begin(), bytes.end()};
}

Result<Bytes> readBuffer(const Json& buffer, std::string_view embedded, const FileFinder& finder) {
    // Such a buffer only stands for what its compressed views unpack to.
    if (buffer.value(Json::json_pointer("/extensions/EXT_meshopt_compression/fallback"), false)) {
        return Bytes();
    }
    const std::string uri = buffer.value("uri", "");
    const bool external = !uri.empty() && !uri.starts_with("data:");
    const std::string subject = external ? fmt::format("its buffer {}", uri) : "its embedded buffer";
    Bytes bytes;
    if (!external) {
        bytes = uri.empty() ? Bytes(embedded) : bytesOfDataUri(uri);
    } else if (const std::optional<Path> found = finder.findExactly(uri)) {
        GLACIS_TRY(bytes, withContext(subject, readFile(*found, limits::modelBytes)));
    } else {
        return fail("{} is missing. Put that file beside it", subject);
    }
    if (isLfsPointer(bytes)) {
        return fail("{} is a Git LFS pointer, not the data itself. Run \"git lfs pull\" to fetch it", subject);
    }
    if (const auto needed = buffer.at("byteLength").get<std::size_t>(); bytes.size() < needed) {
        return fail("{} is cut short: it has {} of {}", subject, withThousands(bytes.size()), counted(needed, "byte"));
    }
    return bytes;
}

Result<> checkSizes(const Json& gltf) {
    std::vector<std::size_t> parents(gltf["nodes"].size(), ~std::size_t{0});
    double triangles = 0;
    for (std::size_t i = 0; i < parents.size(); ++i) {
        const Json& node = gltf["nodes"][i];
        for (const Json& child : node.value("children", Json::array())) {
            parents.at(child.get<std::size_t>()) = i;
        }
        if (!node.contains("mesh")) {
            continue;
        }
        for (const Json& primitive : gltf["meshes"].at(node["mesh"].get<std::size_t>()).at("primitives")) {
            const int accessor = primitive.value("indices", primitive.at("attributes").value("POSITION", -1));
            if (accessor >= 0 && primitive.value("mode", 4) >= 4) {
                triangles += gltf["accessors"].at(static_cast<std::size_t>(accessor)).value("count", 0.0) / 3;
            }
        }
    }
    for (std::size_t at : parents) {
        for (std::size_t depth = 2; at < parents.size(); at = parents[at], ++depth) {
            if (depth > limits::nodeDepth) {
                return nodesTooDeep();
            }
        }
    }
    return triangles > limits::modelTriangles ? Result<>(tooManyTriangles()) : Result<>();
}

Result<PreparedSource> rewriteGltf(const FileFinder& finder, Json& gltf, std::string_view embedded) {
    if (!gltf.is_object() || !gltf.contains("asset") || !gltf["asset"].value("version", "").starts_with('2')) {
        return fail("it is not a glTF 2 model");
    }
    GLACIS_CHECK(checkRequiredExtensions(gltf));
    // A new key moves all of an object's values, so these are added before anything refers to one.
    constexpr std::array lists{"nodes", "meshes", "accessors", "bufferViews", "buffers"};
    for (const char* list : lists) {
        if (gltf[list].is_null()) {
            gltf[list] = Json::array();
        }
    }
    GLACIS_CHECK(checkSizes(gltf));
    PreparedSource prepared{.modelName = "model.gltf"};
    std::vector<Bytes> buffers;
    for (const Json& buffer : gltf["buffers"]) {
        GLACIS_TRY(buffers.emplace_back(), readBuffer(buffer, embedded, finder));
        if (const std::string uri = buffer.value("uri", ""); !uri.empty() && !uri.starts_with("data:")) {
            prepared.buffers.push_back(finder.findExactly(uri).value_or(uri));
        }
    }
    GLACIS_CHECK(rewriteAsPlainGltf(gltf, buffers));
    GLACIS_CHECK(checkSizes(gltf));
    for (std::size_t i = 0; i < buffers.size(); ++i) {
        const std::string name = fmt::format("glacis-buffer-{}.bin", i);
        // Assimp refuses an empty one.
        buffers[i].resize(std::max<std::size_t>(buffers[i].size(), 4));
        gltf["buffers"][i] = {{"uri", name}, {"byteLength", buffers[i].size()}};
        prepared.files[name] = std::move(buffers[i]);
    }
    for (const char* list : lists) {
        if (gltf[list].empty()) {
            gltf.erase(list);
        }
    }
    prepared.files[prepared.modelName] = gltf.dump();
    return prepared;
}

} // namespace

Result<Bytes> readGltfJson(const Path& file) {
    constexpr std::size_t headerBytes = 20;
    const Bytes header = readFileStart(file, headerBytes);
    if (header.size() < headerBytes || !header.starts_with("glTF")) {
        return readFile(file, limits::modelBytes);
    }
    GLACIS_TRY(const std::size_t size, checkedFileSize(file, limits::modelBytes));
    return readFileStart(file, std::min(size, headerBytes + valueAt<std::uint32_t>(header, 12))).erase(0, headerBytes);
}

Result<PreparedSource> prepareGltf(const Path& file, const Path& root) {
    GLACIS_TRY(const Bytes bytes, readFile(file, limits::modelBytes));
    GLACIS_TRY(const GltfChunks chunks, chunksOf(bytes));
    GLACIS_TRY(Json gltf, parseForeignJson(decodeText(chunks.json)));
    try {
        return rewriteGltf(FileFinder(file, {}, root), gltf, chunks.binary);
    } catch (const std::out_of_range&) {
        return fail("it is damaged: it refers to a node or a buffer that it does not have");
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        return fail("it is not valid glTF ({})", message.substr(message.find("] ") + 2));
    }
}

} // namespace glacis
