#pragma once

#include "editor/render/OverlayBuilder.h"
#include "editor/vehicle/VehicleSession.h"

namespace glacis {

/// The boxes that the view shows, and always the selected one and those that the shot, if any, went into.
void addBoxesOverlay(const OverlayBuilder& builder, const VehicleSession& session, const ShotResult* shot);

/// Each point with its wheel, its ray and its travel; the centre of mass; and how the vehicle rests.
void addSuspensionOverlay(const OverlayBuilder& builder, const VehicleSession& session, SuspensionId lit,
                          bool withCaption);

/// The selected part's axis, and for a gun its bore up to the muzzle.
void addJointOverlay(const OverlayBuilder& builder, const VehicleSession& session);

/// "Level", or "0.8° nose down, 1.2° to the left".
std::string describeStance(const VehicleSession& session);

} // namespace glacis
