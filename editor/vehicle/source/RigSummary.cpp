#include "editor/vehicle/source/RigSummary.h"

#include "sim/core/Text.h"
#include "sim/model/Rig.h"

namespace glacis {
namespace {

std::string remarkOn(const Vehicle& vehicle, Role role) {
    const Part* turret = mainTurret(vehicle);
    const Part* gun = mainGun(vehicle);
    if (role == Role::Turret && std::abs(turret->joint.restDeg) >= 1) {
        return fmt::format(", modelled turned by {}°", formatNumber(std::abs(turret->joint.restDeg), 0));
    }
    if (role == Role::Gun && (turret == nullptr || !hangsFrom(vehicle, gun->id, turret->id))) {
        return ", in the hull";
    }
    if (role == Role::Gun && std::abs(gun->joint.restDeg) >= 1) {
        return fmt::format(", modelled at {}°", formatNumber(gun->joint.restDeg, 0));
    }
    return {};
}

} // namespace

std::vector<RigFinding> summariseRig(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& measures) {
    std::vector<RigFinding> findings;
    for (const Role role : {Role::Turret, Role::Gun, Role::Track, Role::Wheel}) {
        const auto count = static_cast<std::size_t>(std::ranges::count(vehicle.parts, role, &Part::role));
        const bool comesAlone = role == Role::Turret || role == Role::Gun;
        const std::string none =
            comesAlone ? fmt::format("No {}", nameOf(role)) : fmt::format("No {}s apart from the hull", nameOf(role));
        findings.push_back(
            {colours::of(role), count > 0 ? counted(count, nameOf(role)) + remarkOn(vehicle, role) : none, count > 0});
    }
    const auto boxes = static_cast<std::size_t>(std::ranges::count(vehicle.boxes, BoxKind::Track, &Box::kind));
    findings.push_back({colours::suspension,
                        fmt::format("{}, {} track box{}", counted(vehicle.suspension.size(), "suspension point"), boxes,
                                    boxes == 1 ? "" : "es"),
                        !vehicle.suspension.empty()});
    std::vector<std::string> ignored;
    for (const Part& part : vehicle.parts) {
        if (part.role == Role::Ignored) {
            ignored.push_back(fmt::format("{} ({})", part.name, counted(measures[part.id].triangles, "triangle")));
        }
    }
    findings.push_back({colours::of(Role::Ignored),
                        ignored.empty() ? "Nothing is ignored" : fmt::format("Ignored: {}", fmt::join(ignored, ", ")),
                        !ignored.empty()});
    return findings;
}

} // namespace glacis
