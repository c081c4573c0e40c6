#pragma once

#include "editor/vehicle/VehicleTool.h"

namespace glacis {

/// The gun stands on the line of the current shot, where that line enters a sphere round the vehicle.
struct GunMarker {
    Vec3 centre{0};
    double radiusM = 0;
    Ray ray;

    Vec3 position() const;
    /// The direction that the shot comes from: 0 is ahead, and 90 is the vehicle's right.
    double azimuthDeg() const { return azimuthOf(-ray.direction); }
    double elevationDeg() const { return elevationOf(-ray.direction); }
    /// Returns the marker with its whole line swung round the vehicle, so that it stays aimed at the vehicle.
    GunMarker swungTo(double newAzimuthDeg, double newElevationDeg) const;
};

GunMarker gunMarkerOf(const VehicleSession& session);
/// Moves the camera if the marker is off screen, or if the camera looks along the shot, as it does just after firing.
void bringGunMarkerIntoView(VehicleSession& session);

/// Moves the current shot to a new line, or adds a shot if there is no current one.
Edit aimCurrentShot(VehicleSession& session, const Ray& ray, const Firing& firing);

void hoverFire(VehicleToolContext& context, const Pointer& pointer);
void clickFire(VehicleToolContext& context, const Pointer& pointer);
std::unique_ptr<Gesture> pressGunMarker(VehicleToolContext& context, const Pointer& pointer);

/// Turns the camera to where the current shot's angle shows at its true size.
void viewShotFromSide(VehicleSession& session);

/// Switches to the x-ray view. If the camera looks along the current shot, it also turns to see across it.
void viewShotThroughHull(VehicleSession& session);

} // namespace glacis
