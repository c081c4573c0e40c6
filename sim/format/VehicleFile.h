#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

constexpr int vehicleFormatVersion = 2;
constexpr std::string_view vehicleExtension = ".gvehicle";

/// A failure's message names the file.
Result<Vehicle> loadVehicle(const Path& file);
/// The same vehicle, holding its shells and materials in place of references to their files. It loses any saved shot
/// whose shell or rules are missing.
Result<Vehicle> selfContained(Vehicle vehicle);
/// A failure leaves what was on disk as it was.
Result<> saveVehicle(const Vehicle& vehicle, const Path& file);

} // namespace glacis
