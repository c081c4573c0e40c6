#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/ModelFormat.h"
#include "sim/format/RecordJson.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/VehicleJson.h"
#include "sim/model/Rig.h"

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
    const auto writeTriangles = [&](const std::shared_ptr<const TriangleList>& triangles) {
        if (!triangles) {
            return Json();
        }
        Bytes bytes;
        appendList(bytes, *triangles);
        return Json(blobs.add(std::move(bytes)));
    };
    Json json = jsonOf(source, {file});
    json.update(jsonOf(source.settings));
    json.update({{"pick", source.settings.pick == 0 ? Json() : Json(source.settings.pick)},
                 {"warnings", writeWarnings(source.warnings)},
                 {"unmatched", writeTriangles(source.unmatched)},
                 {"flipped", writeTriangles(source.flipped)}});
    return json;
}

Json writePose(const Vehicle& vehicle) {
    const MainAngles main = mainAnglesOf(vehicle, vehicle.pose);
    std::vector<JointAngle> others = vehicle.pose.joints;
    std::erase_if(others, [listed = poseOf(vehicle, main).joints](const JointAngle& joint) {
        return std::ranges::count(listed, joint) > 0;
    });
    Json json = jsonOf(main);
    json["other_joints"] = jsonOf(others);
    return json;
}

} // namespace

Json writeShot(const SavedShot& shot, const Path& file) {
    Json json{{"id", shot.id.value}, {"from_m", toJson(shot.ray.origin)}, {"direction", toJson(shot.ray.direction)}};
    json.update(jsonOf(shot.firing, {file}));
    return json;
}

Json writeSpecs(const Specs& specs, const Path& file) {
    Json json = jsonOf(specs);
    json["weapon_name"] = specs.mainWeapon().name;
    json.update(jsonOf(specs.mainWeapon(), {file}));
    json["other_weapons"] = toJsonList(std::span(specs.weapons).subspan(1), [&](const Weapon& weapon) {
        Json entry{{"name", weapon.name}};
        entry.update(jsonOf(weapon, {file}));
        return entry;
    });
    return json;
}

Json writeVehicle(const Vehicle& vehicle, const Path& file, BlobSet& blobs) {
    return {{"kind", "vehicle"},
            {"format_version", vehicleFormatVersion},
            {"name", vehicle.name},
            {"source", writeSource(vehicle.source, file, blobs)},
            {"specs", writeSpecs(vehicle.specs, file)},
            {"pose", writePose(vehicle)},
            {"parts", jsonOf(vehicle.parts)},
            {"plates", jsonOf(vehicle.plates, {file})},
            {"boxes", jsonOf(vehicle.boxes)},
            {"suspension", jsonOf(vehicle.suspension)},
            {"shots", toJsonList(vehicle.shots, [&](const SavedShot& shot) { return writeShot(shot, file); })},
            {"triangle_parts", blobs.add(encodeIds(vehicle.trianglePart))},
            {"triangle_plates", blobs.add(encodeIds(vehicle.trianglePlate))},
            {"armour_nodes", vehicle.armourNodes},
            {"cap_node", vehicle.capNode ? Json(*vehicle.capNode) : Json()},
            {"model", writeModel(*vehicle.model, blobs)}};
}

} // namespace glacis
