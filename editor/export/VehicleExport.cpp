#include "editor/export/GameExport.h"
#include "editor/import/ExportedVehicle.h"
#include "sim/format/Catalogue.h"
#include "sim/format/DefinitionFormat.h"
#include "sim/format/Json.h"
#include "sim/format/VehicleJson.h"
#include "sim/model/Measures.h"
#include "sim/model/Rig.h"
#include "sim/model/Stance.h"

namespace glacis {
namespace {

/// What an export holds in place of a reference to a file.
template <typename Definition>
Result<> embed(Reference<Definition>& reference) {
    GLACIS_TRY(Definition definition, Catalogue<Definition>::load(reference));
    if (!reference.file.empty()) {
        reference = {definition.name, {}, std::make_shared<const Definition>(definition)};
    }
    return {};
}

Result<Vehicle> selfContained(Vehicle vehicle) {
    for (Plate& plate : vehicle.plates) {
        GLACIS_CHECK(withContext(plate.name, embed(plate.material)));
    }
    for (Reference<Shell>& shell : vehicle.specs.shells) {
        GLACIS_CHECK(embed(shell));
    }
    std::erase_if(vehicle.shots,
                  [](SavedShot& shot) { return !embed(shot.firing.shell) || !embed(shot.firing.rules); });
    return vehicle;
}

Json partExtras(const Part& part) {
    return {{"glacis", "part"},
            {"name", part.name},
            {"id", part.id.value},
            {"role", nameOf(part.role)},
            {"joint", nameOf(part.joint.kind)},
            {"min_deg", part.joint.minDeg},
            {"max_deg", part.joint.maxDeg},
            {"rest_deg", part.joint.restDeg}};
}

/// Its material must be there.
Json plateExtras(const Plate& plate) {
    const Material material = Catalogue<Material>::load(plate.material).value();
    return {{"glacis", "plate"},
            {"name", plate.name},
            {"id", plate.id.value},
            {"mm", plate.thicknessMm},
            {"material", material.name},
            {"kind", nameOf(plate.kind)},
            {"material_factor", material.factor},
            {"density_kg_m3", material.densityKgM3}};
}

Json boxExtras(const Box& box) {
    Json extras{{"glacis", "hitbox"},         {"name", box.name},          {"id", box.id.value},
                {"kind", nameOf(box.kind)},   {"size", toJson(box.sizeM)}, {"mm", box.thicknessMm},
                {"hit_points", box.hitPoints}};
    if (box.module) {
        extras["module"] = nameOf(*box.module);
    }
    return extras;
}

Json suspensionExtras(const SuspensionPoint& point) {
    return {{"glacis", "suspension"},
            {"id", point.id.value},
            {"side", point.isLeft() ? "left" : "right"},
            {"radius_m", point.radiusM},
            {"travel_m", point.travelM},
            {"sag_m", point.sagM},
            {"damping_ratio", point.dampingRatio}};
}

Json rootExtras(const Vehicle& vehicle) {
    Json extras{{"glacis", "vehicle"},
                {"format_version", exportFormatVersion},
                {"name", vehicle.name},
                {"turret_deg", vehicle.pose.turretDeg},
                {"gun_deg", vehicle.pose.gunDeg}};
    extras.update(writeSpecs(vehicle.specs, {}));
    // Lists that are not of numbers go as text, to keep it flat.
    extras["shells"] = extras["shells"].dump();
    extras["shots"] = toJsonList(vehicle.shots, [](const SavedShot& shot) { return writeShot(shot, {}); }).dump();
    return extras;
}

/// Each triangle is in one node: that of its plate on its part, or else the part's own.
class VehicleScene {
public:
    VehicleScene(GltfWriter& gltf, const Vehicle& vehicle) : gltf_(gltf), vehicle_(vehicle) {
        for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
            const Layering layering = vehicle.mesh().pieceOf(number).node == vehicle.capNode ? Layering::Cap
                                      : vehicle.isOnArmourMesh(number)                       ? Layering::ArmourMesh
                                                                                             : Layering::Visible;
            groups_[vehicle.trianglePart[number].value][{vehicle.trianglePlate[number].value, layering}].push_back(
                number);
            isPlaced_[vehicle.trianglePlate[number]] = true;
        }
        for (const Plate& plate : vehicle.plates) {
            if (!isPlaced_[plate.id]) {
                groups_[vehicle.root().value][{plate.id.value, Layering::Visible}] = {};
            }
        }
        const GltfWriter::NodeIndex root = gltf.add({.name = vehicle.name, .extras = rootExtras(vehicle)});
        addPart(vehicle.parts.front(), root, Vec3(0));
        for (std::size_t count = 0; const SuspensionPoint& point : vehicle.suspension) {
            gltf.add({.name = fmt::format("Suspension {}", ++count),
                      .parent = root,
                      .placement = {Mat3(1), point.positionM},
                      .extras = suspensionExtras(point)});
        }
    }

private:
    void addPart(const Part& part, GltfWriter::NodeIndex parent, const Vec3& parentPivotM) {
        auto& groups = groups_[part.id.value];
        const auto meshOf = [&](const std::string& name, const TriangleList& triangles, Layering layering) {
            const bool isDrawn = layering == Layering::Visible && part.role != Role::Ignored;
            return gltf_.addMesh(name, *vehicle_.model, triangles, part.pivotM,
                                 isDrawn ? GltfWriter::Look::Own : GltfWriter::Look::Invisible);
        };
        const GltfWriter::NodeIndex node =
            gltf_.add({.name = part.name,
                       .parent = parent,
                       .placement = {Mat3(1), part.pivotM - parentPivotM},
                       .mesh = meshOf(part.name, groups[{0, Layering::Visible}], Layering::Visible),
                       .extras = withProperties(partExtras(part), part.properties)});
        groups.erase({0, Layering::Visible});
        for (const auto& [key, triangles] : groups) {
            const Plate* plate = findById(vehicle_.plates, PlateId{key.first});
            const std::string name = plate != nullptr ? plate->name : "Unmarked";
            Json extras = plate != nullptr ? withProperties(plateExtras(*plate), plate->properties)
                                           : Json{{"glacis", "unmarked"}};
            extras["mesh"] = nameOf(key.second);
            gltf_.add({.name = name, .parent = node, .mesh = meshOf(name, triangles, key.second), .extras = extras});
        }
        if (part.muzzleM) {
            gltf_.add({.name = "Muzzle",
                       .parent = node,
                       .placement = {Mat3(1), *part.muzzleM - part.pivotM},
                       .extras = {{"glacis", "muzzle"}}});
        }
        for (const Box& box : vehicle_.boxes) {
            if (box.part == part.id) {
                gltf_.add({.name = box.name,
                           .parent = node,
                           .placement = {box.placement().rotation, box.centreM - part.pivotM},
                           .extras = withProperties(boxExtras(box), box.properties)});
            }
        }
        for (const Part& child : vehicle_.parts) {
            if (child.parent == part.id) {
                addPart(child, node, part.pivotM);
            }
        }
    }

