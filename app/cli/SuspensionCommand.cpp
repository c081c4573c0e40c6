#include "app/cli/Command.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"
#include "sim/core/Text.h"

namespace glacis::cli {
namespace {

Result<std::string> editSuspension(Vehicle& vehicle, const Arguments& arguments) {
    GLACIS_CHECK(arguments.oneOf({"--add", "--clear", "--auto", "--space-evenly"}));
    if (arguments.has("--add") != arguments.has("--radius") || (arguments.has("--mirror") && !arguments.has("--add"))) {
        return fail("--add needs --radius, and --radius and --mirror go only with --add");
    }
    if (arguments.has("--add")) {
        GLACIS_TRY(const std::optional<Vec3> hubM, arguments.point("--add"));
        GLACIS_TRY(const std::optional<double> radiusM, arguments.number("--radius", limits::lengthM));
        SuspensionPoint point = likelySuspensionPoint(vehicle, *hubM, *radiusM);
        // A script that is run twice leaves one point, not two in one place.
        const auto same = std::ranges::find(vehicle.suspension, *hubM, &SuspensionPoint::positionM);
        point.id = same != vehicle.suspension.end() ? same->id : SuspensionId{};
        GLACIS_CHECK(putSuspensionPoint(vehicle, point));
        if (arguments.has("--mirror") && hubM->x != 0) {
            point.positionM.x *= -1;
            const auto twin = std::ranges::find(vehicle.suspension, point.positionM, &SuspensionPoint::positionM);
            point.id = twin != vehicle.suspension.end() ? twin->id : SuspensionId{};
            GLACIS_CHECK(putSuspensionPoint(vehicle, point));
        }
    } else if (arguments.has("--clear")) {
        vehicle.suspension.clear();
    } else {
        GLACIS_CHECK(arguments.has("--auto") ? placeSuspensionAtWheels(vehicle) : spaceSuspensionEvenly(vehicle));
    }
    return fmt::format("It has {}", counted(vehicle.suspension.size(), "suspension point"));
}

} // namespace

Command suspensionCommand() {
    return {"suspension",
            "Add suspension points, or clear them",
            "suspension tank.gvehicle --add 1.2,0.4,1.8 --radius 0.35 --mirror",
            {vehicleArgument,
             {"--add", "X,Y,Z", "The hub of a road wheel. A point that is there already is replaced"},
             {"--radius", "M", "The wheel's radius"},
             flag("--mirror", "Add its twin on the other side too"),
             flag("--clear", "Remove every point"),
             flag("--auto", "Replace the points with one at each road wheel"),
             flag("--space-evenly", "Space each side's points evenly between its first and its last")},
            editing(editSuspension)};
}

} // namespace glacis::cli
