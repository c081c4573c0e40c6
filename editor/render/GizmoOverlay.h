#pragma once

#include "editor/core/MoveGizmo.h"
#include "editor/render/OverlayBuilder.h"

namespace glacis {

/// The colour of the handle's axis, or the highlight if it is the `lit` one.
Rgba colourOfHandle(GizmoHandle handle, std::optional<GizmoHandle> lit);

void addGizmoOverlay(const OverlayBuilder& builder, const MoveGizmo& gizmo, std::optional<GizmoHandle> lit);

} // namespace glacis
