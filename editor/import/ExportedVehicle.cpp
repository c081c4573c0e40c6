#include "editor/import/ExportedVehicle.h"

#include "editor/import/PreparedSource.h"
#include "editor/import/VehicleImport.h"
#include "sim/format/Catalogue.h"
#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/RecordJson.h"
#include "sim/format/VehicleJson.h"
#include "sim/model/Rig.h"
#include "sim/model/level/Level.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <set>

namespace glacis {
namespace {

constexpr std::string_view userPrefix = "user.";

bool isOurKey(const std::string& key) {
    static const auto ours = [] {
        std::set<std::string_view> keys{"glacis", "material", "mesh", "vehicle", "chemical_factor", "reactive_mm"};
        for (const auto& more : {keysOf<Part>(extrasStyle), keysOf<Joint>(extrasStyle), keysOf<Plate>(extrasStyle),
                                 keysOf<Box>(extrasStyle), keysOf<Unit>(extrasStyle), keysOf<Marker>(extrasStyle)}) {
            keys.insert(more.begin(), more.end());
        }
        forEachNumber<Material>([&](auto, const Field& field) { keys.insert(field.exportKey); });
        return keys;
    }();
    return ours.contains(lowerCase(key));
}

Properties propertiesIn(const JsonReader& extras) {
    Properties properties;
    for (const auto& [key, value] : extras.raw().items()) {
        if (!isOurKey(key)) {
            properties[key.substr(key.starts_with(userPrefix) ? userPrefix.size() : 0)] =
                value.is_string() ? value.get<std::string>() : value.dump();
        }
    }
    return properties;
}

Mat4 matrixOfNode(const JsonReader& node) {
    const auto number = [](const JsonReader& item) { return item.number(limits::coordinateM); };
    Mat4 matrix(1);
    if (node["matrix"].present()) {
        for (int i = 0; const JsonReader& item : node["matrix"].tuple(16)) {
            matrix[i / 4][i % 4] = number(item);
            ++i;
        }
        return matrix;
    }
    if (node["rotation"].present()) {
        const std::vector<JsonReader> q = node["rotation"].tuple(4);
        matrix = glm::mat4_cast(glm::normalize(glm::dquat(number(q[3]), number(q[0]), number(q[1]), number(q[2]))));
    }
    return glm::translate(Mat4(1), node["translation"].optionalVec3().value_or(Vec3(0))) *
           glm::scale(matrix, node["scale"].optionalVec3().value_or(Vec3(1)));
}

/// Rounds away the error that multiplying the nodes' transforms leaves in the last digits.
Vec3 withoutNoise(const Vec3& value) {
    return glm::round(value * 1e12) / 1e12 + 0.0;
}

Reference<Material> materialIn(const JsonReader& extras) {
    const Reference<Material> named{extras["material"].text()};
    const Result<Material> builtIn = Catalogue<Material>::load(named);
    Material material = builtIn.value_or(Material{named.builtIn});
    forEachNumber<Material>([&](double Material::* member, const Field& field) {
        // Another program may have kept it in single precision.
        const double value = extras[field.exportKey].number(field.range, material.*member);
        material.*member = builtIn && std::abs(value / material.*member - 1) < 1e-6 ? material.*member : value;
    });
    const auto isAlike = [](double a, double b) { return std::abs(a - b) <= std::abs(b) * 1e-6; };
    if (const std::optional<double> factor = extras["chemical_factor"].optionalNumber(Material::factorRange);
        factor && !isAlike(*factor, material.chemicalFactor.value_or(0))) {
        material.chemicalFactor = factor;
    }
    if (extras["reactive_mm"].present()) {
        const Vec2 takenMm = extras["reactive_mm"].vec2(limits::boxMm);
        material.reactive = Reactive{takenMm.x, takenMm.y};
    }
    return builtIn && material == *builtIn
               ? named
               : Reference<Material>{named.builtIn, {}, std::make_shared<const Material>(material)};
}

class ExportReader {
public:
    ExportReader(const JsonReader& gltf, Vehicle plain) : nodes_(gltf["nodes"].items()), vehicle_(std::move(plain)) {
        vehicle_.parts.clear();
        const std::vector<JsonReader> scenes = gltf["scenes"].items();
        const std::size_t scene = gltf["scene"].optionalIndex(scenes.size()).value_or(0);
        const std::vector<JsonReader> roots =
            scene < scenes.size() ? scenes[scene]["nodes"].items() : std::vector<JsonReader>();
        // Assimp gives several roots a parent.
        owners_.resize(roots.size() > 1 ? 1 : 0);
        std::ranges::for_each(roots, [this](const JsonReader& root) { visit(root, Mat4(1), {}); });
    }

