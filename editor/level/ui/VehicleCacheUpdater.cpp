#include "editor/level/ui/VehicleCacheUpdater.h"

namespace glacis {

VehicleCacheUpdater::Origin VehicleCacheUpdater::originOf(const Reference<Vehicle>& reference) const {
    if (reference.file.empty()) {
        return {};
    }
    for (const DocumentOf<Vehicle>* open : open_.vehicleDocuments()) {
        if (open->file() == resolvedPath(reference.file)) {
            return {open->value()};
        }
    }
    std::error_code missing;
    return {std::nullopt, std::filesystem::last_write_time(reference.file, missing)};
}

void VehicleCacheUpdater::update(VehicleCache& vehicleCache, const std::vector<Reference<Vehicle>>& wanted) {
    for (const Reference<Vehicle>& reference : wanted) {
        const Origin origin = originOf(reference);
        const auto [place, isNew] = entries_.try_emplace({reference.builtIn, reference.file.native()});
        Entry& entry = place->second;
        if (isNew && vehicleCache.has(reference) && !origin.open) {
            entry = {origin, vehicleCache[reference]};
        } else if (isNew || entry.origin != origin) {
            entry.origin = origin;
            jobs_.run<SharedUnitVehicle>(
                {}, [=](Progress&) { return origin.open ? unitVehicleOf(*origin.open) : loadUnitVehicle(reference); },
                [this, &entry](const Result<SharedUnitVehicle>& made) {
                    entry.vehicle = made.value_or(entry.vehicle);
                    documents_.invalidate();
                });
        }
        if (entry.vehicle) {
            vehicleCache.put(reference, entry.vehicle);
        }
    }
}

} // namespace glacis
