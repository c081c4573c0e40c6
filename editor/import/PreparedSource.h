#pragma once

#include "sim/core/Limits.h"
#include "sim/core/Text.h"
#include "sim/platform/Files.h"

#include <map>
#include <vector>

namespace glacis {

/// An OBJ file's object and, within it, a group. Either name may be empty.
struct ObjSection {
    std::string object;
    std::string group;
};

/// What Assimp is shown in place of the files on disk, which it would misread or refuse.
struct PreparedSource {
    std::string modelName;                      ///< The file to start from. Its extension gives the format.
    std::map<std::string, Bytes> files;         ///< The contents, by file name.
    std::map<std::string, ObjSection> sections; ///< Keyed by the plain name that Assimp was given.
    std::vector<std::string> warnings;
    std::vector<Path> buffers; ///< The files, beside the model, that hold its geometry.
};

// If `root` is given, no file outside that folder is read.

Result<PreparedSource> prepareObj(const Path& file, const Path& root = {});
/// Prepares OBJ text that stands in for `file`, whose folder holds the materials.
Result<PreparedSource> prepareObjText(const Path& file, std::string_view text, const Path& root = {});
Result<PreparedSource> prepareIqe(const Path& file, const Path& root = {});
Result<PreparedSource> prepareGltf(const Path& file, const Path& root = {});
/// The program that GLACIS_BLENDER names, or where that is unset, the one on the PATH.
std::optional<Path> findBlender();
/// Has Blender convert the file to glTF, with its modifiers applied. Returns nothing for an old file that Assimp reads
/// better.
Result<std::optional<PreparedSource>> prepareBlend(const Path& file, const Path& blender);
/// The text of a .gltf file, or of a .glb file's first chunk.
Result<Bytes> readGltfJson(const Path& file);

inline tl::unexpected<Error> tooManyTriangles() {
    return fail("it has more than the limit of {} triangles", withThousands(limits::modelTriangles));
}

inline tl::unexpected<Error> nodesTooDeep() {
    return fail("its nodes nest deeper than the limit of {}", withThousands(limits::nodeDepth));
}

} // namespace glacis
