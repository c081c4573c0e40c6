#pragma once

#include "editor/render/OverlayBuilder.h"
#include "editor/vehicle/VehicleSession.h"

namespace glacis {

/// Draws each plate that the section's plane cuts at its true thickness, in the colour of that thickness.
void addSectionOverlay(const OverlayBuilder& builder, const VehicleSession& session, const CutPlane& cut);

/// Draws the painted dabs, and labels the points that thickness is blended between.
void addThicknessOverlay(const OverlayBuilder& builder, const VehicleSession& session);

/// Where a plate's thickness point is in the pose that is shown. It moves with the nearest of the plate's parts.
Vec3 posedPoint(const VehicleSession& session, PlateId plate, const Vec3& modelledM);

} // namespace glacis
