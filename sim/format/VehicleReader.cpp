#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/ModelFormat.h"
#include "sim/format/RecordJson.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/VehicleJson.h"
#include "sim/model/Rig.h"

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
        readList(json["parts"], vehicle_.parts);
        checkTree(json["parts"]);
        // Reading goes on after a rejection, and this would follow a loop of parents for ever.
        if (json.status()) {
            checkWeapons(json["specs"]);
        }
        readList(json["plates"], vehicle_.plates);
        readList(json["boxes"], vehicle_.boxes);
        readList(json["suspension"], vehicle_.suspension);
        readPose(json["pose"]);
        if (vehicle_.suspension.size() > limits::suspensionPoints) {
            json["suspension"].reject(fmt::format("has more than the limit of {} points", limits::suspensionPoints));
        }
        readList(json["shots"], vehicle_.shots);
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
    void readList(const JsonReader& list, std::vector<Thing>& things) {
        std::set<std::uint32_t> seen{0};
        for (const JsonReader& item : list.items()) {
            Thing thing;
            readItem(item, thing);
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
        source = readRecord<VehicleSource>(json, {file_});
        source.settings = readRecord<ImportSettings>(json);
        source.settings.pick = json["pick"].optionalIndex(limits::highestId).value_or(0);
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

    void readPose(const JsonReader& json) {
        if (json.status()) {
            vehicle_.pose = poseOf(vehicle_, readRecord<MainAngles>(json));
        }
        for (const JsonReader& item : json["other_joints"].items()) {
            const auto joint = readRecord<JointAngle>(item);
            vehicle_.pose[joint.part] = joint.angleDeg;
        }
        std::ranges::sort(vehicle_.pose.joints, {}, &JointAngle::part);
    }

    template <Record Thing>
    void readItem(const JsonReader& json, Thing& thing) const {
        thing = readRecord<Thing>(json, {file_});
    }
    void readItem(const JsonReader& json, SavedShot& shot) const { shot = readShot(json, file_); }

    void readItem(const JsonReader& json, Part& part) const {
        part = readRecord<Part>(json);
        json["joint"]["max_deg"].number({part.joint.minDeg, limits::angleDeg.max});
    }

    void readItem(const JsonReader& json, Box& box) const {
        box = readRecord<Box>(json);
        if (findById(vehicle_.parts, box.part) == nullptr) {
            json["part"].reject("is not the id of a part");
        }
        checkBox(json, box);
    }

    void readItem(const JsonReader& json, Plate& plate) const {
        plate = readRecord<Plate>(json, {file_});
        if (plate.thicknessPoints.size() > limits::thicknessPoints) {
            json["thickness_points"].reject(fmt::format("has more than the limit of {}", limits::thicknessPoints));
        }
    }

    void checkWeapons(const JsonReader& json) const {
        for (std::size_t number = 0; const Weapon& weapon : vehicle_.specs.weapons) {
            if (const Part* gun = gunOf(vehicle_, weapon); weapon.gun && (gun == nullptr || gun->role != Role::Gun)) {
                (number == 0 ? json : json["other_weapons"].items()[number - 1])["gun"].reject(fmt::format(
                    "is not the id of a part that is a gun, so \"{}\" has nothing to fire from", weapon.name));
            }
            ++number;
        }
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
    const auto readWeapon = [&](const JsonReader& item, Weapon weapon) {
        weapon = readRecord(item, {file}, weapon);
        if (weapon.shells.size() > Weapon::mostShells) {
            item["shells"].reject(fmt::format("has more than the limit of {}", Weapon::mostShells));
        }
        return weapon;
    };
    auto specs = readRecord<Specs>(json);
    if (const Result<> checked = checkDrivetrain(specs); !checked) {
        json.reject("cannot be used: " + checked.error().message);
    }
    specs.topSpeedKmh = specs.gearsKmh.empty() ? specs.topSpeedKmh : specs.gearsKmh.back();
    specs.mainWeapon() =
        readWeapon(json, json["weapon_name"].present() ? Weapon{json["weapon_name"].text()} : Weapon{});
    for (const JsonReader& item : json["other_weapons"].items()) {
        if (findByName(specs.weapons, item["name"].text()) != nullptr) {
            item["name"].reject("is that of another weapon");
        } else if (specs.weapons.size() == Specs::mostWeapons) {
            item.reject(fmt::format("is past the limit of {} weapons", Specs::mostWeapons));
        } else {
            specs.weapons.push_back(readWeapon(item, {item["name"].text()}));
        }
    }
    return specs;
}

void checkBox(const JsonReader& json, const Box& box) {
    if (box.crewRole && box.module != ModuleType::Crew) {
        json["crew_role"].reject("is only for a module that is crew");
    }
    if (box.shape == BoxShape::Mesh && box.mesh.triangles().empty()) {
        json["shape"].reject("is \"mesh\", and the box has no mesh");
    }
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
    return {.ray = ray, .firing = readRecord<Firing>(json, {file})};
}

Result<Vehicle> readVehicle(const Json& json, const Path& file) {
    const JsonReader root(json);
    GLACIS_CHECK(checkKindAndVersion(root, "vehicle", vehicleFormatVersion));
    return VehicleReader(file).read(root);
}

} // namespace glacis
