#pragma once

#include "editor/level/LevelTool.h"
#include "editor/render/OverlayBuilder.h"

namespace glacis {

/// Draws on the ground of a level.
class LevelOverlayBuilder : public OverlayBuilder {
public:
    LevelOverlayBuilder(const LevelSession& shown, Overlay& overlay);

    const LevelSession& session;

    /// Draws a line that follows the ground between the points.
    void drape(std::span<const Vec2> pointsM, Rgba colour, double widthPx, Depth depth = Depth::Tested) const;
    void ring(const Vec2& centreM, double radiusM, Rgba colour, double widthPx) const;
    /// Returns nothing for a point outside the view.
    std::optional<Vec2> pixelOf(const Vec3& pointM) const;
};

/// Draws the units with their routes, the markers, and the selected shapes.
void addThingsOverlay(const LevelOverlayBuilder& builder);

/// Draws the current tool's handles and pointer feedback, the ruler and the sight point.
void addLevelToolOverlay(const LevelOverlayBuilder& builder, const LevelToolSettings& tools,
                         const LevelFeedback& feedback);

} // namespace glacis
