#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/ModelFormat.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/VehicleJson.h"

namespace glacis {
namespace {

template <typename Thing>
Bytes encodeIds(const PagedArray<Id<Thing>>& ids) {
    std::vector<Id<Thing>> flat(ids.size());
    ids.copyTo(flat.data());
    Bytes bytes;
    appendList(bytes, flat);
    return bytes;
}

Json writeSource(const VehicleSource& source, const Path& file, BlobSet& blobs) {
    const auto writePath = [&](const Path& path) { return relativeToDocument(path, file); };
    const auto writeInput = [&](const SourceInput& input) {
        return Json{{"file", writePath(input.file)}, {"fingerprint", input.fingerprint}};
    };
    const ImportSettings& settings = source.settings;
    const auto writeTriangles = [&](const std::shared_ptr<const TriangleList>& triangles) {
        if (!triangles) {
            return Json();
        }
        Bytes bytes;
        appendList(bytes, *triangles);
        return Json(blobs.add(std::move(bytes)));
    };
    return {{"files", toJsonList(source.files, writePath)},
            {"armour_files", toJsonList(source.armourFiles, writePath)},
            {"texture_folder", source.textureFolder.empty() ? Json() : Json(writePath(source.textureFolder))},
            {"inputs", toJsonList(source.inputs, writeInput)},
            {"as_is", settings.asIs},
            {"pick", settings.pick == 0 ? Json() : Json(settings.pick)},
            {"straighten_deg", toJson(settings.straightenDeg)},
            {"up", nameOf(settings.up)},
            {"forward", nameOf(settings.forward)},
            {"scale", settings.scale},
            {"offset_m", toJson(settings.offsetM)},
            {"warnings", writeWarnings(source.warnings)},
            {"unmatched", writeTriangles(source.unmatched)},
            {"flipped", writeTriangles(source.flipped)}};
}

Json writePart(const Part& part) {
    return {{"id", part.id.value},
            {"name", part.name},
            {"role", nameOf(part.role)},
            {"parent", part.parent ? Json(part.parent.value) : Json()},
            {"pivot_m", toJson(part.pivotM)},
            {"muzzle_m", toJson(part.muzzleM)},
            {"joint",
             {{"kind", nameOf(part.joint.kind)},
              {"min_deg", part.joint.minDeg},
              {"max_deg", part.joint.maxDeg},
              {"rest_deg", part.joint.restDeg}}},
            {"properties", part.properties}};
}

Json writePlate(const Plate& plate, const Path& file) {
    return {{"id", plate.id.value},
            {"name", plate.name},
            {"kind", nameOf(plate.kind)},
            {"thickness_mm", plate.thicknessMm},
            {"material", writeReference(plate.material, file)},
            {"properties", plate.properties}};
}

Json writeBox(const Box& box) {
    return {{"id", box.id.value},
            {"name", box.name},
            {"kind", nameOf(box.kind)},
            {"module", box.module ? Json(nameOf(*box.module)) : Json()},
            {"part", box.part.value},
            {"centre_m", toJson(box.centreM)},
            {"size_m", toJson(box.sizeM)},
            {"rotation_deg", toJson(box.rotationDeg)},
            {"thickness_mm", box.thicknessMm},
            {"hit_points", box.hitPoints},
            {"properties", box.properties}};
}

Json writeSuspensionPoint(const SuspensionPoint& point) {
    return {{"id", point.id.value},      {"position_m", toJson(point.positionM)},
            {"radius_m", point.radiusM}, {"travel_m", point.travelM},
            {"sag_m", point.sagM},       {"damping_ratio", point.dampingRatio}};
}

} // namespace

Json writeShot(const SavedShot& shot, const Path& file) {
    return {{"id", shot.id.value},
            {"from_m", toJson(shot.ray.origin)},
            {"direction", toJson(shot.ray.direction)},
            {"shell", writeReference(shot.firing.shell, file)},
            {"rules", writeReference(shot.firing.rules, file)},
            {"range_m", shot.firing.rangeM}};
}

Json writeSpecs(const Specs& specs, const Path& file) {
    Json json = Json::object();
    for (const SpecField& field : specFields) {
        json[std::string(field.key)] = specs.*field.member;
    }
    json["shells"] =
        toJsonList(specs.shells, [&](const Reference<Shell>& shell) { return writeReference(shell, file); });
    json["hit_points"] = toJson(specs.hitPoints);
    json["centre_of_mass_m"] = toJson(specs.centreOfMassM);
    return json;
}

Json writeVehicle(const Vehicle& vehicle, const Path& file, BlobSet& blobs) {
    return {{"kind", "vehicle"},
            {"format_version", vehicleFormatVersion},
            {"name", vehicle.name},
            {"source", writeSource(vehicle.source, file, blobs)},
            {"specs", writeSpecs(vehicle.specs, file)},
            {"pose", {{"turret_deg", vehicle.pose.turretDeg}, {"gun_deg", vehicle.pose.gunDeg}}},
            {"parts", toJsonList(vehicle.parts, writePart)},
            {"plates", toJsonList(vehicle.plates, [&](const Plate& plate) { return writePlate(plate, file); })},
            {"boxes", toJsonList(vehicle.boxes, writeBox)},
            {"suspension", toJsonList(vehicle.suspension, writeSuspensionPoint)},
            {"shots", toJsonList(vehicle.shots, [&](const SavedShot& shot) { return writeShot(shot, file); })},
            {"triangle_parts", blobs.add(encodeIds(vehicle.trianglePart))},
            {"triangle_plates", blobs.add(encodeIds(vehicle.trianglePlate))},
            {"armour_nodes", vehicle.armourNodes},
            {"cap_node", vehicle.capNode ? Json(*vehicle.capNode) : Json()},
            {"model", writeModel(*vehicle.model, blobs)}};
}

} // namespace glacis
