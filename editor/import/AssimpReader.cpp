#include "editor/import/AssimpReader.h"

#include "editor/import/Archive.h"
#include "editor/import/AssimpAppearances.h"
#include "editor/import/AssimpGeometry.h"
#include "editor/import/TextFile.h"
#include "sim/format/Blobs.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace glacis {
namespace {

/// Serves the prepared files and nothing else, so a model cannot make Assimp open any other.
class PreparedFiles : public Assimp::DefaultIOSystem {
public:
    explicit PreparedFiles(const PreparedSource& prepared) : files_(prepared.files) {}

    bool Exists(const char* path) const override { return files_.contains(Path(path).filename().string()); }

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const auto file = files_.find(Path(path).filename().string());
        return file == files_.end()
                   ? nullptr
                   : new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(file->second.data()),
                                                file->second.size());
    }

private:
    const std::map<std::string, Bytes>& files_;
};

/// Assimp allocates for whatever a PLY file's header says.
Result<> checkPlyHeader(std::string_view start) {
    for (const std::string_view line : split(start.substr(0, start.find("end_header")), '\n')) {
        const std::vector<std::string_view> words = split(trimmed(line), ' ');
        if (words.size() == 3 && words[0] == "element" &&
            parseNumber(words[2]) > limits::modelTriangles * (words[1] == "face" ? 1 : 3)) {
            return tooManyTriangles();
        }
    }
    return {};
}

/// COLLADA is always text. The others may be text or binary, and are left alone where they hold a zero byte.
Result<PreparedSource> prepareSingleFile(const Path& file) {
    GLACIS_TRY(Bytes bytes, readFile(file, limits::modelBytes));
    // A file whose start is binary is not decoded any further.
    const bool isBinary = decodeText(std::string_view(bytes).substr(0, 4096)).find('\0') != std::string::npos;
    std::string text = decodeText(std::string_view(bytes).substr(0, isBinary ? 4096 : bytes.size()));
    GLACIS_CHECK(extensionOf(file) == ".ply" ? checkPlyHeader(std::string_view(text).substr(0, 4096)) : Result<>());
    const bool isText =
        text.find('\0') == std::string::npos && text.substr(0, 200).find("format binary") == std::string::npos;
    if (const std::size_t declaration = text.find("?>");
        isText && text.starts_with("<?xml") && declaration != std::string::npos) {
        // The declaration may name an encoding that the text is no longer in.
        text.replace(0, declaration, R"(<?xml version="1.0" encoding="utf-8")");
    }
    PreparedSource prepared{.modelName = "model" + extensionOf(file)};
    prepared.files[prepared.modelName] = isText ? std::move(text) : std::move(bytes);
    return prepared;
}

Result<PreparedSource> prepare(const Path& file, const Path& root) {
    const std::string extension = extensionOf(file);
    if (extension == ".gltf" || extension == ".glb") {
        return prepareGltf(file, root);
    }
    if (extension == ".blend") {
        const std::optional<Path> blender = findBlender();
        GLACIS_TRY(std::optional<PreparedSource> converted, blender ? prepareBlend(file, *blender) : std::nullopt);
        GLACIS_TRY(PreparedSource prepared,
                   converted ? Result<PreparedSource>(std::move(*converted)) : prepareSingleFile(file));
        if (!blender) {
            prepared.warnings.emplace_back("Modifiers in a .blend file are applied only where Blender is installed. If "
                                           "something is missing, install it or export the model as glTF");
        }
        return prepared;
    }
    if (extension == ".obj") {
        return prepareObj(file, root);
    }
    return extension == ".iqe" ? prepareIqe(file, root) : prepareSingleFile(file);
}

Result<SourceInput> inputOf(const Path& file) {
    GLACIS_TRY(const Bytes content, readFile(file, limits::modelBytes));
    return SourceInput{resolvedPath(file), fingerprintOf(content)};
}

Result<SourceModel> readScene(const Path& file, const ReadOptions& options) {
    // Record the input first, so that a file that changes while being read counts as changed afterwards.
    GLACIS_TRY(const SourceInput input, inputOf(file));
    GLACIS_TRY(const PreparedSource prepared, prepare(file, options.root));
    const std::string& plainName = prepared.modelName;

    Assimp::Importer importer;
    importer.SetIOHandler(new PreparedFiles(prepared));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    // Assimp smooths a .blend file over every edge, whatever the artist set, which makes a hull look like soap.
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 35);
    const unsigned normals = plainName.ends_with(".blend") ? aiProcess_GenSmoothNormals | aiProcess_ForceGenNormals : 0;
    const aiScene* scene = importer.ReadFile(plainName, aiProcess_Triangulate | aiProcess_GlobalScale | normals);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        std::string cause = asUtf8(trimmed(importer.GetErrorString()));
        if (const std::size_t at = cause.find(plainName); at != std::string::npos) {
            cause.replace(at, plainName.size(), asUtf8(file.filename().string()));
        }
        return fail(
            "it is damaged, cut short, or not really a {} model (Assimp: {:.300}){}", extensionOf(file), cause,
            plainName.ends_with(".blend")
                ? ". Only older .blend files can be read without Blender, so install it or export the model as glTF"
                : "");
    }

    // Only glTF says that a skin takes the place of its node's transform, and how far each morph target applies.
    const bool isGltf = plainName.ends_with(".gltf");
    GLACIS_TRY(SourceModel source, readGeometry(*scene, prepared.sections, {options.posesSkins && isGltf, isGltf}));
    source.inputs = {input};
    for (const Path& buffer : prepared.buffers) {
        GLACIS_TRY(source.inputs.emplace_back(), inputOf(buffer));
    }
    // Assimp invents a name for the root in some formats. The file's name is more useful.
    if (ModelNode& root = source.model.nodes.front();
        root.name == plainName || root.name.starts_with('<') || root.name.empty()) {
        root.name = asUtf8(file.stem().string());
    }
    for (const std::string& warning : prepared.warnings) {
        source.warnings.push_back({.message = warning});
    }
    readAppearances(*scene, FileFinder(file, options.textureFolder, options.root), source);
    return source;
}

} // namespace

Result<SourceModel> readWithAssimp(const Path& file, const ReadOptions& options) {
    try {
        if (!isArchive(file)) {
            return readScene(file, options);
        }
        GLACIS_TRY(const SourceInput archive, inputOf(file));
        GLACIS_TRY(const Path model, unpackModel(file, options.root));
        GLACIS_TRY(SourceModel source, withContext(asUtf8(model.filename().string()), readScene(model, options)));
        source.inputs = {archive};
        return source;
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory to read it");
    }
}

} // namespace glacis
