#include "editor/import/PreparedSource.h"
#include "sim/platform/ChildProcess.h"
#include "sim/platform/System.h"

namespace glacis {

namespace {

/// It keeps Blender's own axes, as Assimp does, so a vehicle can be imported again with or without Blender.
constexpr std::string_view blenderScript = R"python(
import bpy, ctypes, numpy, os, sys
ctypes.CDLL(None).prctl(1, 9)  # Ends with the reader, if that is cancelled.
numpy.__dict__.setdefault("bool", bool)  # Blender 3.4 needs it.
# Blender drops the materials of files from before 2.80, and Assimp can read them.
if bpy.data.version < (2, 80, 0) and any(image.source == "FILE" for image in bpy.data.images):
    os.write(3, b"old textures")
    if all(each.type in ("ARMATURE", "EDGE_SPLIT") for thing in bpy.data.objects for each in thing.modifiers):
        sys.exit(0)
if bpy.context.object and bpy.context.object.mode != "OBJECT":
    bpy.ops.object.mode_set(mode="OBJECT")
bpy.ops.export_scene.gltf(filepath=sys.argv[-1], export_format="GLB", export_apply=True, export_yup=False,
                          export_animations=False, export_skins=False, use_renderable=True, use_active_scene=True)
)python";

} // namespace

std::optional<Path> findBlender() {
    const char* chosen = std::getenv("GLACIS_BLENDER");
    return chosen == nullptr ? findProgram("blender") : *chosen == '\0' ? std::nullopt : std::optional<Path>(chosen);
}

Result<std::optional<PreparedSource>> prepareBlend(const Path& file, const Path& blender) {
    GLACIS_TRY(const std::unique_ptr<TemporaryFolder> folder, TemporaryFolder::make());
    const Path converted = folder->path / "model.glb";
    // A .blend file may hold scripts, and they are not run.
    const Result<Bytes> ran =
        runChild(blender,
                 {"--background", "--factory-startup", "--disable-autoexec", file.string(), "--python-exit-code", "1",
                  "--python-expr", std::string(blenderScript), "--", converted.string()},
                 {}, Progress());
    const bool hasOldTextures = ran && !ran->empty();
    if (hasOldTextures && !isFile(converted)) {
        return std::nullopt;
    }
    if (!ran || !isFile(converted)) {
        return fail("Blender {}. The file may be damaged, or from a later Blender than {}",
                    ran ? "could not read it" : ran.error().message, blender.string());
    }
    GLACIS_TRY(PreparedSource prepared, prepareGltf(converted));
    if (hasOldTextures) {
        prepared.warnings.emplace_back("Blender applied its modifiers, but no longer reads the textures of a file from "
                                       "before version 2.80. Give them to its materials in Blender");
    }
    return prepared;
}

} // namespace glacis
