#pragma once

#include "editor/play/RangeBench.h"
#include "editor/scene/Sketcher.h"
#include "editor/scene/level/LevelScene.h"
#include "editor/scene/play/VehicleLook.h"

namespace glacis {

Scene playScene(RangeBench& bench, const VehicleLooks& looks, LevelDrawing& drawing, Quality quality);

/// From just behind the first unit's shell, if it has one in the air or one has just struck.
std::optional<Scene> shellScene(RangeBench& bench, const VehicleLooks& looks, LevelDrawing& drawing, Quality quality,
                                const Vec2& sizePx);

/// Tracers, trails, flashes, sparks, dust, smoke and splashes, the farthest first. They follow from the time alone.
void sketchEffects(const Sketcher& sketcher, const RangeBench& bench);

void addPlayHud(const Sketcher& sketcher, const RangeBench& bench);

/// "Stopped by Upper glacis: …", or "Hit the terrain".
std::string describeShot(const FiredShot& shot);
/// "It broke Fuel, and left a wreck". Empty where it only took hit points, or did nothing.
std::string describeHarm(const FiredShot& shot);

} // namespace glacis
