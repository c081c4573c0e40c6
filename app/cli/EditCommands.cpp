#include "app/cli/Command.h"
#include "editor/import/ModelReader.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/armour/ArmourMeshEdits.h"
#include "editor/vehicle/armour/PresetEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/selection/TriangleQueries.h"

namespace glacis::cli {
namespace {

Result<std::string> editPart(Vehicle& vehicle, const Arguments& arguments) {
    const std::string name = arguments.name("--name");
    GLACIS_TRY(const Role role, withContext("--role", parseEnum<Role>(arguments.text("--role"))));
    GLACIS_TRY(const std::optional<Vec3> pivotM, arguments.point("--pivot"));
    GLACIS_TRY(const TriangleList triangles, trianglesOfNodes(*vehicle.model, arguments.all("--node")));
    PartId part;
    if (const Part* existing = findByName(vehicle.parts, name)) {
        part = existing->id;
        assignToPart(vehicle, part, triangles);
        GLACIS_CHECK(setRole(vehicle, part, role));
    } else {
        GLACIS_TRY(part, addPart(vehicle, name, role, triangles));
    }
    if (arguments.has("--parent")) {
        GLACIS_TRY(const PartId parent, partNamed(vehicle, arguments.name("--parent")));
        GLACIS_CHECK(hangPart(vehicle, part, parent));
    }
    if (pivotM) {
        GLACIS_CHECK(setPivot(vehicle, part, *pivotM));
    }
    return fmt::format("Put {} in the {} part \"{}\"", counted(triangles.size(), "triangle"), nameOf(role), name);
}

Result<TriangleList> chosenTriangles(const Vehicle& vehicle, const Arguments& arguments) {
    GLACIS_CHECK(arguments.oneOf({"--all", "--node", "--part", "--triangles"}));
    if (arguments.has("--node")) {
        return trianglesOfNodes(*vehicle.model, arguments.all("--node"));
    }
    if (arguments.has("--triangles")) {
        return parseTriangleRanges(arguments.text("--triangles"), vehicle.mesh());
    }
    if (arguments.has("--all")) {
        return trianglesInUse(vehicle);
    }
    if (const Result<Role> role = parseEnum<Role>(arguments.text("--part"))) {
        return trianglesOfRole(vehicle, *role);
    }
    GLACIS_TRY(const PartId part, partNamed(vehicle, arguments.name("--part")));
    return trianglesOfPart(vehicle, part);
}

Result<std::string> editWholeArmour(Vehicle& vehicle, const Arguments& arguments) {
    for (const char* option : {"--mm", "--spaced", "--main", "--material", "--all", "--node", "--part", "--triangles",
                               "--point", "--even"}) {
        if (arguments.has(option)) {
            return fail("{} goes only with --plate", option);
        }
    }
    if (arguments.has("--auto")) {
        GLACIS_TRY(const auto named, arguments.reference<ArmourPreset>("--auto"));
        GLACIS_TRY(const ArmourPreset preset, Catalogue<ArmourPreset>::load(*named));
        GLACIS_CHECK(
            applyArmourPreset(vehicle, preset, arguments.has("--unmarked") ? OldMarks::Kept : OldMarks::Replaced));
        return fmt::format("Armoured it by facing, as {}", preset.name);
    }
    if (arguments.has("--mesh")) {
        Progress progress;
        GLACIS_TRY(SourceModel source, readModels({arguments.text("--mesh")}, progress));
        GLACIS_CHECK(addArmourMesh(vehicle, std::move(source)));
    } else {
        GLACIS_TRY(const TriangleList triangles, trianglesOfNodes(*vehicle.model, arguments.all("--mesh-node")));
        GLACIS_CHECK(useAsArmourMesh(vehicle, nodesOfTriangles(vehicle.mesh(), triangles)));
    }
    return fmt::format("The armour mesh has {}",
                       counted(takingArmour(vehicle, trianglesInUse(vehicle)).size(), "triangle"));
}

Result<> setThicknessPoints(Plate& plate, const Arguments& arguments) {
    if (arguments.has("--even")) {
        plate.thicknessPoints.clear();
    }
    for (const std::string& text : arguments.all("--point")) {
        Arguments one;
        one.set("--point", {text});
        GLACIS_TRY(const auto numbers, one.numbers("--point", 4, limits::coordinateM, Numbers::Any,
                                                   "a place and a thickness, as in 0,2,1.2,90"));
        if (!limits::plateMm.contains(numbers->back())) {
            return fail("--point: the thickness must be from {} to {} mm", limits::plateMm.min, limits::plateMm.max);
        }
        plate.thicknessPoints.push_back({{(*numbers)[0], (*numbers)[1], (*numbers)[2]}, numbers->back()});
    }
    return {};
}

Result<std::string> editArmour(Vehicle& vehicle, const Arguments& arguments) {
    GLACIS_CHECK(arguments.oneOf({"--plate", "--auto", "--mesh", "--mesh-node"}));
    if (arguments.has("--unmarked") && !arguments.has("--auto")) {
        return fail("--unmarked goes only with --auto");
    }
    if (!arguments.has("--plate")) {
        return editWholeArmour(vehicle, arguments);
    }
    GLACIS_CHECK(arguments.oneOf({"--spaced", "--main"}, Need::Optional));
    const std::string name = arguments.name("--plate");
    const Plate* existing = findByName(vehicle.plates, name);
    if (existing == nullptr && !arguments.has("--mm")) {
        return fail("a new plate needs --mm");
    }
    GLACIS_TRY(const std::optional<double> thicknessMm, arguments.number("--mm", limits::plateMm));
    GLACIS_TRY(const auto material, arguments.reference<Material>("--material"));
    const bool marks =
        existing == nullptr || std::ranges::any_of(std::array{"--all", "--node", "--part", "--triangles"},
                                                   [&](const char* option) { return arguments.has(option); });
    GLACIS_TRY(const TriangleList chosen, marks ? chosenTriangles(vehicle, arguments) : TriangleList());
    const TriangleList triangles = takingArmour(vehicle, chosen);
    if (triangles.empty() && !chosen.empty()) {
        return fail("the selection matches no triangle of the armour mesh");
    }
    if (triangles.empty() && marks) {
        return fail("the selection {} matches no triangle",
                    arguments.has("--part") ? "--part " + arguments.text("--part") : "--all");
    }
    Plate plate = existing != nullptr ? *existing : Plate{.name = name};
    plate.thicknessMm = thicknessMm.value_or(plate.thicknessMm);
    plate.kind = arguments.has("--spaced") ? PlateKind::Spaced : arguments.has("--main") ? PlateKind::Main : plate.kind;
    plate.material = material.value_or(plate.material);
    GLACIS_CHECK(setThicknessPoints(plate, arguments));
    GLACIS_TRY(const PlateId id, putPlate(vehicle, plate));
    markTriangles(vehicle, triangles, id);
    return fmt::format("Marked {} as \"{}\": {} mm {}, {}", counted(triangles.size(), "triangle"), name,
                       plate.thicknessMm, plate.material.label(), nameOf(plate.kind));
}

} // namespace

Result<PartId> partNamed(const Vehicle& vehicle, const std::string& name) {
    if (const Part* part = findByName(vehicle.parts, name)) {
        return part->id;
    }
    if (const Result<Role> role = parseEnum<Role>(name);
        role && (*role == Role::Hull || std::ranges::count(vehicle.parts, *role, &Part::role) == 1)) {
        return std::ranges::find(vehicle.parts, *role, &Part::role)->id;
    }
    std::vector<std::string> names;
    std::ranges::transform(vehicle.parts, std::back_inserter(names), &Part::name);
    return fail("there is no part named \"{}\". The parts are {}", name, fmt::join(names, ", "));
}

Command partCommand() {
    return {"part",
            "Make a part from the model's nodes, or add them to the part of that name",
            "part tank.gvehicle --name Turret --role turret --node 'Head*' --pivot 0,1.6,0.4",
            {vehicleArgument,
             {"--name", "NAME", "The part's name", Need::Required},
             {"--role", "ROLE", "hull, turret, gun, wheel, track or ignored", Need::Required},
             {"--node", "GLOB", "The nodes to put in it. May be repeated", Need::Required, Takes::Several},
             {"--parent", "NAME", "The part that it hangs from (default: the hull, or for a gun the turret)"},
             {"--pivot", "X,Y,Z", "Where it turns (default: worked out from its shape)"}},
            editing(editPart)};
}

Command armourCommand() {
    return {"armour",
            "Mark triangles as a plate. A plate that exists gains them, and changes only in what is given",
            "armour tank.gvehicle --plate Glacis --mm 80 --triangles 0-11,40",
            {vehicleArgument,
             {"--auto", "PRESET", "Mark the whole vehicle by facing: light, medium, heavy or a JSON file"},
             flag("--unmarked", "With --auto, fill only what is unmarked"),
             {"--mesh", "MODEL", "Armour this model, in the source's coordinates, in place of the visible one"},
             {"--mesh-node", "GLOB", "Armour these nodes in place of the others. May be repeated", Need::Optional,
              Takes::Several},
             {"--plate", "NAME", "The plate's name"},
             {"--mm", "T", "Its thickness"},
             flag("--spaced", "A skirt or a screen, not main armour"),
             flag("--main", "Main armour, as a new plate is unless it is --spaced"),
             {"--material", "M", "A built-in material or a JSON file (for a new plate: rha)"},
             {"--point", "X,Y,Z,MM", "Blend its thickness between such points. May be repeated", Need::Optional,
              Takes::Several},
             flag("--even", "Take away its points and painted thickness first"),
             flag("--all", "Every triangle that is not ignored"),
             {"--node", "GLOB", "The triangles of these nodes. May be repeated", Need::Optional, Takes::Several},
             {"--part", "ROLE", "The triangles of the parts with this role, or of the part with this name"},
             {"--triangles", "LIST", "Triangles by number, such as 0-11,40"}},
            editing(editArmour)};
}

} // namespace glacis::cli
