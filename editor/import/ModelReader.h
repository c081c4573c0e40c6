#pragma once

#include "editor/import/SourceModel.h"
#include "sim/core/Progress.h"

namespace glacis {

/// The extensions of model files, and of the archives that a model may come in.
constexpr std::array<std::string_view, 14> modelExtensions{".gltf", ".glb",   ".obj", ".fbx", ".dae", ".stl", ".ply",
                                                           ".iqe",  ".blend", ".zip", ".7z",  ".rar", ".tar", ".tgz"};

bool isModelFile(const Path& file);

/// Reads each file in a child process, and joins them in the coordinates that they share.
/// A failure's message names the file and the cause.
Result<SourceModel> readModels(const std::vector<Path>& files, Progress& progress, const ReadOptions& options = {});

/// The child process runs this same program, so every `main` calls this first. In a child it never returns.
void serveModelReaderIfAsked(int argc, char** argv);

} // namespace glacis
