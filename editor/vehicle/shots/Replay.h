#pragma once

#include "editor/vehicle/VehicleSession.h"
#include "editor/vehicle/interior/ModuleOverlay.h"

namespace glacis {

// A replay runs on a `share`: 0 is just before the shell arrives, and 1 is when all is over.

/// How a box looks at that moment, if the shot has hurt it by then.
std::optional<ModuleLook> lookOfHarm(const ShotResult& shot, const Box& box, double share);

/// Draws the shell, its fragments and its burst at that moment.
void addFlightOverlay(const OverlayBuilder& builder, const ShotResult& shot, double share);

/// A view across a shot through a see-through hull, which needs no 3D renderer.
class XRay {
public:
    /// It casts a ray for each pixel, so keep it for as long as the shot is shown. The shot must have met something.
    XRay(SolvedShot shot, const Vec2& sizePx);

    const SolvedShot& shot() const { return shot_; }
    const Vec2& sizePx() const { return camera_.viewportPx; }
    /// Adds the picture with its top left at `cornerPx`.
    void draw(Overlay& overlay, const Vec2& cornerPx, double share) const;

private:
    SolvedShot shot_;
    Camera camera_;
    std::shared_ptr<const Image> hull_;
};

} // namespace glacis
