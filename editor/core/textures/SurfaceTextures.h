#pragma once

#include "editor/core/Image.h"
#include "sim/model/level/Surface.h"

namespace glacis {

/// A surface's texture as the ground's shader takes it. Both images tile, and are `sidePx` square.
struct SurfaceTexture {
    static constexpr int sidePx = 512;

    /// The colour over the mean colour, as half its square root. The alpha is the height, for blending two surfaces.
    Image detail;
    /// The normal's x and y as in OpenGL, and the roughness.
    Image finish;
};

/// Built-in patterns are generated once. The user's images are decoded on each call.
std::shared_ptr<const SurfaceTexture> textureOf(const SurfaceType& type);

/// Plain images of a surface, for a thumbnail or another program.
Image colourImageOf(const SurfaceType& type);
Image normalImageOf(const SurfaceType& type);
/// In linear RGB.
Vec3 meanColourOf(const Image& image);

} // namespace glacis
