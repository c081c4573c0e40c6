#include "editor/checks/Problem.h"
#include "editor/edits/ArmourEdits.h"
#include "editor/edits/ShotEdits.h"
#include "sim/ballistics/Solver.h"
#include "sim/format/Catalogue.h"

namespace glacis {

void checkDefinitions(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    for (const Plate& plate : checked.vehicle.plates) {
        if (const Result<Material> material = Catalogue<Material>::load(plate.material); !material) {
            Plate mended = plate;
            mended.material = Plate{}.material;
            problems.push_back(
                {.severity = Severity::Error,
                 .message =
                     fmt::format("The material of \"{}\" cannot be used. {}", plate.name, material.error().message),
                 .plate = plate.id,
                 .fix = QuickFix{fmt::format("Use {}", mended.material.label()), [mended](Vehicle& vehicle) {
                                     return putPlate(vehicle, mended).map([](PlateId) {});
                                 }}});
        }
    }
    std::size_t number = 0;
    for (const SavedShot& shot : checked.vehicle.shots) {
        ++number;
        if (const Result<Round> round = loadRound(shot.firing); !round) {
            problems.push_back(
                {.severity = Severity::Error,
                 .message = fmt::format("Shot {} cannot be worked out. {}", number, round.error().message),
                 .shot = shot.id,
                 .fix = QuickFix{"Delete shot", [id = shot.id](Vehicle& vehicle) {
                                     removeShot(vehicle, id);
                                     return Result<>();
                                 }}});
        }
    }
}

} // namespace glacis