    Result<Vehicle> finish() {
        if (owners_.size() != vehicle_.model->nodes.size() || vehicle_.parts.empty() ||
            vehicle_.parts.front().role != Role::Hull) {
            return fail("it was exported by Glacis, and its tree of parts has been broken since. Import it as a plain "
                        "model, with --up +y");
        }
        if (vehicle_.suspension.size() > limits::suspensionPoints) {
            return fail("it has more than the limit of {} suspension points", limits::suspensionPoints);
        }
        // Ids rise in the order of their lists, and may clash where a node was copied.
        const PartId root = vehicle_.root();
        const auto inOrder = [this](auto& list, std::ptrdiff_t first) {
            std::stable_sort(list.begin() + first, list.end(), [this](const auto& a, const auto& b) {
                return oldIds_[a.id.value] < oldIds_[b.id.value];
            });
        };
        inOrder(vehicle_.parts, 1);
        inOrder(vehicle_.plates, 0);
        inOrder(vehicle_.boxes, 0);
        inOrder(vehicle_.suspension, 0);
        std::ranges::for_each(vehicle_.boxes, [root](Box& box) { box.part = box.part ? box.part : root; });
        for (Weapon& weapon : vehicle_.specs.weapons) {
            const auto gun = std::ranges::find(vehicle_.parts, weapon.gun.value,
                                               [this](const Part& part) { return oldIds_[part.id.value]; });
            weapon.gun = gun != vehicle_.parts.end() && weapon.gun && gun->role == Role::Gun ? gun->id : PartId{};
        }
        vehicle_.pose = poseOf(vehicle_, angles_);
        markTriangles();
        return std::move(vehicle_);
    }

private:
    struct Owner {
        PartId part;
        PlateId plate;
        Layering layering = Layering::Visible;
    };

    template <typename Thing>
    Id<Thing> idFor(const JsonReader& extras) {
        const Id<Thing> id = vehicle_.newId<Thing>();
        oldIds_[id.value] = extras["id"].number({0, limits::highestId}, limits::highestId);
        return id;
    }

    /// Reads the fields that a node's extras hold. Another program may have dropped the id, which is replaced anyway.
    template <typename Thing>
    Thing readExtras(const JsonReader& extras) {
        Thing thing;
        Thing::fields([&](auto member, const Field& field) {
            if (extrasStyle.has(field) && field.key != "id" && field.key != "thickness_points" &&
                (field.isRequired || extras[field.exportKey].present())) {
                readValue(extras[field.exportKey], field, extrasStyle, thing.*member);
            }
        });
        return thing;
    }

