#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/ModelFormat.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/VehicleJson.h"

#include <set>

namespace glacis {
namespace {

class VehicleReader {
public:
    explicit VehicleReader(Path file) : file_(std::move(file)), blobs_(blobsOf(file_)) {}

    Result<Vehicle> read(const JsonReader& json) {
        vehicle_.name = json["name"].text();
        readSource(json["source"]);
        vehicle_.specs = readSpecs(json["specs"], file_);
        vehicle_.pose = {json["pose"]["turret_deg"].number(limits::angleDeg, 0),
                         json["pose"]["gun_deg"].number(limits::angleDeg, 0)};
        readList(json["parts"], vehicle_.parts, &VehicleReader::readPart);
        checkTree(json["parts"]);
        readList(json["plates"], vehicle_.plates, &VehicleReader::readPlate);
        readList(json["boxes"], vehicle_.boxes, &VehicleReader::readBox);
        readList(json["suspension"], vehicle_.suspension, &VehicleReader::readSuspensionPoint);
        if (vehicle_.suspension.size() > limits::suspensionPoints) {
            json["suspension"].reject(fmt::format("has more than the limit of {} points", limits::suspensionPoints));
        }
        readList(json["shots"], vehicle_.shots, &VehicleReader::readSavedShot);
        vehicle_.model = std::make_shared<Model>(readModel(json["model"], blobs_));
        vehicle_.trianglePart = readIds(json["triangle_parts"], vehicle_.parts, false);
        vehicle_.trianglePlate = readIds(json["triangle_plates"], vehicle_.plates, true);
        readArmourNodes(json["armour_nodes"]);
        readCapNode(json["cap_node"]);
        vehicle_.source.unmatched = readTriangles(json["source"]["unmatched"]);
        vehicle_.source.flipped = readTriangles(json["source"]["flipped"]);
        return json.finish(std::move(vehicle_));
    }

private:
    template <typename Thing>
    void readList(const JsonReader& list, std::vector<Thing>& things,
                  Thing (VehicleReader::*readOne)(const JsonReader&) const) {
        std::set<std::uint32_t> seen{0};
        for (const JsonReader& item : list.items()) {
            Thing thing = (this->*readOne)(item);
            thing.id = {item["id"].index(limits::highestId + 1)};
            if (!seen.insert(thing.id.value).second) {
                item["id"].reject("must be above 0, and differ from the other ids of its list");
            }
            vehicle_.lastId = std::max(vehicle_.lastId, thing.id.value);
            things.push_back(std::move(thing));
        }
    }

    void readSource(const JsonReader& json) {
        VehicleSource& source = vehicle_.source;
        for (const JsonReader& file : json["files"].items()) {
            source.files.push_back(readDocumentPath(file, file_));
        }
        for (const JsonReader& file : json["armour_files"].items()) {
            source.armourFiles.push_back(readDocumentPath(file, file_));
        }
        source.textureFolder =
            json["texture_folder"].present() ? readDocumentPath(json["texture_folder"], file_) : Path();
        for (const JsonReader& input : json["inputs"].items()) {
            source.inputs.push_back({readDocumentPath(input["file"], file_), input["fingerprint"].text()});
        }
        source.settings = {.up = json["up"].choice<Axis>(),
                           .forward = json["forward"].choice<Axis>(),
                           .scale = json["scale"].number(limits::importScale),
                           .offsetM = json["offset_m"].vec3(),
                           .straightenDeg = json["straighten_deg"].optionalVec3(limits::angleDeg).value_or(Vec3(0)),
                           .pick = json["pick"].optionalIndex(limits::highestId).value_or(0),
                           .asIs = json["as_is"].flag(false)};
        if (areParallel(source.settings.up, source.settings.forward)) {
            json["forward"].reject("must not lie along the up axis");
        }
        source.warnings = readWarnings(json["warnings"]);
    }

    void readArmourNodes(const JsonReader& json) {
        std::set<NodeNumber> nodes;
        for (const JsonReader& node : json.items()) {
            nodes.insert(node.index(vehicle_.model->nodes.size()));
        }
        vehicle_.armourNodes.assign(nodes.begin(), nodes.end());
    }

    void readCapNode(const JsonReader& json) {
        vehicle_.capNode = json.optionalIndex(vehicle_.model->nodes.size());
        const std::vector<MeshPiece>& pieces = vehicle_.mesh().pieces;
        const auto isCap = [&](const MeshPiece& piece) { return piece.node == vehicle_.capNode; };
        if (vehicle_.capNode && (*vehicle_.capNode + 1 != vehicle_.model->nodes.size() || pieces.size() < 2 ||
                                 std::ranges::find_if(pieces, isCap) != pieces.end() - 1)) {
            json.reject("must be the last node, and hold the last piece of the mesh and no other");
        }
    }

    std::shared_ptr<const TriangleList> readTriangles(const JsonReader& json) const {
        if (!json.present()) {
            return nullptr;
        }
        const Bytes bytes = readBlobField(json, blobs_);
        std::string_view rest = bytes;
        TriangleList triangles;
        if (!takeList(rest, triangles) || triangles.empty() || !std::ranges::is_sorted(triangles) ||
            triangles.back() >= vehicle_.mesh().triangleCount()) {
            json.reject("must hold numbers of the mesh's triangles, in order");
        }
        return std::make_shared<const TriangleList>(std::move(triangles));
    }

