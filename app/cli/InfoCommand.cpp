#include "app/cli/Command.h"
#include "app/cli/LevelCommands.h"
#include "editor/vehicle/Problem.h"
#include "sim/format/DocumentFields.h"
#include "sim/format/RecordJson.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/VehicleJson.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/Measures.h"
#include "sim/model/Rig.h"
#include "sim/model/Stance.h"

namespace glacis::cli {
namespace {

/// Geometry is kept in single precision, so the digits past a micrometre are noise.
Json metres(const Vec3& v) {
    return toJson(glm::round(v * 1e6) / 1e6);
}

/// A record's exported fields, and then those that `info` adds or gives in another way.
Json described(const Record auto& record, const Json& more) {
    Json json = jsonOf(record, exportStyle);
    json.erase("id");
    json.update(more);
    return json;
}

std::string partName(const Vehicle& vehicle, PartId id) {
    return findById(vehicle.parts, id)->name;
}

void describeParts(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& measures, Report& report) {
    report.text += "Parts\n";
    report.json["parts"] = toJsonList(vehicle.parts, [&](const Part& part) {
        const std::size_t triangles = measures[part.id].triangles;
        const Bounds& bounds = measures[part.id].boundsM;
        report.text +=
            fmt::format("  {:<24} {:<8} {}{}\n", part.name, nameOf(part.role), counted(triangles, "triangle"),
                        part.parent ? ", on " + partName(vehicle, part.parent) : "");
        return described(part, {{"parent", part.parent ? Json(partName(vehicle, part.parent)) : Json()},
                                {"triangles", triangles},
                                {"min", metres(bounds.empty() ? part.pivotM : bounds.min)},
                                {"max", metres(bounds.empty() ? part.pivotM : bounds.max)},
                                {"pivot", metres(part.pivotM)},
                                {"muzzle", part.muzzleM ? metres(*part.muzzleM) : Json()},
                                {"joint", jsonOf(part.joint)}});
    });
}

void describePlates(const Vehicle& vehicle, const Path& file, Report& report) {
    const IdTable<Plate, PlateMeasures> measures = measurePlates(vehicle);
    report.text += vehicle.plates.empty() ? "No plates\n" : "Plates\n";
    report.json["plates"] = toJsonList(vehicle.plates, [&](const Plate& plate) {
        const PlateMeasures& measured = measures[plate.id];
        const Result<Material> material = Catalogue<Material>::load(plate.material);
        if (!material) {
            report.warnings.push_back(material.error().message);
        }
        report.text += fmt::format("  {:<24} {:>5} mm {}, {}: {}, {} m²\n", plate.name,
                                   formatNumber(plate.thicknessMm, 2), plate.material.label(), nameOf(plate.kind),
                                   counted(measured.triangles, "triangle"), formatNumber(measured.areaM2, 2));
        return described(plate,
                         {{"material", plate.material.file.empty() ? plate.material.builtIn
                                                                   : relativeToDocument(plate.material.file, file)},
                          {"triangles", measured.triangles},
                          {"area_m2", measured.areaM2},
                          {"mass_kg", material ? Json(plateMassKg(plate, *material, measured)) : Json()}});
    });
}

void describeFittings(const Vehicle& vehicle, Report& report) {
    report.text += vehicle.boxes.empty() ? "" : "Boxes\n";
    report.json["hitboxes"] = toJsonList(vehicle.boxes, [&](const Box& box) {
        report.text += fmt::format("  {:<24} {:>5} mm, {}\n", box.name, formatNumber(box.thicknessMm, 2),
                                   box.crewRole ? nameOf(*box.crewRole)
                                   : box.module ? nameOf(*box.module)
                                                : nameOf(box.kind));
        return described(box, {{"shape_mesh", nullptr},
                               {"part", partName(vehicle, box.part)},
                               {"centre", metres(box.centreM)},
                               {"size", metres(box.sizeM)}});
    });
    report.json["suspension"] = toJsonList(vehicle.suspension, [](const SuspensionPoint& point) {
        return described(point, {{"side", point.isLeft() ? "left" : "right"}, {"position", metres(point.positionM)}});
    });
    if (!vehicle.suspension.empty()) {
        report.text += counted(vehicle.suspension.size(), "suspension point") + '\n';
    }
}

/// With the values in use where the file leaves one to be worked out.
void describeSpecs(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts, const Path& file, Report& report) {
    const Specs& specs = vehicle.specs;
    const Part* gun = mainGun(vehicle);
    Json& json = report.json["specs"] = writeSpecs(specs, file);
    json["hit_points"] = specs.hitPointsInUse();
    json["centre_of_mass_m"] = metres(centreOfMass(vehicle, parts));
    json["gun_min_deg"] = gun != nullptr ? Json(gun->joint.minDeg) : Json();
    json["gun_max_deg"] = gun != nullptr ? Json(gun->joint.maxDeg) : Json();
    json["hull_length_m"] = metres(hullBounds(vehicle, parts).size())[2];
    report.text += "Figures\n";
    for (const auto& [key, value] : json.items()) {
        report.text += value.empty() || key == "other_weapons" || key == "weapon_name"
                           ? ""
                           : fmt::format("  {:<24} {}\n", key,
                                         value.is_number() ? formatNumber(value.get<double>(), 3) : value.dump());
    }
}

void describeWeapons(const Vehicle& vehicle, const Path& file, Report& report) {
    report.text += "Weapons\n";
    report.json["weapons"] = toJsonList(vehicle.specs.weapons, [&](const Weapon& weapon) {
        const Part* gun = gunOf(vehicle, weapon);
        std::vector<std::string> shells;
        std::ranges::transform(weapon.shells, std::back_inserter(shells), &Reference<Shell>::label);
        report.text +=
            fmt::format("  {:<24} {}: {}; {} s to reload{}\n", weapon.name,
                        gun != nullptr ? "on " + gun->name : "on no gun", fmt::join(shells, ", "),
                        formatNumber(weapon.reloadS, 2), weapon.rounds ? "; " + counted(*weapon.rounds, "round") : "");
        Json json{{"name", weapon.name}, {"part", gun != nullptr ? Json(gun->name) : Json()}};
        json.update(jsonOf(weapon, {file}));
        json.erase("gun");
        return json;
    });
}

Result<Report> runInfo(const Arguments& arguments) {
    const Path file = arguments.text("FILE");
    if (isLevelFile(file)) {
        return loadLevel(file).map([](const Level& level) { return describeLevel(level); });
    }
    GLACIS_TRY(const Vehicle vehicle, loadVehicle(file));
    return describeVehicle(vehicle, file);
}

} // namespace

Report describeVehicle(const Vehicle& vehicle, const Path& file) {
    const IdTable<Part, PartMeasures> parts = measureParts(vehicle);
    const Vec3 sizeM = boundsInUse(vehicle, parts).size();
    const ImportSettings& settings = vehicle.source.settings;
    Report report{fmt::format("{}: {}; {:.2f} m wide, {:.2f} m high, {:.2f} m long\nUp {}, forward {}, scale {:.6g}\n",
                              vehicle.name, counted(vehicle.mesh().triangles.size(), "triangle"), sizeM.x, sizeM.y,
                              sizeM.z, nameOf(settings.up), nameOf(settings.forward), settings.scale),
                  {{"kind", "vehicle"},
                   {"format_version", vehicleFormatVersion},
                   {"name", vehicle.name},
                   {"triangles", vehicle.mesh().triangles.size()},
                   {"size_m", metres(sizeM)},
                   {"source",
                    {{"files", toJsonList(vehicle.source.files,
                                          [&](const Path& path) { return relativeToDocument(path, file); })},
                     {"up", nameOf(settings.up)},
                     {"forward", nameOf(settings.forward)},
                     {"scale", settings.scale},
                     {"straighten_deg", toJson(settings.straightenDeg)},
                     {"pick", settings.pick == 0 ? Json() : Json(settings.pick)}}}}};
    std::ranges::transform(vehicle.source.warnings, std::back_inserter(report.warnings), &ImportWarning::message);
    if (vehicle.source.unmatched) {
        report.warnings.push_back(describeUnmatched(vehicle.source));
    }
    describeSpecs(vehicle, parts, file, report);
    describeWeapons(vehicle, file, report);
    describeParts(vehicle, parts, report);
    describePlates(vehicle, file, report);
    describeFittings(vehicle, report);
    report.json["unmatched_triangles"] = vehicle.source.unmatched ? vehicle.source.unmatched->size() : 0;
    report.json["shots"] = vehicle.shots.size();
    report.json["warnings"] = report.warnings;
    return report;
}

Command infoCommand() {
    return {"info",
            "Describe a vehicle or a level",
            "info tank.gvehicle --json",
            {{"FILE", "", "A .gvehicle or .glevel file", Need::Required}},
            runInfo};
}

} // namespace glacis::cli