    void visit(const JsonReader& index, const Mat4& parentMatrix, Owner owner) {
        if (nodes_.empty() || owners_.size() > vehicle_.model->nodes.size()) {
            return;
        }
        const JsonReader& node = nodes_[index.index(nodes_.size())];
        const JsonReader extras = node["extras"];
        const Mat4 matrix = parentMatrix * matrixOfNode(node);
        const Vec3 atM = withoutNoise(matrix[3]);
        const std::string what = extras.raw().is_object() && extras["glacis"].present() ? extras["glacis"].text() : "";
        if (!isInSpace(atM)) {
            node.reject("is out of range");
        } else if (what == "vehicle") {
            readRoot(extras);
        } else if (what == "part") {
            owner = {readPart(extras, atM, owner.part)};
        } else if (what == "plate" || what == "unmarked") {
            owner = {owner.part, what == "plate" ? readPlate(extras) : PlateId{},
                     extras["mesh"].present() ? extras["mesh"].choice<Layering>() : Layering::Visible};
        } else if (what == "muzzle" && owner.part) {
            findById(vehicle_.parts, owner.part)->muzzleM = atM;
        } else if (what == "hitbox") {
            readBox(extras, matrix, owner.part);
        } else if (what == "suspension") {
            SuspensionPoint& point = vehicle_.suspension.emplace_back(readExtras<SuspensionPoint>(extras));
            point.id = idFor<SuspensionPoint>(extras);
            point.positionM = atM;
        }
        owners_.push_back(owner);
        std::ranges::for_each(node["children"].items(), [&](const JsonReader& child) { visit(child, matrix, owner); });
    }

    void readRoot(const JsonReader& extras) {
        Json fields = extras.raw();
        for (const char* list : {"shells", "shots", "other_weapons", "torque_curve"}) {
            fields[list] = extras[list].present() ? parseJson(extras[list].text()).value_or("unreadable") : Json();
        }
        const JsonReader json(fields);
        vehicle_.name = json["name"].text();
        angles_ = readRecord<MainAngles>(json);
        vehicle_.specs = readSpecs(json, vehicle_.source.files.front());
        for (const JsonReader& shot : json["shots"].items()) {
            vehicle_.shots.emplace_back(readShot(shot, vehicle_.source.files.front())).id = vehicle_.newId<SavedShot>();
        }
        if (const Result<> status = json.status(); !status || json["format_version"].number({1, 1e9}) > 1) {
            extras.reject(status ? "is of a newer format. Import it in a newer Glacis"
                                 : "cannot be used: " + status.error().message);
        }
    }

    PartId readPart(const JsonReader& extras, const Vec3& pivotM, PartId parent) {
        auto part = readExtras<Part>(extras);
        part.id = idFor<Part>(extras);
        part.parent = parent || vehicle_.parts.empty() ? parent : vehicle_.root();
        part.pivotM = pivotM;
        part.joint = readExtras<Joint>(extras);
        extras["max_deg"].number({part.joint.minDeg, limits::angleDeg.max});
        part.properties = propertiesIn(extras);
        vehicle_.parts.push_back(std::move(part));
        return vehicle_.parts.back().id;
    }

    /// The nodes of a plate that spans parts are one plate again, for as long as they agree.
    PlateId readPlate(const JsonReader& extras) {
        auto plate = readExtras<Plate>(extras);
        plate.material = materialIn(extras);
        if (const JsonReader text = extras["thickness_points"]; text.present()) {
            const Json list = parseJson(text.text()).value_or("unreadable");
            const JsonReader points(list);
            readValue(points, {}, {}, plate.thicknessPoints);
            if (!points.status() || plate.thicknessPoints.size() > limits::thicknessPoints) {
                text.reject("is not a list of thickness points within the limit");
            }
        }
        plate.properties = propertiesIn(extras);
        for (const Plate& known : vehicle_.plates) {
            if (plate.id = known.id; plate == known) {
                return known.id;
            }
        }
        const std::string name = plate.name;
        for (int copy = 2; findByName(vehicle_.plates, plate.name) != nullptr; ++copy) {
            plate.name = fmt::format("{} {}", name, copy);
        }
        plate.id = idFor<Plate>(extras);
        return vehicle_.plates.emplace_back(std::move(plate)).id;
    }

