#include "editor/vehicle/source/Reimport.h"

#include "editor/import/ExportedVehicle.h"
#include "editor/import/ModelReader.h"
#include "editor/import/PreparedSource.h"
#include "editor/import/VehicleImport.h"
#include "editor/vehicle/armour/ArmourMeshEdits.h"
#include "editor/vehicle/armour/MeshEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/selection/SurfaceMatch.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "sim/format/Blobs.h"
#include "sim/model/Measures.h"
#include "sim/model/Rig.h"

#include <set>

namespace glacis {
namespace {

/// Picks from a pack the vehicle that stands where the old one did, since its number may have changed.
SourceModel pickedAgain(SourceModel source, const Vehicle& old) {
    const ModelAnalysis analysis(std::move(source));
    const Vec3 centreM = boundsInUse(old, measureParts(old)).centre();
    const auto nearest = std::ranges::min_element(analysis.entries(), {}, [&](const PackEntry& entry) {
        return glm::distance(transformed(old.source.settings.matrix(), entry.bounds.centre()), centreM);
    });
    return analysis.extract(static_cast<std::size_t>(nearest - analysis.entries().begin()));
}

/// The armour mesh's nodes in a new model: all that the armour files brought, or those with the old ones' names.
std::vector<NodeNumber> armourNodesIn(const Model& model, NodeNumber firstAdded, const Vehicle& old) {
    std::set<std::string> names;
    for (const NodeNumber node : old.armourNodes) {
        if (node < firstAddedNode(old)) {
            names.insert(old.model->nodes[node].name);
        }
    }
    std::vector<NodeNumber> nodes;
    for (NodeNumber node = 0; node < model.nodes.size(); ++node) {
        if (node >= firstAdded || names.contains(model.nodes[node].name)) {
            nodes.push_back(node);
        }
    }
    const auto isVisible = [&](const MeshPiece& piece) { return !std::ranges::binary_search(nodes, piece.node); };
    const auto visible = static_cast<std::size_t>(std::ranges::count_if(model.mesh.pieces, isVisible));
    return visible == 0 || visible == model.mesh.pieces.size() ? std::vector<NodeNumber>() : nodes;
}

void carryOver(Vehicle& vehicle, const Vehicle& old) {
    const TriangleIndex index(old.model);
    const IdTable<Part, bool> inUse = partsInUse(old);
    TriangleList unmatched;
    TriangleList reversed;
    // The visible mesh and the armour mesh overlap, so each is matched only with its old counterpart.
    for (const bool isArmour : {true, false}) {
        const TriangleList triangles =
            trianglesWhere(vehicle, [&](TriangleNumber number) { return vehicle.takesArmour(number) == isArmour; });
        const auto isOfItsKind = [&](TriangleNumber number) {
            return old.takesArmour(number) == isArmour || vehicle.armourNodes.empty();
        };
        const SurfaceMatcher matcher(old, index, isOfItsKind);
        std::vector<SurfaceMatch> matches = matcher.match(*vehicle.model, triangles, matcher.toleranceM());
        matcher.keepToIslands(*vehicle.model, triangles, matches);
        TriangleList lost;
        for (std::size_t i = 0; i < triangles.size(); ++i) {
            // A triangle that the user flipped is flipped again, unless the source has been corrected.
            if (matches[i].found() && old.source.flipped &&
                std::ranges::binary_search(*old.source.flipped, matches[i].triangle) &&
                glm::dot(vehicle.mesh().triangle(triangles[i]).normal(),
                         old.mesh().triangle(matches[i].triangle).normal()) < 0) {
                reversed.push_back(triangles[i]);
            }
            vehicle.trianglePlate.set(triangles[i],
                                      matches[i].found() ? old.trianglePlate[matches[i].triangle] : PlateId{});
            if (!matches[i].found()) {
                lost.push_back(triangles[i]);
            }
        }
        // New geometry joins the nearest part, however far away that is.
        const SurfaceMatcher anyInUse(old, index,
                                      [&](TriangleNumber number) { return inUse[old.trianglePart[number]]; });
        const std::vector<SurfaceMatch> nearest = anyInUse.match(*vehicle.model, lost, limits::lengthM.max);
        auto next = nearest.begin();
        for (SurfaceMatch& match : matches) {
            match = match.found() ? match : *next++;
        }
        const std::vector<PartId> parts = partsOfMatches(old, vehicle.mesh(), triangles, matches);
        for (std::size_t i = 0; i < triangles.size(); ++i) {
            vehicle.trianglePart.set(triangles[i], parts[i]);
        }
        unmatched.insert(unmatched.end(), lost.begin(), lost.end());
    }
    vehicle.source.flipped.reset();
    flipTriangles(vehicle, reversed);
    std::ranges::sort(unmatched);
    vehicle.source.unmatched = unmatched.empty() ? nullptr : std::make_shared<const TriangleList>(std::move(unmatched));
}

/// A muzzle that was at the end of its barrel goes to the end of the new one.
void followBarrels(Vehicle& vehicle, const Vehicle& old) {
    const auto tipOf = [](Vehicle copy, PartId gun) {
        findPivot(copy, gun);
        return findById(copy.parts, gun)->muzzleM.value_or(Vec3(0));
    };
    for (Part& part : vehicle.parts) {
        if (part.muzzleM && !trianglesOfPart(vehicle, part.id).empty()) {
            const double slackM = glm::distance(*part.muzzleM, part.pivotM) * 0.03;
            const Vec3 tipM = tipOf(vehicle, part.id);
            if (glm::distance(tipOf(old, part.id), *part.muzzleM) < slackM &&
                glm::distance(tipM, *part.muzzleM) > slackM) {
                part.muzzleM = tipM;
            }
        }
    }
}

/// Adds a warning for each plate that lay where the new model has no surface.
void reportLostArmour(Vehicle& vehicle, const Vehicle& old) {
    const TriangleList marked =
        trianglesWhere(old, [&](TriangleNumber number) { return static_cast<bool>(old.trianglePlate[number]); });
    if (marked.empty()) {
        return;
    }
    const TriangleIndex index(vehicle.model);
    const SurfaceMatcher matcher(vehicle, index, [&](TriangleNumber number) { return vehicle.takesArmour(number); });
    const std::vector<SurfaceMatch> matches = matcher.match(*old.model, marked, matcher.toleranceM());
    IdTable<Plate, std::pair<double, Bounds>> losses(old);
    for (std::size_t i = 0; i < marked.size(); ++i) {
        if (!matches[i].found()) {
            auto& [areaM2, place] = losses[old.trianglePlate[marked[i]]];
            areaM2 += old.mesh().triangle(marked[i]).area();
            place.add(old.mesh().boundsOf({&marked[i], 1}));
        }
    }
    for (const Plate& plate : old.plates) {
        if (const auto& [areaM2, place] = losses[plate.id]; areaM2 >= 0.005) {
            vehicle.source.warnings.push_back({WarningKind::Reimport,
                                               fmt::format("{} m² of \"{}\" lay where the new model has no surface",
                                                           formatNumber(areaM2, 2), plate.name),
                                               place});
        }
    }
}

/// Blender turns a model from +Z up to +Y up as it writes glTF. So where one of those files takes the other's place,
/// the settings must turn with it.
void followChangeOfFormat(ImportSettings& settings, const Path& before, const Path& after) {
    const auto isGltf = [](const Path& file) { return extensionOf(file) == ".glb" || extensionOf(file) == ".gltf"; };
    const bool isToGltf = extensionOf(before) == ".blend" && isGltf(after);
    if (isToGltf || (isGltf(before) && extensionOf(after) == ".blend")) {
        const Mat3 turn = rotationAbout(axisX, isToGltf ? -90 : 90);
        for (Axis* axis : {&settings.up, &settings.forward}) {
            *axis = std::ranges::max(allOf<Axis>(), {},
                                     [&](Axis each) { return glm::dot(directionOf(each), turn * directionOf(*axis)); });
        }
        if (settings.straightenDeg != Vec3(0)) {
            settings.straightenDeg =
                anglesOfRotation(turn * rotationOfAngles(settings.straightenDeg) * glm::transpose(turn));
        }
    }
}

} // namespace

Result<> replaceSourceModel(Vehicle& vehicle, SourceModel source, SourceModel armour) {
    Vehicle old = vehicle;
    const std::vector<CapTriangle> caps = takeCaps(old);
    const std::string name = source.files.empty() ? old.name : source.files.front().string();
    if (old.source.settings.pick > 0) {
        source = pickedAgain(std::move(source), old);
    }
    if (source.model.mesh.triangles.size() + armour.model.mesh.triangles.size() > limits::modelTriangles) {
        return withContext(name, Result<>(tooManyTriangles()));
    }
    const auto firstAdded = static_cast<NodeNumber>(source.model.nodes.size());
    appendModel(source.model, std::move(armour.model));
    std::ranges::move(armour.inputs, std::back_inserter(source.inputs));
    const Bounds placed = source.model.mesh.bounds().transformed(old.source.settings.matrix());
    if (!isInSpace(placed.min) || !isInSpace(placed.max)) {
        return fail("{}: with the settings of the first import it would reach past the limit of {} m", name,
                    limits::coordinateM.max);
    }
    if (const double growth = placed.radius() / old.mesh().bounds().radius(); growth > 9 || growth < 1.0 / 9) {
        return fail(
            "{}: it is {:.3g} times the size of the old model, so no mark would be kept. Export it in the same unit",
            name, growth);
    }
    Vehicle fresh = makeVehicle(std::move(source), old.source.settings);
    vehicle.model = fresh.model;
    vehicle.capNode.reset();
    vehicle.armourNodes = armourNodesIn(*fresh.model, firstAdded, old);
    vehicle.trianglePart = {fresh.mesh().triangles.size(), vehicle.root()};
    vehicle.trianglePlate = fresh.trianglePlate;
    vehicle.source.files = std::move(fresh.source.files);
    vehicle.source.inputs = std::move(fresh.source.inputs);
    std::erase_if(vehicle.source.warnings, [](const ImportWarning& warning) {
        return warning.kind == WarningKind::Reading || warning.kind == WarningKind::Texture ||
               warning.kind == WarningKind::Reimport;
    });
    std::ranges::move(fresh.source.warnings, std::back_inserter(vehicle.source.warnings));
    carryOver(vehicle, old);
    reportLostArmour(vehicle, old);
    followBarrels(vehicle, old);
    addCaps(vehicle, caps);
    return {};
}

Result<> reimportVehicle(Vehicle& vehicle, const std::vector<Path>& files, Progress& progress) {
    const VehicleSource& from = vehicle.source;
    if (files.empty() && from.files.empty()) {
        return fail("It was not imported from a file, so name the model to read");
    }
    const ReadOptions options{from.textureFolder, !from.settings.asIs};
    GLACIS_TRY(SourceModel source, readModels(files.empty() ? from.files : files, progress, options));
    GLACIS_TRY(SourceModel armour, readModels(from.armourFiles, progress, options));
    progress.report("Carrying the marks over", 0.6);
    Vehicle changed = vehicle;
    ImportSettings& settings = changed.source.settings;
    if (isExportedVehicle(source.files.front())) {
        // What Glacis exported is one vehicle, and is already in vehicle space.
        transformModel(source.model, glm::inverse(settings.matrix()));
        settings.pick = 0;
    } else if (!from.files.empty() && from.armourFiles.empty()) {
        followChangeOfFormat(settings, from.files.front(), source.files.front());
    }
    GLACIS_CHECK(replaceSourceModel(changed, std::move(source), std::move(armour)));
    vehicle = std::move(changed);
    return {};
}

std::vector<Path> changedInputs(const VehicleSource& source) {
    std::vector<Path> changed;
    for (const SourceInput& input : source.inputs) {
        if (const Result<Bytes> content = readFile(input.file, limits::modelBytes);
            content && fingerprintOf(*content) != input.fingerprint) {
            changed.push_back(input.file);
        }
    }
    return changed;
}

} // namespace glacis
