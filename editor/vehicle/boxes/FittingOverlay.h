#pragma once

#include "editor/render/OverlayBuilder.h"
#include "editor/vehicle/VehicleSession.h"

namespace glacis {

/// Draws the boxes that the view shows, plus the selected box and any that the shot entered. `shot` may be null.
void addBoxesOverlay(const OverlayBuilder& builder, const VehicleSession& session, const ShotResult* shot);

/// Draws each suspension point with its wheel, ray and travel, the centre of mass, and the vehicle's stance.
void addSuspensionOverlay(const OverlayBuilder& builder, const VehicleSession& session, SuspensionId lit,
                          bool withCaption);

/// Draws the selected part's axis, and for a gun its bore up to the muzzle.
void addJointOverlay(const OverlayBuilder& builder, const VehicleSession& session);

/// Returns text such as "Level" or "0.8° nose down, 1.2° to the left".
std::string describeStance(const VehicleSession& session);

} // namespace glacis
