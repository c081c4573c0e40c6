#include "editor/import/ModelReader.h"

#include "editor/import/AssimpReader.h"
#include "editor/jobs/ChildProcess.h"
#include "sim/format/ModelFormat.h"

#include <algorithm>
#include <cstdlib>

namespace glacis {
namespace {

constexpr std::string_view childFlag = "--read-model-for-parent";

// The reply is the JSON and the blobs that a vehicle file would hold for the model, so that the checks made on a
// file are made on it too: one list for the JSON, then one for each blob's name and one for its content.

bool sendReply(const Result<SourceModel>& source) {
    BlobSet blobs;
    const Json json = source ? Json{{"model", writeModel(source->model, blobs)}, {"warnings", source->warnings}}
                             : Json{{"error", source.error().message}};
    const auto send = [](std::string_view list) {
        Bytes bytes;
        appendList(bytes, list);
        return replyToParent(bytes);
    };
    return send(formatJson(json)) &&
           std::ranges::all_of(blobs.all(), [&](const auto& blob) { return send(blob.first) && send(*blob.second); });
}

Result<SourceModel> parseReply(std::string_view reply) {
    Bytes text;
    takeList(reply, text);
    std::map<std::string, Bytes> blobs;
    for (std::string name; takeList(reply, name) && takeList(reply, blobs[name]);) {
    }
    GLACIS_TRY(const Json json, parseJson(text));
    const JsonReader root(json);
    if (root["error"].present()) {
        return fail("{}", root["error"].text());
    }
    SourceModel source{readModel(root["model"], [&](const std::string& name) { return Result<Bytes>(blobs[name]); })};
    for (const JsonReader& warning : root["warnings"].items()) {
        source.warnings.push_back(warning.text());
    }
    return root.finish(std::move(source));
}

Result<> checkModelFile(const Path& file) {
    GLACIS_TRY(const std::size_t size, checkedFileSize(file, limits::modelBytes));
    if (size == 0) {
        return fail("the file is empty");
    }
    if (isLfsPointer(readFileStart(file, 64))) {
        return fail("it is a Git LFS pointer, not the model itself. Run \"git lfs pull\" to fetch it");
    }
    if (!isModelFile(file)) {
        return fail("it is not a kind of model that Glacis reads. Export it as one of {}",
                    fmt::join(modelExtensions, ", "));
    }
    return {};
}

Result<SourceModel> readInChild(const Path& file, const Progress& progress) {
    GLACIS_CHECK(checkModelFile(file));
    std::error_code error;
    const Result<Bytes> reply = runChild(
        "/proc/self/exe", {std::string(childFlag), std::filesystem::absolute(file, error).string()}, {}, progress);
    if (!reply) {
        return fail("the model reader {}{}", reply.error().message,
                    progress.cancelled() ? "" : ". The file may be damaged: try exporting it again, as glTF");
    }
    return parseReply(*reply);
}

template <typename Item>
std::uint32_t appendAll(std::vector<Item>& to, const std::vector<Item>& more) {
    const auto start = static_cast<std::uint32_t>(to.size());
    to.insert(to.end(), more.begin(), more.end());
    return start;
}

void joinModels(Model& whole, Model more) {
    const auto shift = [](std::optional<std::uint32_t>& index, std::size_t by) {
        index = index ? std::optional(*index + static_cast<std::uint32_t>(by)) : std::nullopt;
    };
    for (ModelNode& node : more.nodes) {
        shift(node.parent, whole.nodes.size());
    }
    for (Appearance& appearance : more.appearances) {
        shift(appearance.colourTexture, whole.textures.size());
        shift(appearance.normalTexture, whole.textures.size());
    }
    appendAll(whole.textures, more.textures);
    const std::uint32_t firstNode = appendAll(whole.nodes, more.nodes);
    const std::uint32_t firstAppearance = appendAll(whole.appearances, more.appearances);
    Mesh& mesh = whole.mesh;
    for (const MeshPiece& piece : more.mesh.pieces) {
        mesh.pieces.push_back({piece.first + mesh.triangleCount(), piece.count, piece.node + firstNode,
                               piece.appearance + firstAppearance});
    }
    const std::uint32_t firstVertex = appendAll(mesh.positions, more.mesh.positions);
    appendAll(mesh.normals, more.mesh.normals);
    appendAll(mesh.uvs, more.mesh.uvs);
    appendAll(mesh.colours, more.mesh.colours);
    for (const glm::uvec3& corners : more.mesh.triangles) {
        mesh.triangles.push_back(corners + firstVertex);
    }
}

} // namespace

bool isModelFile(const Path& file) {
    return std::ranges::count(modelExtensions, extensionOf(file)) > 0;
}

Result<SourceModel> readModels(const std::vector<Path>& files, Progress& progress) {
    SourceModel whole;
    for (const Path& file : files) {
        progress.report(fmt::format("Reading {}", asUtf8(file.filename().string())),
                        static_cast<double>(whole.files.size()) / static_cast<double>(files.size()));
        GLACIS_TRY(SourceModel one, concerning(file.string(), readInChild(file, progress)));
        if (whole.model.mesh.triangles.size() + one.model.mesh.triangles.size() > limits::modelTriangles) {
            return concerning(file.string(), Result<SourceModel>(tooManyTriangles()));
        }
        joinModels(whole.model, std::move(one.model));
        appendAll(whole.warnings, one.warnings);
        whole.files.push_back(resolvedPath(file));
    }
    return whole;
}

void serveModelReaderIfAsked(int argc, char** argv) {
    if (argc == 3 && argv[1] == childFlag) {
        becomeChild();
        std::_Exit(sendReply(readWithAssimp(argv[2])) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
}

} // namespace glacis
