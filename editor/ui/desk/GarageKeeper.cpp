#include "editor/ui/desk/GarageKeeper.h"

namespace glacis {

GarageKeeper::Origin GarageKeeper::originOf(const Reference<Vehicle>& reference) const {
    if (reference.file.empty()) {
        return {};
    }
    for (const std::shared_ptr<OpenVehicle>& open : desk_.openVehicles()) {
        if (open->bench.document.file() == resolvedPath(reference.file)) {
            return {open->bench.vehicle()};
        }
    }
    std::error_code missing;
    return {std::nullopt, std::filesystem::last_write_time(reference.file, missing)};
}

void GarageKeeper::stock(Garage& garage, const std::vector<Reference<Vehicle>>& wanted) {
    for (const Reference<Vehicle>& reference : wanted) {
        const Origin origin = originOf(reference);
        const auto [place, isNew] = entries_.try_emplace({reference.builtIn, reference.file.native()});
        Entry& entry = place->second;
        if (isNew && garage.has(reference) && !origin.open) {
            entry = {origin, garage[reference]};
        } else if (isNew || entry.origin != origin) {
            entry.origin = origin;
            jobs_.run<SharedUnitVehicle>(
                {}, [=](Progress&) { return origin.open ? unitVehicleOf(*origin.open) : loadUnitVehicle(reference); },
                [this, &entry](const Result<SharedUnitVehicle>& made) {
                    entry.vehicle = made.value_or(entry.vehicle);
                    desk_.touch();
                });
        }
        if (entry.vehicle) {
            garage.put(reference, entry.vehicle);
        }
    }
}

} // namespace glacis
