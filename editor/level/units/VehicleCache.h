#pragma once

#include "sim/battle/navigation/NavTile.h"

namespace glacis {

/// What a level needs to know of a vehicle, to draw it, check it and judge the ground for it.
struct UnitVehicle {
    std::string name;
    Specs specs;
    Vec2 footprintM{3, 6}; ///< The width and the length.
    double hullTopM = 1.6;
    double gunM = 2;
    double topM = 2.6;
    std::shared_ptr<const DetailedModel> shape;
    std::optional<Error> failure; ///< If set, the other fields describe a placeholder medium tank.

    Mover mover() const { return {specs, footprintM.x}; }
};

using SharedUnitVehicle = std::shared_ptr<const UnitVehicle>;

/// Loads a vehicle file, or a sample by its name.
Result<Vehicle> loadVehicleOrSample(const Reference<Vehicle>& reference);

/// Uses the vehicle's saved pose.
SharedUnitVehicle unitVehicleOf(const Vehicle& vehicle);
/// Loads a vehicle file, or a sample by its name. Returns a placeholder if it cannot be read.
SharedUnitVehicle loadUnitVehicle(const Reference<Vehicle>& reference);

/// The loaded vehicles that a level's units refer to.
class VehicleCache {
public:
    void put(const Reference<Vehicle>& reference, SharedUnitVehicle vehicle);
    bool has(const Reference<Vehicle>& reference) const { return vehicles_.contains(keyOf(reference)); }
    /// Returns a placeholder, with no `failure`, if the vehicle is not loaded yet.
    const SharedUnitVehicle& operator[](const Reference<Vehicle>& reference) const;
    /// Loads the vehicles that the level's units refer to and that are not cached yet.
    void loadFor(const Level& level);
    bool operator==(const VehicleCache&) const = default;

private:
    using Key = std::pair<std::string, std::string>;
    static Key keyOf(const Reference<Vehicle>& reference) { return {reference.builtIn, reference.file.native()}; }

    std::map<Key, SharedUnitVehicle> vehicles_;
};

} // namespace glacis