    GltfWriter& gltf_;
    const Vehicle& vehicle_;
    /// By the part's id, and then by the plate's.
    std::map<std::uint32_t, std::map<std::pair<std::uint32_t, Layering>, TriangleList>> groups_;
    IdTable<Plate, bool> isPlaced_{vehicle_};
};

Json entryOf(Json extras, const Json& more) {
    extras.erase("glacis");
    extras.update(more);
    return extras;
}

} // namespace

Result<Json> vehicleForGame(const Vehicle& vehicle) {
    GLACIS_CHECK(selfContained(vehicle));
    const IdTable<Part, PartMeasures> parts = measureParts(vehicle);
    const IdTable<Plate, PlateMeasures> plates = measurePlates(vehicle);
    const auto idOf = [](const Part* part) { return part != nullptr ? Json(part->id.value) : Json(); };
    Json specs = writeSpecs(vehicle.specs, {});
    specs.erase("shells");
    specs["hit_points"] = vehicle.specs.hitPointsInUse();
    specs["centre_of_mass_m"] = toJson(centreOfMass(vehicle, parts));
    Json json{{"name", vehicle.name},
              {"size_m", toJson(boundsInUse(vehicle, parts).size())},
              {"specs", specs},
              {"main_turret", idOf(mainTurret(vehicle))},
              {"main_gun", idOf(mainGun(vehicle))}};
    json["parts"] = toJsonList(vehicle.parts, [&](const Part& part) {
        return entryOf(partExtras(part), {{"parent", idOf(findById(vehicle.parts, part.parent))},
                                          {"pivot", toJson(part.pivotM)},
                                          {"muzzle", toJson(part.muzzleM)},
                                          {"properties", part.properties}});
    });
    json["plates"] = toJsonList(vehicle.plates, [&](const Plate& plate) {
        return entryOf(plateExtras(plate), {{"triangles", plates[plate.id].triangles},
                                            {"area_m2", plates[plate.id].areaM2},
                                            {"properties", plate.properties}});
    });
    json["hitboxes"] = toJsonList(vehicle.boxes, [](const Box& box) {
        return entryOf(boxExtras(box), {{"part", box.part.value},
                                        {"centre", toJson(box.centreM)},
                                        {"rotation_deg", toJson(box.rotationDeg)},
                                        {"properties", box.properties}});
    });
    json["suspension"] = toJsonList(vehicle.suspension, [](const SuspensionPoint& point) {
        return entryOf(suspensionExtras(point), {{"position", toJson(point.positionM)}});
    });
    json["shells"] = toJsonList(vehicle.specs.shells, [](const Reference<Shell>& shell) {
        return definitionJson(Catalogue<Shell>::load(shell).value());
    });
    return json;
}

Result<GameExport> exportVehicle(const Vehicle& original, const Path& file) {
    GLACIS_CHECK(checkExportName(file));
    if (std::ranges::count(original.source.files, resolvedPath(file)) +
                std::ranges::count(original.source.armourFiles, resolvedPath(file)) >
            0 &&
        isFile(file) && !isExportedVehicle(file)) {
        return fail("{}: it is the model that the vehicle was imported from. Choose another name", file.string());
    }
    GLACIS_TRY(const Vehicle vehicle, selfContained(original));
    GLACIS_TRY(const Json fields, vehicleForGame(vehicle));
    Json json{{"kind", "vehicle-export"},
              {"format_version", exportFormatVersion},
              {"model", asUtf8(file.filename().string())}};
    json.update(fields);
    GltfWriter gltf;
    const VehicleScene scene(gltf, vehicle);
    GameExport made;
    GLACIS_TRY(Bytes model, withContext(file.string(), gltf.finish()));
    made.files.emplace_back(file, std::move(model));
    made.files.emplace_back(besideExport(file, ".json"), formatJson(json));
    if (vehicle.shots.size() < original.shots.size()) {
        made.warnings.push_back(fmt::format("Left out, for want of a shell or rules: {}",
                                            counted(original.shots.size() - vehicle.shots.size(), "saved shot")));
    }
    return made;
}

} // namespace glacis