    Part readPart(const JsonReader& json) const {
        const JsonReader joint = json["joint"];
        const double minDeg = joint["min_deg"].number(limits::angleDeg);
        return {.name = json["name"].text(),
                .role = json["role"].choice<Role>(),
                .parent = {json["parent"].optionalIndex(limits::highestId + 1).value_or(0)},
                .pivotM = json["pivot_m"].vec3(),
                .joint = {joint["kind"].choice<JointKind>(), minDeg,
                          joint["max_deg"].number({minDeg, limits::angleDeg.max}),
                          joint["rest_deg"].number(limits::angleDeg, 0)},
                .muzzleM = json["muzzle_m"].optionalVec3(),
                .properties = readProperties(json["properties"])};
    }

    void checkTree(const JsonReader& json) const {
        const std::vector<Part>& parts = vehicle_.parts;
        if (parts.empty() || parts.front().parent || parts.front().role != Role::Hull) {
            json.reject("must start with a hull that has no parent");
            return;
        }
        for (const Part& part : parts) {
            const Part* at = &part;
            for (std::size_t steps = 0; at != nullptr && at != &parts.front(); ++steps) {
                at = steps < limits::nodeDepth ? findById(parts, at->parent) : nullptr;
            }
            if (at == nullptr) {
                json.reject(fmt::format("must form one tree, and \"{}\" does not hang from the hull", part.name));
                return;
            }
        }
    }

    Plate readPlate(const JsonReader& json) const {
        return {.name = json["name"].text(),
                .kind = json["kind"].choice<PlateKind>(),
                .thicknessMm = json["thickness_mm"].number(limits::plateMm),
                .material = readReference<Material>(json["material"], file_),
                .properties = readProperties(json["properties"])};
    }

    Box readBox(const JsonReader& json) const {
        Box box{.name = json["name"].text(),
                .kind = json["kind"].choice<BoxKind>(),
                .module = json["module"].present() ? std::optional(json["module"].choice<ModuleType>()) : std::nullopt,
                .part = {json["part"].index(limits::highestId + 1)},
                .centreM = json["centre_m"].vec3(),
                .sizeM = json["size_m"].vec3(limits::lengthM),
                .rotationDeg = json["rotation_deg"].optionalVec3(limits::angleDeg).value_or(Vec3(0)),
                .thicknessMm = json["thickness_mm"].number(limits::boxMm),
                .hitPoints = json["hit_points"].number(limits::hitPoints, Box{}.hitPoints),
                .properties = readProperties(json["properties"])};
        if (findById(vehicle_.parts, box.part) == nullptr) {
            json["part"].reject("is not the id of a part");
        }
        return box;
    }

    SuspensionPoint readSuspensionPoint(const JsonReader& json) const {
        return {.positionM = json["position_m"].vec3(),
                .radiusM = json["radius_m"].number(limits::lengthM),
                .travelM = json["travel_m"].number(limits::lengthM),
                .sagM = json["sag_m"].number(limits::lengthM),
                .dampingRatio = json["damping_ratio"].number(limits::dampingRatio)};
    }

    SavedShot readSavedShot(const JsonReader& json) const { return readShot(json, file_); }

    template <typename Thing>
    PagedArray<Id<Thing>> readIds(const JsonReader& json, const std::vector<Thing>& things, bool noneAllowed) const {
        const Bytes bytes = readBlobField(json, blobs_);
        std::string_view rest = bytes;
        std::vector<Id<Thing>> flat;
        if (!takeList(rest, flat) || flat.size() != vehicle_.mesh().triangles.size()) {
            json.reject("must hold an id for each triangle of the mesh");
            return {};
        }
        IdTable<Thing, bool> known(vehicle_);
        known[{}] = noneAllowed;
        for (const Thing& thing : things) {
            known[thing.id] = true;
        }
        PagedArray<Id<Thing>> ids(flat.size(), {});
        for (std::size_t i = 0; i < flat.size(); ++i) {
            if (flat[i].value > vehicle_.lastId || !known[flat[i]]) {
                json.reject(fmt::format("gives triangle {} the id {}, which is not in the file", i, flat[i].value));
                break;
            }
            ids.set(i, flat[i]);
        }
        return ids;
    }

    Path file_;
    BlobSource blobs_;
    Vehicle vehicle_;
};

} // namespace

Specs readSpecs(const JsonReader& json, const Path& file) {
    Specs specs;
    for (const SpecField& field : specFields) {
        specs.*field.member = json[field.key].number(field.range, specs.*field.member);
    }
    specs.shells.resize(json["shells"].present() ? 0 : specs.shells.size());
    for (const JsonReader& shell : json["shells"].items()) {
        specs.shells.push_back(readReference<Shell>(shell, file));
    }
    if (specs.shells.size() > Specs::mostShells) {
        json["shells"].reject(fmt::format("has more than the limit of {}", Specs::mostShells));
    }
    specs.hitPoints = json["hit_points"].optionalNumber(limits::hitPoints);
    specs.centreOfMassM = json["centre_of_mass_m"].optionalVec3();
    return specs;
}

SavedShot readShot(const JsonReader& json, const Path& file) {
    Ray ray{json["from_m"].vec3(), json["direction"].vec3()};
    // Normalising a unit vector again could change its last digit, and with it the file.
    if (std::abs(glm::length(ray.direction) - 1) > 1e-12) {
        const std::optional<Ray> unit = rayAlong(ray.origin, ray.direction);
        if (!unit) {
            json["direction"].reject("must not be zero");
        }
        ray = unit.value_or(Ray{});
    }
    return {.ray = ray,
            .firing = {readReference<Shell>(json["shell"], file), readReference<Rules>(json["rules"], file),
                       json["range_m"].number(limits::rangeM)}};
}

Result<Vehicle> readVehicle(const Json& json, const Path& file) {
    const JsonReader root(json);
    GLACIS_CHECK(checkKindAndVersion(root, "vehicle", vehicleFormatVersion));
    return VehicleReader(file).read(root);
}

} // namespace glacis
