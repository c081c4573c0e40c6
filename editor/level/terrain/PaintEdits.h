#pragma once

#include "editor/level/terrain/Sculpt.h"
#include "sim/core/Progress.h"
#include "sim/model/level/Level.h"

namespace glacis {

/// A surface and the limits of the ground that it is painted on. The paint fades out just past each limit.
struct PaintRule {
    Surface surface = Surface::Dirt;
    Range slopeDeg{0, 90};
    Range heightM = limits::heightM;
};

void paintSurface(Terrain& terrain, const PaintRule& rule, const GroundBrush& brush, const Vec2& atM);

/// Later rules paint over earlier ones. A cancelled call changes nothing.
void paintEverywhere(Terrain& terrain, std::span<const PaintRule> rules, const Progress& progress = {});

/// Returns rules for grass, with dirt and then rock on steep ground, and sand and mud by the water.
std::vector<PaintRule> naturalPaint(const Level& level);

} // namespace glacis
