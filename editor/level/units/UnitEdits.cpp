#include "editor/level/units/UnitEdits.h"

#include "editor/core/Names.h"

namespace glacis {
Result<UnitId> addUnit(Level& level, Unit unit) {
    if (level.units.size() >= limits::units) {
        return fail("A level has at most {} units", withThousands(limits::units));
    }
    if (unit.role != UnitRole::Target && unit.role != UnitRole::Bot) {
        const bool hasPlayer = std::ranges::count(level.units, UnitRole::Player, &Unit::role) > 0;
        unit.role = hasPlayer ? UnitRole::Computer : UnitRole::Player;
    }
    return addNamed(level, level.units, std::move(unit), "Unit");
}

UnitRole roleBesidePlayer(const Level& level) {
    return std::ranges::count(level.units, UnitRole::Bot, &Unit::role) > 0 ? UnitRole::Bot : UnitRole::Computer;
}

void setUnitRole(Level& level, UnitId unit, UnitRole role) {
    const UnitRole other = roleBesidePlayer(level);
    for (Unit& each : level.units) {
        each.role = each.id == unit                                             ? role
                    : each.role == UnitRole::Player && role == UnitRole::Player ? other
                                                                                : each.role;
    }
}

MarkerId addMarker(Level& level, Marker marker) {
    const std::string name = marker.kind == MarkerKind::Other ? "Marker" : capitalised(nameOf(marker.kind));
    return addNamed(level, level.markers, std::move(marker), name);
}

} // namespace glacis
