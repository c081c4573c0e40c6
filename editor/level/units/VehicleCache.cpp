#include "editor/level/units/VehicleCache.h"

#include "editor/import/DetailLevels.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/format/VehicleFile.h"
#include "sim/model/Drawn.h"
#include "sim/model/Measures.h"
#include "sim/model/Rig.h"

namespace glacis {
namespace {

Model posedModelOf(const Vehicle& vehicle) {
    const IdTable<Part, TriangleList> drawn = drawnTriangles(vehicle);
    const PartTransforms transforms = poseParts(vehicle, vehicle.pose);
    Model whole{
        .nodes = vehicle.model->nodes, .appearances = vehicle.model->appearances, .textures = vehicle.model->textures};
    for (const Part& part : vehicle.parts) {
        Model moved = modelWithOnly(*vehicle.model, drawn[part.id]);
        transformModel(moved, transforms[part.id].matrix());
        const std::size_t firstPiece = whole.mesh.pieces.size();
        const std::vector<MeshPiece> own = moved.mesh.pieces;
        appendModel(whole, {std::move(moved.mesh)});
        // The parts share one set of nodes and appearances.
        for (std::size_t i = 0; i < own.size(); ++i) {
            whole.mesh.pieces[firstPiece + i].node = own[i].node;
            whole.mesh.pieces[firstPiece + i].appearance = own[i].appearance;
        }
    }
    return whole;
}

SharedUnitVehicle standIn(std::string name, std::optional<Error> failure) {
    static const std::shared_ptr<const DetailedModel> box = placeholderModel({3, 2.4, 6});
    return std::make_shared<const UnitVehicle>(
        UnitVehicle{.name = std::move(name), .shape = box, .failure = std::move(failure)});
}

} // namespace

SharedUnitVehicle unitVehicleOf(const Vehicle& vehicle) {
    Model model = posedModelOf(vehicle);
    if (model.mesh.triangles.empty()) {
        return standIn(vehicle.name, Error{fmt::format("{} has nothing to draw", vehicle.name)});
    }
    const IdTable<Part, PartMeasures> parts = measureParts(vehicle);
    const Part* gun = mainGun(vehicle);
    const Part* turret = mainTurret(vehicle);
    UnitVehicle made{vehicle.name, vehicle.specs, onMap(chassisBounds(vehicle, parts).size())};
    made.shape = withDetailLevels(std::move(model));
    // Aerials reach far above a tank, and hide nothing.
    made.gunM = std::max(gun != nullptr ? gun->pivotM.y : made.shape->boundsM.max.y * 0.8, 0.1);
    made.topM = std::clamp(made.shape->boundsM.max.y, made.gunM, made.gunM * 1.35);
    made.hullTopM =
        std::clamp(turret != nullptr ? turret->pivotM.y : made.gunM * 0.75, made.gunM * 0.4, made.gunM * 0.9);
    return std::make_shared<const UnitVehicle>(std::move(made));
}

Result<Vehicle> loadVehicleOrSample(const Reference<Vehicle>& reference) {
    return reference.file.empty()
               ? withContext("The sample vehicle", parseEnum<Sample>(reference.builtIn)).map(makeSample)
               : loadVehicle(reference.file);
}

SharedUnitVehicle loadUnitVehicle(const Reference<Vehicle>& reference) {
    const Result<Vehicle> vehicle = loadVehicleOrSample(reference);
    return vehicle ? unitVehicleOf(*vehicle) : standIn(reference.label(), vehicle.error());
}

void VehicleCache::put(const Reference<Vehicle>& reference, SharedUnitVehicle vehicle) {
    vehicles_[keyOf(reference)] = std::move(vehicle);
}

const SharedUnitVehicle& VehicleCache::operator[](const Reference<Vehicle>& reference) const {
    static const SharedUnitVehicle awaited = standIn("A medium tank", std::nullopt);
    const auto found = vehicles_.find(keyOf(reference));
    return found != vehicles_.end() ? found->second : awaited;
}

void VehicleCache::loadFor(const Level& level) {
    for (const Unit& unit : level.units) {
        if (!has(unit.vehicle)) {
            put(unit.vehicle, loadUnitVehicle(unit.vehicle));
        }
    }
}

} // namespace glacis
