#include "app/cli/Command.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/VehicleJson.h"
#include "sim/model/Measures.h"

namespace glacis::cli {
namespace {

/// Geometry is kept in single precision, so the digits past a micrometre are noise.
Json metres(const Vec3& v) {
    return toJson(glm::round(v * 1e6) / 1e6);
}

std::string partName(const Vehicle& vehicle, PartId id) {
    return findById(vehicle.parts, id)->name;
}

void describeParts(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& measures, Report& report) {
    report.text += "Parts\n";
    report.json["parts"] = toJsonList(vehicle.parts, [&](const Part& part) {
        const auto& [triangles, bounds] = measures[part.id];
        report.text +=
            fmt::format("  {:<24} {:<8} {}{}\n", part.name, nameOf(part.role), counted(triangles, "triangle"),
                        part.parent ? ", on " + partName(vehicle, part.parent) : "");
        return Json{{"name", part.name},
                    {"role", nameOf(part.role)},
                    {"parent", part.parent ? Json(partName(vehicle, part.parent)) : Json()},
                    {"triangles", triangles},
                    {"min", metres(bounds.empty() ? part.pivotM : bounds.min)},
                    {"max", metres(bounds.empty() ? part.pivotM : bounds.max)},
                    {"pivot", metres(part.pivotM)}};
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
        return Json{{"name", plate.name},
                    {"kind", nameOf(plate.kind)},
                    {"mm", plate.thicknessMm},
                    {"material", plate.material.file.empty() ? plate.material.builtIn
                                                             : relativeToDocument(plate.material.file, file)},
                    {"triangles", measured.triangles},
                    {"area_m2", measured.areaM2},
                    {"mass_kg", material ? Json(plateMassKg(plate, *material, measured)) : Json()}};
    });
}

void describeFittings(const Vehicle& vehicle, Report& report) {
    report.text += vehicle.boxes.empty() ? "" : "Boxes\n";
    report.json["hitboxes"] = toJsonList(vehicle.boxes, [&](const Box& box) {
        report.text +=
            fmt::format("  {:<24} {:>5} mm, {}\n", box.name, formatNumber(box.thicknessMm, 2), nameOf(box.kind));
        return Json{{"name", box.name},
                    {"kind", nameOf(box.kind)},
                    {"module", box.module ? Json(nameOf(*box.module)) : Json()},
                    {"part", partName(vehicle, box.part)},
                    {"centre", metres(box.centreM)},
                    {"size", metres(box.sizeM)},
                    {"mm", box.thicknessMm}};
    });
    report.json["suspension"] = toJsonList(vehicle.suspension, [](const SuspensionPoint& point) {
        return Json{{"side", point.positionM.x > 0 ? "left" : "right"},
                    {"position", metres(point.positionM)},
                    {"radius_m", point.radiusM}};
    });
    if (!vehicle.suspension.empty()) {
        report.text += counted(vehicle.suspension.size(), "suspension point") + '\n';
    }
}

Result<Report> runInfo(const Arguments& arguments) {
    const Path file = arguments.text("FILE");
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
                     {"scale", settings.scale}}},
                   {"specs", writeSpecs(vehicle.specs)}},
                  vehicle.source.warnings};
    describeParts(vehicle, parts, report);
    describePlates(vehicle, file, report);
    describeFittings(vehicle, report);
    report.json["shots"] = vehicle.shots.size();
    report.json["warnings"] = report.warnings;
    return report;
}

Command infoCommand() {
    return {"info",
            "Describe a vehicle",
            "info tank.gvehicle --json",
            {{"FILE", "", "A .gvehicle file", Need::Required}},
            runInfo};
}

} // namespace glacis::cli
