#include "app/cli/Command.h"
#include "editor/import/ModelReader.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/interior/InteriorLayout.h"
#include "editor/vehicle/interior/ModuleMeshes.h"
#include "editor/vehicle/selection/TriangleQueries.h"

namespace glacis::cli {
namespace {

Result<> setShape(Vehicle& vehicle, Box& box, const Arguments& arguments) {
    GLACIS_CHECK(arguments.oneOf({"--shape", "--mesh", "--node"}, Need::Optional));
    GLACIS_TRY(const std::optional<BoxShape> shape, arguments.choice<BoxShape>("--shape"));
    box.shape = shape.value_or(box.shape);
    if (arguments.has("--node")) {
        GLACIS_TRY(const TriangleList triangles, trianglesOfNodes(*vehicle.model, arguments.all("--node")));
        GLACIS_TRY(const BoxId id, putMeshModule(vehicle, box, triangles));
        box = *findById(vehicle.boxes, id);
    } else if (arguments.has("--mesh")) {
        Progress progress;
        GLACIS_TRY(const SourceModel source, readModels({arguments.text("--mesh")}, progress));
        GLACIS_CHECK(shapeLikeModel(box, source.model));
    }
    return {};
}

Result<std::string> editHitbox(Vehicle& vehicle, const Arguments& arguments) {
    const std::string name = arguments.name("--name");
    const Box* existing = findByName(vehicle.boxes, name);
    Box box = existing != nullptr ? *existing : Box{.name = name, .part = vehicle.root()};
    for (const std::string option : {"--kind", "--centre", "--size", "--mm"}) {
        const bool comesFromNodes = arguments.has("--node") && (option == "--centre" || option == "--size");
        if (existing == nullptr && !arguments.has(option) && !comesFromNodes) {
            return fail("a new box needs {}", option);
        }
    }
    GLACIS_TRY(const std::optional<BoxKind> kind, arguments.choice<BoxKind>("--kind"));
    GLACIS_TRY(const std::optional<ModuleType> module, arguments.choice<ModuleType>("--module"));
    box.kind = kind.value_or(box.kind);
    box.module = module || box.kind == BoxKind::Track ? module : box.module;
    GLACIS_TRY(const std::optional<CrewRole> role, arguments.choice<CrewRole>("--crew-role"));
    if (role && box.module != ModuleType::Crew) {
        return fail("--crew-role goes only with --module crew");
    }
    box.crewRole = role || box.module != ModuleType::Crew ? role : box.crewRole;
    GLACIS_CHECK(setShape(vehicle, box, arguments));
    GLACIS_TRY(const std::optional<Vec3> centreM, arguments.point("--centre"));
    GLACIS_TRY(const std::optional<Vec3> sizeM, arguments.point("--size"));
    GLACIS_TRY(const std::optional<double> thicknessMm, arguments.number("--mm", limits::boxMm));
    box.centreM = centreM.value_or(box.centreM);
    box.sizeM = sizeM.value_or(box.sizeM);
    box.thicknessMm = thicknessMm.value_or(box.thicknessMm);
    if (arguments.has("--part")) {
        GLACIS_TRY(box.part, partNamed(vehicle, arguments.name("--part")));
    }
    GLACIS_CHECK(putBox(vehicle, box));
    return fmt::format("Set the {} box \"{}\"", nameOf(box.kind), name);
}

Result<std::string> editInterior(Vehicle& vehicle, const Arguments& arguments) {
    return arguments.has("--auto") ? layOutInterior(vehicle)
                                   : fail("give --auto, or place modules one by one with hitbox");
}

} // namespace

Command hitboxCommand() {
    return {"hitbox",
            "Add a track or module box, or change the one of that name",
            "hitbox tank.gvehicle --name Engine --kind module --module engine --centre 0,1,-2 --size 1,1,1.5 --mm 40",
            {vehicleArgument,
             {"--name", "NAME", "The box's name", Need::Required},
             {"--kind", "KIND", "track or module"},
             {"--centre", "X,Y,Z", "Its centre"},
             {"--size", "X,Y,Z", "Its full extent"},
             {"--mm", "T", "The thickness that it counts for"},
             {"--part", "NAME", "The part that it moves with (default: the hull)"},
             {"--module", "TYPE", fmt::format("One of {}", fmt::join(spellings(ModuleType{}), ", "))},
             {"--crew-role", "ROLE", "commander, gunner, loader or driver"},
             {"--shape", "SHAPE", "box, or a capsule along its longest side (default: box)"},
             {"--mesh", "MODEL", "Give it the shape of this model, stretched to its size"},
             {"--node", "GLOB", "Give it the shape and the place of these nodes. May be repeated", Need::Optional,
              Takes::Several}},
            editing(editHitbox)};
}

Command interiorCommand() {
    return {"interior",
            "Lay out crew, engine, transmission, fuel, ammunition and breech inside the armour",
            "interior tank.gvehicle --auto",
            {vehicleArgument, flag("--auto", "Replace the modules that it laid out before, and keep any others")},
            editing(editInterior)};
}

} // namespace glacis::cli