    void readBox(const JsonReader& extras, const Mat4& matrix, PartId part) {
        const Vec3 scale(glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2]));
        const Vec3 sizeM = withoutNoise(extras["size"].vec3(limits::lengthM) * scale);
        if (!limits::lengthM.contains(smallest(sizeM)) || !limits::lengthM.contains(largest(sizeM))) {
            extras["size"].reject("is out of range at the node's scale");
            return;
        }
        Box& box = vehicle_.boxes.emplace_back(readExtras<Box>(extras));
        checkBox(extras, box);
        box.id = idFor<Box>(extras);
        box.part = part;
        box.centreM = withoutNoise(matrix[3]);
        box.sizeM = sizeM;
        box.rotationDeg = withoutNoise(anglesOfRotation(Mat3(glm::scale(matrix, 1.0 / scale))));
        box.properties = propertiesIn(extras);
    }

    /// The caps go last, into a node of their own.
    void markTriangles() {
        const std::shared_ptr<const Model> read = vehicle_.model;
        const auto ownerOf = [&](TriangleNumber number) { return owners_[read->mesh.pieceOf(number).node]; };
        TriangleList order;
        TriangleList caps;
        for (TriangleNumber number = 0; number < read->mesh.triangleCount(); ++number) {
            (ownerOf(number).layering == Layering::Cap ? caps : order).push_back(number);
        }
        if (!caps.empty() && !order.empty()) {
            Model whole = modelWithOnly(*read, order);
            Model added{modelWithOnly(*read, caps).mesh, {{"Caps"}}, {{.name = "Caps", .colour = Vec3(0.3)}}};
            added.mesh.pieces = {{0, added.mesh.triangleCount()}};
            vehicle_.capNode = static_cast<NodeNumber>(whole.nodes.size());
            appendModel(whole, std::move(added));
            vehicle_.model = std::make_shared<const Model>(std::move(whole));
        }
        order.insert(order.end(), caps.begin(), caps.end());
        for (std::size_t i = 0; i < order.size(); ++i) {
            const Owner owner = ownerOf(order[i]);
            vehicle_.trianglePart.set(i, owner.part ? owner.part : vehicle_.root());
            vehicle_.trianglePlate.set(i, owner.plate);
        }
        for (NodeNumber node = 0; node < owners_.size(); ++node) {
            if (owners_[node].layering == Layering::ArmourMesh) {
                vehicle_.armourNodes.push_back(node);
            }
        }
        if (vehicle_.capNode && !vehicle_.armourNodes.empty()) {
            vehicle_.armourNodes.push_back(*vehicle_.capNode);
        }
    }

    std::vector<JsonReader> nodes_;
    Vehicle vehicle_;
    MainAngles angles_;
    std::vector<Owner> owners_; ///< For each of the model's nodes.
    std::map<std::uint32_t, double> oldIds_;
};

} // namespace

std::string keyInExtras(const std::string& key) {
    return isOurKey(key) || key.starts_with(userPrefix) ? std::string(userPrefix) + key : key;
}

bool isExportedVehicle(const Path& file) {
    const Bytes text =
        extensionOf(file) == ".glb" || extensionOf(file) == ".gltf" ? readGltfJson(file).value_or(Bytes()) : Bytes();
    const Json gltf = text.find("\"glacis\"") != Bytes::npos ? parseJson(text).value_or(Json()) : Json();
    const Json::json_pointer tag("/extras/glacis");
    return gltf.contains("nodes") && std::ranges::any_of(gltf["nodes"], [&](const Json& node) {
               return node.contains(tag) && node[tag] == "vehicle";
           });
}

Result<Vehicle> importExportedVehicle(SourceModel source) {
    GLACIS_TRY(const Json json, readGltfJson(source.files.front()).and_then(parseForeignJson));
    const JsonReader gltf(json);
    ExportReader reader(gltf, makeVehicle(std::move(source), {.asIs = true}));
    GLACIS_CHECK(gltf.status());
    return reader.finish();
}

} // namespace glacis
