#pragma once

#include "editor/core/Camera.h"
#include "editor/render/WorldDrawing.h"

namespace glacis {

/// A sprite's picture as bands from the top down. Each range is in shares of its width, and empty if reversed.
struct Silhouette {
    static constexpr int bands = 32;

    std::array<Range, bands> outline; ///< Nothing is drawn outside these.
    std::array<Range, bands> solid;   ///< Nothing shows through these.

    /// The picture must be square, and `Sprite::sidePx` wide.
    static Silhouette of(const Image& picture);
};

/// Cuts each down to the part that nearer ones leave open, drops those with none, and puts the nearest first. In a wood
/// little of each shows, and a software renderer pays for every pixel, seen or not. Each slot has a silhouette.
std::vector<Sprite> croppedToWhatShows(std::span<const Sprite> sprites, std::span<const Silhouette> silhouettes,
                                       const Camera& camera);

} // namespace glacis
