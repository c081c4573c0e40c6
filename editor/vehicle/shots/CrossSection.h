#pragma once

#include "editor/render/Overlay.h"

namespace glacis {

/// The shell flying from the left into its layers, each at its true angle. Their thicknesses share one scale; the
/// gaps between them do not. It shows the deciding layer and those just before it on the same straight.
Overlay crossSection(const ShotResult& shot, const Vec2& sizePx);

} // namespace glacis
