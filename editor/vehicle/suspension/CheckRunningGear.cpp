#include "editor/vehicle/Problem.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"
#include "sim/core/Text.h"
#include "sim/model/Stance.h"

namespace glacis {
namespace {

const QuickFix placeAtWheels{"Place at the wheels", placeSuspensionAtWheels};

std::optional<Problem> lopsidedness(const CheckedVehicle& checked) {
    constexpr double mostLeanDeg = 3;
    const std::vector<SuspensionPoint>& points = checked.vehicle.suspension;
    const auto left = static_cast<std::size_t>(std::ranges::count_if(points, &SuspensionPoint::isLeft));
    const std::size_t right = points.size() - left;
    const Side fuller = left >= right ? Side::Left : Side::Right;
    const QuickFix mirror{fuller == Side::Left ? "Mirror the left side" : "Mirror the right side",
                          [fuller](Vehicle& vehicle) { return mirrorSuspension(vehicle, fuller); }};
    Problem problem{.kind = ProblemKind::LopsidedSuspension};
    for (const SuspensionPoint& point : points) {
        problem.placeM.add(Bounds{point.positionM, point.positionM}.grown(point.radiusM));
    }
    const std::optional<Stance> stance = restingStance(points, centreOfMass(checked.vehicle, checked.parts));
    problem.severity = stance ? Severity::Warning : Severity::Error;
    if (left != right) {
        problem.message = fmt::format("The suspension is lopsided: {} on the left and {} on the right.",
                                      counted(left, "point"), right);
        problem.fixes = {mirror, placeAtWheels};
    } else if (!stance) {
        problem.message =
            "The suspension is lopsided: the centre of mass is not between its points, so the vehicle tips over.";
        problem.fixes = {placeAtWheels};
    } else if (std::abs(stance->leftDownDeg) > mostLeanDeg / 2) {
        problem.message =
            fmt::format("The suspension is lopsided: at rest the vehicle leans {}° to its {}.",
                        formatNumber(std::abs(stance->leftDownDeg)), stance->leftDownDeg > 0 ? "left" : "right");
        problem.fixes = {mirror, placeAtWheels};
    } else if (std::abs(stance->noseDownDeg) > mostLeanDeg) {
        problem.message =
            fmt::format("The suspension is lopsided: at rest the vehicle stands {}° nose {}.",
                        formatNumber(std::abs(stance->noseDownDeg)), stance->noseDownDeg > 0 ? "down" : "up");
        problem.fixes = {{"Balance it", balanceOnSuspension}, placeAtWheels};
    } else {
        return std::nullopt;
    }
    return problem;
}

} // namespace

void checkRunningGear(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    const Vehicle& vehicle = checked.vehicle;
    Bounds gearM;
    Bounds tracksM;
    for (const Part& part : vehicle.parts) {
        gearM.add(part.role == Role::Wheel || part.role == Role::Track ? checked.parts[part.id].boundsM : Bounds{});
        tracksM.add(part.role == Role::Track ? checked.parts[part.id].boundsM : Bounds{});
    }
    if (vehicle.suspension.empty()) {
        problems.push_back({.kind = ProblemKind::NoSuspension,
                            .message = "There are no suspension points, so the vehicle cannot drive.",
                            .placeM = gearM,
                            .fixes = {placeAtWheels}});
    } else if (std::optional<Problem> problem = lopsidedness(checked)) {
        problems.push_back(std::move(*problem));
    }
    if (!tracksM.empty() && std::ranges::count(vehicle.boxes, BoxKind::Track, &Box::kind) == 0) {
        problems.push_back({.kind = ProblemKind::NoTrackBoxes,
                            .message = "The tracks have no boxes, so shots pass through them.",
                            .placeM = tracksM,
                            .fixes = {{"Fit track boxes", fitTrackBoxes}}});
    }
}

} // namespace glacis
