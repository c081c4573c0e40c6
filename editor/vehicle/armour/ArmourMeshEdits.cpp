#include "editor/vehicle/armour/ArmourMeshEdits.h"

#include "editor/import/PreparedSource.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/armour/MeshEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/selection/SurfaceMatch.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "sim/model/Measures.h"
#include "sim/model/Rig.h"

#include <numeric>

namespace glacis {
namespace {

/// A simplified shell stands further from the surface than a nudged one does.
constexpr double looseFit = 4;

TriangleList armourMeshTriangles(const Vehicle& vehicle) {
    return trianglesWhere(vehicle, [&](TriangleNumber number) { return vehicle.isOnArmourMesh(number); });
}

/// Gives each triangle that takes armour now the mark of the nearest marked one of `before`, and clears the others.
void carryMarksOver(Vehicle& vehicle, const Vehicle& before) {
    const TriangleIndex index(before.model);
    const IdTable<Part, bool> inUse = partsInUse(before);
    const SurfaceMatcher matcher(before, index, [&](TriangleNumber number) {
        return before.trianglePlate[number] && inUse[before.trianglePart[number]];
    });
    TriangleList takers;
    for (const Role role : {Role::Hull, Role::Turret, Role::Gun}) {
        std::ranges::copy_if(trianglesOfRole(vehicle, role), std::back_inserter(takers),
                             [&](TriangleNumber number) { return vehicle.takesArmour(number); });
    }
    const std::vector<SurfaceMatch> matches = matcher.match(*vehicle.model, takers, matcher.toleranceM() * looseFit);
    vehicle.trianglePlate = {vehicle.mesh().triangles.size(), {}};
    for (std::size_t i = 0; i < takers.size(); ++i) {
        vehicle.trianglePlate.set(takers[i],
                                  matches[i].found() ? before.trianglePlate[matches[i].triangle] : PlateId{});
    }
}

/// Replaces the model. Triangles whose numbers existed before keep their parts, and all marks are cleared.
void replaceModel(Vehicle& vehicle, Model model) {
    PagedArray<PartId> parts(model.mesh.triangles.size(), vehicle.root());
    for (std::size_t i = 0; i < std::min(parts.size(), vehicle.trianglePart.size()); ++i) {
        parts.set(i, vehicle.trianglePart[i]);
    }
    vehicle.trianglePart = std::move(parts);
    vehicle.trianglePlate = {model.mesh.triangles.size(), {}};
    vehicle.model = std::make_shared<Model>(std::move(model));
    vehicle.source.unmatched.reset();
    vehicle.source.flipped = below(vehicle.source.flipped, vehicle.mesh().triangleCount());
}

/// Removes the vehicle's armour mesh. The caller must carry its marks over.
Result<> retireArmourMesh(Vehicle& vehicle) {
    takeCaps(vehicle);
    const NodeNumber firstAdded = firstAddedNode(vehicle);
    if (firstAdded < vehicle.model->nodes.size()) {
        Model model = modelWithOnly(*vehicle.model, trianglesWhere(vehicle, [&](TriangleNumber number) {
            return vehicle.mesh().pieceOf(number).node < firstAdded;
        }));
        model.nodes.resize(firstAdded);
        replaceModel(vehicle, std::move(model));
        std::vector<SourceInput>& inputs = vehicle.source.inputs;
        const auto last =
            std::ranges::find(inputs.rbegin(), inputs.rend(), vehicle.source.armourFiles.front(), &SourceInput::file);
        inputs.erase(last == inputs.rend() ? inputs.end() : std::prev(last.base()), inputs.end());
        vehicle.source.armourFiles.clear();
    }
    const TriangleList own = armourMeshTriangles(vehicle);
    vehicle.armourNodes.clear();
    return ignoreTriangles(vehicle, "Unused armour mesh", own);
}

} // namespace

NodeNumber firstAddedNode(const Vehicle& vehicle) {
    // Each armour file has one root node.
    const std::vector<ModelNode>& nodes = vehicle.model->nodes;
    auto node = vehicle.capNode.value_or(static_cast<NodeNumber>(nodes.size()));
    for (std::size_t roots = 0; roots < vehicle.source.armourFiles.size() && node > 1;) {
        roots += nodes[--node].parent ? 0 : 1;
    }
    return node;
}

void shareOutArmourMesh(Vehicle& vehicle) {
    if (vehicle.armourNodes.empty()) {
        return;
    }
    IdTable<Part, bool> carriesArmour(vehicle);
    for (const Part& part : vehicle.parts) {
        carriesArmour[part.id] = isArmoured(part.role);
    }
    const Vehicle before = vehicle;
    const TriangleIndex index(before.model);
    const SurfaceMatcher matcher(before, index, [&](TriangleNumber number) {
        return carriesArmour[before.trianglePart[number]] && !before.isOnArmourMesh(number);
    });
    // A turret or a gun that has no visible triangles keeps its part of the armour mesh.
    IdTable<Part, bool> isSeen(before);
    for (TriangleNumber number = 0; number < before.mesh().triangleCount(); ++number) {
        isSeen[before.trianglePart[number]] = isSeen[before.trianglePart[number]] || !before.isOnArmourMesh(number);
    }
    TriangleList triangles = armourMeshTriangles(before);
    std::erase_if(triangles, [&](TriangleNumber number) {
        return carriesArmour[before.trianglePart[number]] && !isSeen[before.trianglePart[number]];
    });
    const std::vector<PartId> parts = partsOfMatches(
        before, before.mesh(), triangles, matcher.match(*before.model, triangles, index.bounds().radius() * 2));
    std::map<PartId, TriangleList> byPart;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        byPart[parts[i]].push_back(triangles[i]);
    }
    for (const auto& [part, own] : byPart) {
        assignToPart(vehicle, part, own);
    }
}

