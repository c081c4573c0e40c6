#include "editor/export/GameExport.h"
#include "editor/export/LightModels.h"
#include "editor/import/ExportedVehicle.h"
#include "sim/format/Catalogue.h"
#include "sim/format/DefinitionFormat.h"
#include "sim/format/Json.h"
#include "sim/format/RecordJson.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/VehicleJson.h"
#include "sim/model/Drawn.h"
#include "sim/model/Measures.h"
#include "sim/model/Rig.h"
#include "sim/model/Stance.h"

namespace glacis {
namespace {

/// Extras are flat, for the sake of engines: a list that is not of numbers goes as text, and what is unset is left out.
Json flattened(Json json, const JsonStyle& style, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (style.written == Written::InNodeExtras && json[key].empty()) {
            json.erase(key);
        } else if (style.written == Written::InNodeExtras && json[key].is_array() && !json[key][0].is_number()) {
            json[key] = json[key].dump();
        }
    }
    return json;
}

// Each of these gives a node's extras or an entry of the JSON, as the style says.
Json exported(const Part& part, const JsonStyle& style) {
    Json json = jsonOf(part, style);
    json.update(jsonOf(part.joint, style));
    return json;
}

/// The plate's material must not be missing.
Json exported(const Plate& plate, const JsonStyle& style) {
    const Material material = Catalogue<Material>::load(plate.material).value();
    Json json = jsonOf(plate, style);
    json["material"] = material.name;
    forEachNumber<Material>(
        [&](double Material::* member, const Field& field) { json[std::string(field.exportKey)] = material.*member; });
    json["chemical_factor"] = jsonOf(material.chemicalFactor);
    json["reactive_mm"] =
        material.reactive ? Json{material.reactive->kineticMm, material.reactive->chemicalMm} : Json();
    return flattened(json, style, {"thickness_points", "chemical_factor", "reactive_mm"});
}

Json exported(const Box& box, const JsonStyle& style) {
    Json json = jsonOf(box, style);
    if (!box.module) {
        json.erase("module");
    }
    return flattened(json, style, {"crew_role", "shape_mesh"});
}

Json exported(const SuspensionPoint& point, const JsonStyle& style) {
    Json json = jsonOf(point, style);
    json["side"] = point.isLeft() ? "left" : "right";
    return json;
}

Json rootExtras(const Vehicle& vehicle) {
    Json extras{{"glacis", "vehicle"}, {"format_version", exportFormatVersion}, {"name", vehicle.name}};
    extras.update(jsonOf(mainAnglesOf(vehicle, vehicle.pose)));
    extras.update(writeSpecs(vehicle.specs, {}));
    // Lists that are not of numbers go as text, to keep it flat.
    extras["shells"] = extras["shells"].dump();
    extras["other_weapons"] = extras["other_weapons"].dump();
    extras["shots"] = toJsonList(vehicle.shots, [](const SavedShot& shot) { return writeShot(shot, {}); }).dump();
    return flattened(extras, extrasStyle, {"gears_kmh", "torque_curve", "rounds", "gun", "muzzle_m"});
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
                      .extras = tagged("suspension", exported(point, extrasStyle))});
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
                       .extras = withProperties(tagged("part", exported(part, extrasStyle)), part.properties)});
        groups.erase({0, Layering::Visible});
        for (const auto& [key, triangles] : groups) {
            const Plate* plate = findById(vehicle_.plates, PlateId{key.first});
            const std::string name = plate != nullptr ? plate->name : "Unmarked";
            Json extras = plate != nullptr
                              ? withProperties(tagged("plate", exported(*plate, extrasStyle)), plate->properties)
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
                           .extras = withProperties(tagged("hitbox", exported(box, extrasStyle)), box.properties)});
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

/// One mesh for each part, which is far fewer to draw than one for each plate.
void addDrawnParts(GltfWriter& gltf, const Vehicle& vehicle) {
    const IdTable<Part, TriangleList> drawn = drawnTriangles(vehicle);
    for (const Part& part : vehicle.parts) {
        gltf.add({.name = part.name,
                  .placement = {Mat3(1), part.pivotM},
                  .mesh = gltf.addMesh(part.name, *vehicle.model, drawn[part.id], part.pivotM),
                  .extras = tagged("part", exported(part, extrasStyle))});
    }
}

} // namespace

Result<Json> vehicleForGame(const Vehicle& vehicle) {
    GLACIS_TRY(const Vehicle whole, selfContained(vehicle));
    const IdTable<Part, PartMeasures> parts = measureParts(vehicle);
    const IdTable<Plate, PlateMeasures> plates = measurePlates(vehicle);
    const auto idOf = [](const Part* part) { return part != nullptr ? Json(part->id.value) : Json(); };
    Json specs = writeSpecs(whole.specs, {});
    specs.erase("shells");
    specs["hit_points"] = vehicle.specs.hitPointsInUse();
    specs["centre_of_mass_m"] = toJson(centreOfMass(vehicle, parts));
    Json json{{"name", vehicle.name},
              {"size_m", toJson(boundsInUse(vehicle, parts).size())},
              {"specs", specs},
              {"main_turret", idOf(mainTurret(vehicle))},
              {"main_gun", idOf(mainGun(vehicle))}};
    const auto entry = [](const auto& thing) { return exported(thing, exportStyle); };
    json["parts"] = toJsonList(vehicle.parts, entry);
    json["plates"] = toJsonList(vehicle.plates, [&](const Plate& plate) {
        Json own = entry(plate);
        own.update({{"triangles", plates[plate.id].triangles}, {"area_m2", plates[plate.id].areaM2}});
        return own;
    });
    json["hitboxes"] = toJsonList(vehicle.boxes, entry);
    json["suspension"] = toJsonList(vehicle.suspension, entry);
    json["weapons"] = toJsonList(vehicle.specs.weapons, [&](const Weapon& weapon) {
        Json own{{"name", weapon.name}};
        own.update(jsonOf(weapon, exportStyle));
        own["gun"] = idOf(gunOf(vehicle, weapon));
        own["shells"] = toJsonList(weapon.shells, [](const Reference<Shell>& shell) {
            return definitionJson(Catalogue<Shell>::load(shell).value());
        });
        return own;
    });
    json["shells"] = Json(json["weapons"][0]["shells"]);
    return json;
}

Result<GameExport> exportVehicle(const Vehicle& original, const Path& file, ExportContent content) {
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
    if (content == ExportContent::Whole) {
        const VehicleScene scene(gltf, vehicle);
    } else {
        addDrawnParts(gltf, vehicle);
    }
    GameExport made;
    GLACIS_TRY(Bytes model, withContext(file.string(), gltf.finish()));
    made.files.emplace_back(file, std::move(model));
    made.files.emplace_back(besideExport(file, ".json"), Bytes());
    GLACIS_CHECK(withContext(file.string(), addLightModels(vehicle, file, made, json)));
    made.files[1].second = formatJson(json);
    if (vehicle.shots.size() < original.shots.size()) {
        made.warnings.push_back(fmt::format("Left out, for want of a shell or rules: {}",
                                            counted(original.shots.size() - vehicle.shots.size(), "saved shot")));
    }
    return made;
}

} // namespace glacis
