#pragma once

#include "editor/level/LevelScene.h"
#include "editor/play/PlaySession.h"
#include "editor/play/VehicleLook.h"
#include "editor/render/OverlayBuilder.h"

namespace glacis {

Scene playScene(PlaySession& session, const VehicleLooks& looks, LevelDrawing& drawing, Quality quality);

/// From just behind the first unit's shell, if it has one in the air or one has just struck.
std::optional<Scene> shellScene(PlaySession& session, const VehicleLooks& looks, LevelDrawing& drawing, Quality quality,
                                const Vec2& sizePx);

/// Tracers, trails, flashes, sparks, dust, smoke and splashes, the farthest first. They follow from the time alone.
void addEffectsOverlay(const OverlayBuilder& builder, const PlaySession& session);

void addPlayHud(const OverlayBuilder& builder, const PlaySession& session);

/// The score, the minimap, and the result once the match has ended.
void addMatchHud(Overlay& overlay, const Camera& camera, const PlaySession& session);

/// A plan of the first unit with its modules and crew, and the list of its roles. `footPx` is its bottom left corner.
void addCrewPanel(Overlay& overlay, const Vec2& footPx, const PlaySession& session);

/// Whether it hit the unit that is played.
inline bool isTaken(const PlaySession& session, const FiredShot& shot) {
    return session.manner == PlaySession::Manner::Played && shot.impact() != nullptr &&
           shot.hit()->victim == session.heroUnit;
}

/// "Stopped by Upper glacis: …", or "Hit the terrain".
std::string describeShot(const FiredShot& shot);
/// "It broke Fuel, and left a wreck". Empty where it only took hit points, or did nothing.
std::string describeHarm(const FiredShot& shot);

} // namespace glacis
