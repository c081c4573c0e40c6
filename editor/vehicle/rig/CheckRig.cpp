#include "editor/vehicle/Problem.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "sim/model/Rig.h"

namespace glacis {
namespace {

/// Whether a rotating part's pivot is on or near the part.
bool hasSoundPivot(const Part& part, const Bounds& boundsM) {
    if (part.joint.kind == JointKind::Fixed || boundsM.empty()) {
        return true;
    }
    // Only the distance across the axis matters, and a turret's is upright.
    Vec3 pivotM = part.pivotM;
    pivotM.y = part.joint.kind == JointKind::Yaw ? boundsM.centre().y : pivotM.y;
    const bool isUnset = part.pivotM == Vec3(0) && !boundsM.grown(boundsM.radius() * 0.1).contains(Vec3(0));
    return !isUnset &&
           boundsM.grown(boundsM.radius() * (part.joint.kind == JointKind::Pitch ? 0.7 : 0.05)).contains(pivotM);
}

} // namespace

void checkRig(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    const Vehicle& vehicle = checked.vehicle;
    const Part* turret = mainTurret(vehicle);
    const Part* gun = mainGun(vehicle);
    // If the turret has no gun, the gun's position tells a hull gun from one that was left unattached.
    if (turret != nullptr && gun != nullptr && !hangsFrom(vehicle, gun->id, turret->id) &&
        liesOn(checked.parts[gun->id].boundsM, checked.parts[turret->id].boundsM)) {
        problems.push_back(
            {.kind = ProblemKind::LooseGun,
             .message = fmt::format("The gun \"{}\" does not turn with the turret \"{}\".", gun->name, turret->name),
             .placeM = checked.parts[gun->id].boundsM,
             .part = gun->id,
             .fixes = {{"Put gun on turret", [child = gun->id, parent = turret->id](Vehicle& edited) {
                            return hangPart(edited, child, parent);
                        }}}});
    }
    const Bounds whole = boundsInUse(vehicle, checked.parts);
    for (const Box& box : vehicle.boxes) {
        if (const Bounds own = box.ownBounds().transformed(box.placement().matrix());
            own.gapTo(whole) > whole.radius() * 0.5) {
            const auto remove = [id = box.id](Vehicle& edited) {
                removeBox(edited, id);
                return Result<>();
            };
            problems.push_back({.kind = ProblemKind::StrayBox,
                                .message = fmt::format("The box \"{}\" lies far from the vehicle.", box.name),
                                .placeM = own,
                                .box = box.id,
                                .fixes = {{"Delete box", remove}}});
        }
    }
    for (const Part& part : vehicle.parts) {
        const PartMeasures& measures = checked.parts[part.id];
        if (!hasSoundPivot(part, measures.boundsM)) {
            problems.push_back(
                {.kind = ProblemKind::NoPivot,
                 .severity = part.role == Role::Wheel ? Severity::Warning : Severity::Error,
                 .message = fmt::format("\"{}\" has no pivot of its own: it turns about a point that is not on it.",
                                        part.name),
                 .placeM = measures.boundsM,
                 .part = part.id,
                 .fixes = {{"Find the pivot", [id = part.id](Vehicle& edited) { return findPivot(edited, id); }}}});
        }
        const bool carriesSomething = std::ranges::count(vehicle.parts, part.id, &Part::parent) > 0 ||
                                      std::ranges::count(vehicle.boxes, part.id, &Box::part) > 0;
        if (part.parent && measures.triangles == 0 && !carriesSomething) {
            problems.push_back(
                {.kind = ProblemKind::EmptyPart,
                 .message = fmt::format("The part \"{}\" is empty.", part.name),
                 .part = part.id,
                 .fixes = {{"Delete part", [id = part.id](Vehicle& edited) { return removePart(edited, id); }}}});
        }
    }
}

} // namespace glacis
