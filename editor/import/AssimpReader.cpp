#include "editor/import/AssimpReader.h"

#include "editor/import/AssimpAppearances.h"
#include "editor/import/AssimpGeometry.h"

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

/// COLLADA is always text. FBX, STL and PLY are text or binary, and are left alone where they hold a zero byte.
Result<PreparedSource> prepareSingleFile(const Path& file, const std::string& plainName) {
    GLACIS_TRY(Bytes bytes, readFile(file, limits::modelBytes));
    std::string text = decodeText(bytes);
    const bool isText =
        text.find('\0') == std::string::npos && text.substr(0, 200).find("format binary") == std::string::npos;
    if (const std::size_t declaration = text.find("?>");
        isText && text.starts_with("<?xml") && declaration != std::string::npos) {
        // The declaration may name an encoding that the text is no longer in.
        text.replace(0, declaration, R"(<?xml version="1.0" encoding="utf-8")");
    }
    PreparedSource prepared;
    prepared.files[plainName] = isText ? std::move(text) : std::move(bytes);
    return prepared;
}

Result<SourceModel> readScene(const Path& file) {
    const std::string extension = extensionOf(file);
    const bool isGltf = extension == ".gltf" || extension == ".glb";
    const std::string plainName = isGltf ? "model.gltf" : "model" + extension;
    GLACIS_TRY(const PreparedSource prepared, isGltf                ? prepareGltf(file)
                                              : extension == ".obj" ? prepareObj(file)
                                                                    : prepareSingleFile(file, plainName));

    Assimp::Importer importer;
    importer.SetIOHandler(new PreparedFiles(prepared));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(plainName, aiProcess_Triangulate | aiProcess_GlobalScale);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        std::string cause = asUtf8(trimmed(importer.GetErrorString()));
        if (const std::size_t at = cause.find(plainName); at != std::string::npos) {
            cause.replace(at, plainName.size(), asUtf8(file.filename().string()));
        }
        return fail("it is damaged, cut short, or not really a {} model (Assimp: {:.300})", extension, cause);
    }

    GLACIS_TRY(SourceModel source, readGeometry(*scene, prepared.sections));
    // Assimp makes up a name for the root of these, and the file's own serves better.
    if (ModelNode& root = source.model.nodes.front();
        root.name == plainName || root.name.starts_with('<') || root.name.empty()) {
        root.name = asUtf8(file.stem().string());
    }
    source.warnings.insert(source.warnings.end(), prepared.warnings.begin(), prepared.warnings.end());
    readAppearances(*scene, file, source);
    return source;
}

} // namespace

Result<SourceModel> readWithAssimp(const Path& file) {
    try {
        return readScene(file);
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory to read it");
    }
}

} // namespace glacis
