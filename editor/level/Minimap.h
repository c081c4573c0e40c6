#pragma once

#include "editor/level/LevelSession.h"

namespace glacis {

/// Where the minimap lies in the viewport: in its bottom right corner, with north up.
struct MinimapFrame {
    Vec2 cornerPx{0};
    Vec2 sizePx{0};
    Vec2 cornerM{0};
    double metresPerPx = 1;

    Vec2 pixelOf(const Vec2& pointM) const { return cornerPx + (pointM - cornerM) / metresPerPx; }
    Vec2 clamped(const Vec2& pixel) const { return glm::clamp(pixel, cornerPx, cornerPx + sizePx); }
    Vec2 pointAt(const Vec2& pixel) const { return cornerM + (clamped(pixel) - cornerPx) * metresPerPx; }
    bool contains(const Vec2& pixel) const { return clamped(pixel) == pixel; }
};

constexpr double minimapSidePx = 148;

/// Returns nothing while the minimap is hidden, or the level has no terrain.
inline std::optional<MinimapFrame> minimapFrame(const LevelSession& session) {
    const Terrain& terrain = session.level().terrain;
    const GridRect extent = terrain.extent();
    if (!session.view.showsMinimap || extent.empty()) {
        return std::nullopt;
    }
    const Vec2 sizeM = (extent.max - extent.min).vec() * terrain.cellM;
    const double metresPerPx = std::max(sizeM.x, sizeM.y) / minimapSidePx;
    const Vec2 sizePx = glm::max(glm::round(sizeM / metresPerPx), 1.0);
    return MinimapFrame{session.view.camera.viewportPx - sizePx - 13.0, sizePx, extent.min.vec() * terrain.cellM,
                        metresPerPx};
}

} // namespace glacis
