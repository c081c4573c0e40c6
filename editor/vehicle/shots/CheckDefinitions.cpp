#include "editor/vehicle/Problem.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/shots/ShotEdits.h"
#include "editor/vehicle/weapons/WeaponEdits.h"
#include "sim/ballistics/Solver.h"
#include "sim/format/Catalogue.h"

namespace glacis {

void checkDefinitions(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    for (const Plate& plate : checked.vehicle.plates) {
        if (const Result<Material> material = Catalogue<Material>::load(plate.material); !material) {
            Plate mended = plate;
            mended.material = Plate{}.material;
            const auto mend = [mended](Vehicle& vehicle) { return putPlate(vehicle, mended).map([](PlateId) {}); };
            problems.push_back({.kind = ProblemKind::MissingMaterial,
                                .severity = Severity::Error,
                                .message = fmt::format("The material of \"{}\" cannot be used. {}", plate.name,
                                                       material.error().message),
                                .plate = plate.id,
                                .fixes = {{fmt::format("Use {}", mended.material.label()), mend}}});
        }
    }
    for (std::size_t weapon = 0; weapon < checked.vehicle.specs.weapons.size(); ++weapon) {
        const Weapon& own = checked.vehicle.specs.weapons[weapon];
        for (std::size_t slot = 0; slot < own.shells.size(); ++slot) {
            if (const Result<Shell> shell = Catalogue<Shell>::load(own.shells[slot]); !shell) {
                problems.push_back(
                    {.kind = ProblemKind::MissingShell,
                     .severity = Severity::Error,
                     .message = fmt::format("Shell {}{} cannot be used. {}", slot + 1,
                                            weapon > 0 ? " of \"" + own.name + '"' : "", shell.error().message),
                     .fixes = {
                         {"Remove shell", [=](Vehicle& vehicle) { return setShell(vehicle, weapon, slot, {}); }}}});
            }
        }
    }
    std::size_t number = 0;
    for (const SavedShot& shot : checked.vehicle.shots) {
        ++number;
        if (const Result<ShotParameters> parameters = loadShotParameters(shot.firing); !parameters) {
            const auto remove = [id = shot.id](Vehicle& vehicle) {
                removeShot(vehicle, id);
                return Result<>();
            };
            problems.push_back(
                {.kind = ProblemKind::BadShot,
                 .severity = Severity::Error,
                 .message = fmt::format("Shot {} cannot be worked out. {}", number, parameters.error().message),
                 .shot = shot.id,
                 .fixes = {{"Delete shot", remove}}});
        }
    }
}

} // namespace glacis
