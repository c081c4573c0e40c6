#pragma once

#include "sim/battle/navigation/NavMesh.h"

namespace glacis {

/// An objective that is a point is held within this distance of it.
constexpr double pointZoneM = 20;

/// Whether a unit at that point is in a marker's zone.
bool isWithin(const Marker& marker, const Vec2& pointM);

/// A point that a vehicle in one of those regions can drive to, in or right beside the marker.
std::optional<NavPoint> reachOf(const NavMesh& mesh, const Marker& marker,
                                const std::function<bool(int region)>& isWanted);

} // namespace glacis
