#pragma once

#include "sim/model/level/Level.h"

namespace glacis {

/// The image files of a surface. Only the colour is needed.
struct SurfaceFiles {
    Path colour;
    Path normal;
    Path roughness;

    /// Tells the files apart by the words in their names, as texture libraries give them.
    static SurfaceFiles among(std::span<const Path> files);
};

/// It is named after its colour image. A failure's message names the file.
Result<SurfaceType> importSurface(const SurfaceFiles& files);
/// Whatever had the surface gets grass. The standard surfaces cannot be removed.
Result<> removeSurface(Level& level, Surface surface);

} // namespace glacis
