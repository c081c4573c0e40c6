#pragma once

#include "editor/render/Overlay.h"

namespace glacis {

/// Draws the shell flying from the left into its layers, each at its true angle. The thicknesses share one scale, but
/// the gaps do not. Only the deciding layer and those just before it on the same straight path are shown.
Overlay crossSection(const ShotResult& shot, const Vec2& sizePx);

} // namespace glacis
