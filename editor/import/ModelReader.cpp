#include "editor/import/ModelReader.h"

#include "editor/import/Archive.h"
#include "editor/import/AssimpReader.h"
#include "sim/format/Json.h"
#include "sim/format/ModelFormat.h"
#include "sim/platform/ChildProcess.h"
#include "sim/platform/System.h"

#include <algorithm>
#include <cstdlib>

namespace glacis {
namespace {

constexpr std::string_view childFlag = "--read-model-for-parent";
constexpr std::string_view posedWord = "posed";

// The reply holds the JSON and blobs that a vehicle file would, so it gets the same validation as a file. It has one
// list for the JSON, then two for each blob: its name and its content. A path need not be UTF-8, so each input's path
// is sent as a blob.

bool sendReply(const Result<SourceModel>& source) {
    BlobSet blobs;
    const auto writeInput = [&](const SourceInput& input) {
        return Json{{"file", blobs.add(input.file.string())}, {"fingerprint", input.fingerprint}};
    };
    const Json json = source ? Json{{"model", writeModel(source->model, blobs)},
                                    {"inputs", toJsonList(source->inputs, writeInput)},
                                    {"warnings", writeWarnings(source->warnings)}}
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
    for (const JsonReader& input : root["inputs"].items()) {
        source.inputs.push_back({blobs[input["file"].text()], input["fingerprint"].text()});
    }
    source.warnings = readWarnings(root["warnings"]);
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

/// Prefers `glacis-cli`, which loads no Qt and starts some 25 ms sooner than the window. If the executable has been
/// replaced since it started, the old running image is used, so that the reply's format matches.
Path readerProgram() {
    std::error_code error;
    const Path running = std::filesystem::read_symlink(ownProgram(), error);
    const Path beside = running.parent_path() / "glacis-cli";
    return isFile(running) && isFile(beside) ? beside : ownProgram();
}

Result<SourceModel> readInChild(const Path& file, const ReadOptions& options, const Progress& progress) {
    GLACIS_CHECK(checkModelFile(file));
    std::error_code error;
    // The parent process owns the temporary folder, since the child may be killed.
    std::unique_ptr<TemporaryFolder> unpacked;
    if (isArchive(file)) {
        GLACIS_TRY(unpacked, withContext("it cannot be unpacked", TemporaryFolder::make()));
    }
    const Result<Bytes> reply = runChild(
        readerProgram(),
        {std::string(childFlag), std::filesystem::absolute(file, error).string(), options.textureFolder.string(),
         std::string(options.posesSkins ? posedWord : ""), unpacked ? unpacked->path.string() : ""},
        {}, progress);
    if (!reply) {
        return fail("the model reader {}{}", reply.error().message,
                    progress.cancelled() ? "" : ". The file may be damaged: try exporting it again, as glTF");
    }
    return parseReply(*reply);
}

} // namespace

bool isModelFile(const Path& file) {
    return std::ranges::count(modelExtensions, extensionOf(file)) > 0;
}

Result<SourceModel> readModels(const std::vector<Path>& files, Progress& progress, const ReadOptions& options) {
    SourceModel whole;
    for (const Path& file : files) {
        progress.report(fmt::format("Reading {}", asUtf8(file.filename().string())),
                        static_cast<double>(whole.files.size()) / static_cast<double>(files.size()));
        GLACIS_TRY(SourceModel one, withContext(file.string(), readInChild(file, options, progress)));
        if (whole.model.mesh.triangles.size() + one.model.mesh.triangles.size() > limits::modelTriangles) {
            return withContext(file.string(), Result<SourceModel>(tooManyTriangles()));
        }
        appendModel(whole.model, std::move(one.model));
        std::ranges::move(one.inputs, std::back_inserter(whole.inputs));
        std::ranges::move(one.warnings, std::back_inserter(whole.warnings));
        whole.files.push_back(resolvedPath(file));
    }
    return whole;
}

void serveModelReaderIfAsked(int argc, char** argv) {
    if (argc == 6 && argv[1] == childFlag) {
        becomeChild();
        std::_Exit(sendReply(readWithAssimp(argv[2], {argv[3], argv[4] == posedWord, argv[5]})) ? EXIT_SUCCESS
                                                                                                : EXIT_FAILURE);
    }
}

} // namespace glacis
