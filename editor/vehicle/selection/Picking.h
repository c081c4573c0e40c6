#pragma once

#include "editor/vehicle/VehicleSession.h"

namespace glacis {

/// Returns the suspension point whose hub is at the pixel. If two are in line, the nearer wins.
SuspensionId suspensionPointAt(const VehicleSession& session, const Vec2& pixel);

/// A box that is drawn over a solid model is picked by its edges, so that the model can be picked through it.
enum class BoxPicking : std::uint8_t { ByEdges, Anywhere };

/// A module wins over the track box in front of it.
BoxId boxAt(const VehicleSession& session, const Vec2& pixel, BoxPicking picking);

/// The suspension point or the box at the pixel, among those that the view shows.
Selection fittingAt(const VehicleSession& session, const Vec2& pixel);

/// Whether the triangle is the visible surface at a point on it.
bool canSeeTriangle(const PosedVehicle& posed, const TriangleMask& hidden, const Camera& camera,
                    TriangleNumber triangle, const Vec3& point);

} // namespace glacis
