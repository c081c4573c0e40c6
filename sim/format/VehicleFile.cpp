#include "sim/format/VehicleFile.h"

#include "sim/format/Catalogue.h"
#include "sim/format/Json.h"
#include "sim/format/UnknownFields.h"
#include "sim/format/VehicleJson.h"

namespace glacis {
namespace {

Result<Vehicle> readVehicleFile(const Path& file) {
    GLACIS_TRY(const Json json, readJsonFile(file));
    GLACIS_TRY(Vehicle vehicle, readVehicle(json, file));
    BlobSet unused;
    vehicle.unknownFields = findUnknownFields(json, writeVehicle(vehicle, file, unused));
    return vehicle;
}

} // namespace

Result<Vehicle> loadVehicle(const Path& file) {
    return withContext(file.string(), readBetweenSaves(file, [&] { return readVehicleFile(file); }));
}

Result<> saveVehicle(const Vehicle& vehicle, const Path& file) {
    if (vehicle.lastId > limits::highestId) {
        return fail("{}: cannot be written: its ids run past the limit of {}", file.string(),
                    withThousands(limits::highestId));
    }
    BlobSet blobs;
    Json json = writeVehicle(vehicle, file, blobs);
    if (vehicle.unknownFields) {
        restoreUnknownFields(json, *vehicle.unknownFields);
    }
    return withContext(file.string(), saveDocument(file, json, blobs));
}

Result<Vehicle> selfContained(Vehicle vehicle) {
    for (Plate& plate : vehicle.plates) {
        GLACIS_CHECK(withContext(plate.name, embed(plate.material)));
    }
    for (Weapon& weapon : vehicle.specs.weapons) {
        for (Reference<Shell>& shell : weapon.shells) {
            GLACIS_CHECK(embed(shell));
        }
    }
    std::erase_if(vehicle.shots,
                  [](SavedShot& shot) { return !embed(shot.firing.shell) || !embed(shot.firing.rules); });
    return vehicle;
}

} // namespace glacis
