#pragma once

#include "editor/level/terrain/Sculpt.h"
#include "sim/core/Progress.h"
#include "sim/model/level/Level.h"

namespace glacis {

/// A surface, and the ground that takes it. It fades out a little way past each limit.
struct PaintRule {
    Surface surface = Surface::Dirt;
    Range slopeDeg{0, 90};
    Range heightM = limits::heightM;
};

void paintSurface(Terrain& terrain, const PaintRule& rule, const GroundBrush& brush, const Vec2& atM);

/// Later rules cover earlier ones. If it is cancelled, it changes nothing.
void paintEverywhere(Terrain& terrain, std::span<const PaintRule> rules, const Progress& progress = {});

/// Grass, with dirt and then rock where it is steep, and sand and mud by the water.
std::vector<PaintRule> naturalPaint(const Level& level);

} // namespace glacis
