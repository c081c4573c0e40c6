#include "editor/vehicle/Problem.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/armour/PresetEdits.h"
#include "sim/format/Catalogue.h"

namespace glacis {

void checkPlates(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    const std::vector<Plate>& plates = checked.vehicle.plates;
    const auto isMarked = [&](const Plate& plate) { return checked.plates[plate.id].triangles > 0; };
    if (std::ranges::none_of(plates,
                             [&](const Plate& plate) { return plate.kind == PlateKind::Main && isMarked(plate); })) {
        const auto armour = [](Vehicle& vehicle) -> Result<> {
            GLACIS_TRY(const ArmourPreset preset, Catalogue<ArmourPreset>::load({"medium"}));
            return applyArmourPreset(vehicle, preset);
        };
        problems.push_back({.kind = ProblemKind::NoArmour,
                            .severity = Severity::Error,
                            .message = "No main armour is marked, so every shot passes through.",
                            .fixes = {{"Armour as a medium tank", armour}}});
    }
    double armourKg = 0;
    for (const Plate& plate : plates) {
        armourKg += plateMassKg(plate, Catalogue<Material>::load(plate.material).value_or(Material{}),
                                checked.plates[plate.id]);
    }
    if (const double massKg = checked.vehicle.specs.massKg; armourKg > massKg) {
        // Armour is about half of a tank's mass.
        const double likelyKg = std::min(std::round(armourKg * 2 / 500 + 1) * 500, 2e6);
        const auto raise = [likelyKg](Vehicle& vehicle) {
            vehicle.specs.massKg = likelyKg;
            return Result<>();
        };
        problems.push_back({.kind = ProblemKind::HeavyArmour,
                            .message = fmt::format("The armour weighs {} t, more than the whole vehicle's {} t. A "
                                                   "plate may be too thick, or marked on hidden faces.",
                                                   formatNumber(armourKg / 1000), formatNumber(massKg / 1000)),
                            .fixes = {{fmt::format("Set the mass to {} t", formatNumber(likelyKg / 1000)), raise}}});
    }
    for (const Plate& plate : plates) {
        if (!isMarked(plate)) {
            const auto remove = [id = plate.id](Vehicle& vehicle) {
                removePlate(vehicle, id);
                return Result<>();
            };
            problems.push_back({.kind = ProblemKind::EmptyPlate,
                                .message = fmt::format("The plate \"{}\" is on no triangle.", plate.name),
                                .plate = plate.id,
                                .fixes = {{"Delete plate", remove}}});
        }
    }
}

} // namespace glacis
