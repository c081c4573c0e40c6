#pragma once

#include "editor/core/Camera.h"
#include "editor/render/WorldDrawing.h"

namespace glacis {

/// A sprite's picture as bands from the top down. Each range is in fractions of the width, and empty if reversed.
struct Silhouette {
    static constexpr int bands = 32;

    std::array<Range, bands> outline; ///< The sprite draws nothing outside these ranges.
    std::array<Range, bands> solid;   ///< The sprite is opaque within these ranges.

    /// The picture must be square, and `Sprite::sidePx` wide.
    static Silhouette of(const Image& picture);
};

/// Crops each sprite to what nearer ones leave visible, drops hidden ones, and sorts the rest nearest first. In a wood
/// they overlap heavily, and a software renderer pays for every pixel. `silhouettes` is indexed by slot.
std::vector<Sprite> croppedToWhatShows(std::span<const Sprite> sprites, std::span<const Silhouette> silhouettes,
                                       const Camera& camera);

} // namespace glacis
