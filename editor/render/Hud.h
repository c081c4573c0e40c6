#pragma once

#include "editor/core/Camera.h"
#include "editor/core/ViewCube.h"
#include "editor/render/Overlay.h"

namespace glacis {

void addViewCube(Overlay& overlay, const Camera& camera, const std::optional<Vec3>& litSide,
                 CubeNames names = CubeNames::Vehicle);

/// Both legends are strips along the viewport's bottom edge.
void addThicknessLegend(Overlay& overlay, const Vec2& viewportPx);
void addRoleLegend(Overlay& overlay, const Vec2& viewportPx);

} // namespace glacis
