#pragma once

#include "editor/core/Camera.h"

#include <string_view>
#include <vector>

namespace glacis {

/// A ninth of a face of the view cube. A click on it looks from that face, edge or corner.
struct ViewCubeCell {
    std::vector<Vec2> outlinePx;
    Vec3 side{0};
};

struct ViewCubeFace {
    std::string_view name;
    Vec2 centrePx{0};
    Vec2 acrossPx{0}; ///< The vectors from the centre to the right edge and to the bottom edge.
    Vec2 downPx{0};
    double facing = 0; ///< 1 when square on to the camera.
    std::vector<ViewCubeCell> cells;

    Vec2 at(double across, double down) const { return centrePx + acrossPx * across + downPx * down; }
};

enum class CubeNames : std::uint8_t { Vehicle, Compass };

/// Returns the visible faces, laid out in the viewport's top right corner.
std::vector<ViewCubeFace> viewCubeFaces(const Camera& camera, CubeNames names = CubeNames::Vehicle);
std::optional<Vec3> viewCubeSideAt(const Camera& camera, const Vec2& pixel);

} // namespace glacis