Result<> useAsArmourMesh(Vehicle& vehicle, std::vector<NodeNumber> nodes) {
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    const NodeNumber firstAdded = firstAddedNode(vehicle);
    if (nodes.empty() || nodes.back() >= firstAdded) {
        return fail("{}",
                    nodes.empty() ? "Select the meshes to use as the armour mesh" : "That is the armour mesh already");
    }
    const auto staysVisible = [&](const MeshPiece& piece) {
        return piece.node < firstAdded && !std::ranges::binary_search(nodes, piece.node);
    };
    if (std::ranges::none_of(vehicle.mesh().pieces, staysVisible)) {
        return fail("That is all of the model. An armour mesh must be a node of its own, beside the visible ones");
    }
    const Vehicle before = vehicle;
    GLACIS_CHECK(retireArmourMesh(vehicle));
    vehicle.armourNodes = std::move(nodes);
    shareOutArmourMesh(vehicle);
    carryMarksOver(vehicle, before);
    return {};
}

Result<> addArmourMesh(Vehicle& vehicle, SourceModel source) {
    const std::string name = source.files.front().string();
    transformModel(source.model, vehicle.source.settings.matrix());
    const Bounds own = boundsInUse(vehicle, measureParts(vehicle));
    const Bounds added = source.model.mesh.bounds();
    if (!own.grown(own.radius() * 0.5).contains(added) || added.radius() < own.radius() * 0.15) {
        return fail("{}: it does not lie on the vehicle. Export it with the same axes, unit and origin as the model",
                    name);
    }
    if (vehicle.mesh().triangles.size() + source.model.mesh.triangles.size() > limits::modelTriangles) {
        return withContext(name, Result<>(tooManyTriangles()));
    }
    const Vehicle before = vehicle;
    GLACIS_CHECK(retireArmourMesh(vehicle));
    Model model = *vehicle.model;
    vehicle.armourNodes.resize(source.model.nodes.size());
    std::iota(vehicle.armourNodes.begin(), vehicle.armourNodes.end(), static_cast<NodeNumber>(model.nodes.size()));
    appendModel(model, std::move(source.model));
    replaceModel(vehicle, std::move(model));
    vehicle.source.armourFiles = source.files;
    std::ranges::move(source.inputs, std::back_inserter(vehicle.source.inputs));
    shareOutArmourMesh(vehicle);
    carryMarksOver(vehicle, before);
    return {};
}

Result<> dropArmourMesh(Vehicle& vehicle) {
    if (vehicle.armourNodes.empty()) {
        return fail("The vehicle has no separate armour mesh");
    }
    const Vehicle before = vehicle;
    GLACIS_CHECK(retireArmourMesh(vehicle));
    carryMarksOver(vehicle, before);
    return {};
}

} // namespace glacis
