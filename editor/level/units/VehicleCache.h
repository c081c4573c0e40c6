#pragma once

#include "sim/model/level/Level.h"

namespace glacis {

/// What a level needs to know of a vehicle, to draw it, check it and judge the ground for it.
struct UnitVehicle {
    std::string name;
    Specs specs;
    Vec2 footprintM{3, 6}; ///< Across and along.
    double hullTopM = 1.6;
    double gunM = 2;
    double topM = 2.6;
    std::shared_ptr<const DetailedModel> shape;
    std::optional<Error> failure; ///< If set, the rest stands in for a medium tank.
};

using SharedUnitVehicle = std::shared_ptr<const UnitVehicle>;

/// A file, or a sample by its name.
Result<Vehicle> loadVehicleOrSample(const Reference<Vehicle>& reference);

/// Takes the vehicle in its saved pose.
SharedUnitVehicle unitVehicleOf(const Vehicle& vehicle);
/// A file, or a sample by its name. One that cannot be read gives a placeholder.
SharedUnitVehicle loadUnitVehicle(const Reference<Vehicle>& reference);

/// The vehicles that a level's units name.
class VehicleCache {
public:
    void put(const Reference<Vehicle>& reference, SharedUnitVehicle vehicle);
    bool has(const Reference<Vehicle>& reference) const { return vehicles_.contains(keyOf(reference)); }
    /// A placeholder, with no failure, for one that is not here yet.
    const SharedUnitVehicle& operator[](const Reference<Vehicle>& reference) const;
    /// Loads those that its units name and that are not here yet.
    void loadFor(const Level& level);
    bool operator==(const VehicleCache&) const = default;

private:
    using Key = std::pair<std::string, std::string>;
    static Key keyOf(const Reference<Vehicle>& reference) { return {reference.builtIn, reference.file.native()}; }

    std::map<Key, SharedUnitVehicle> vehicles_;
};

} // namespace glacis
