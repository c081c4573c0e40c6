#pragma once

#include "editor/level/units/VehicleCache.h"
#include "editor/vehicle/OpenVehicles.h"
#include "editor/workspace/DocumentManager.h"

namespace glacis {

/// Keeps vehicle caches in sync with the vehicles' files and open documents, loading off the UI thread.
class VehicleCacheUpdater {
public:
    VehicleCacheUpdater(DocumentManager& documents, const OpenVehicles& open) : documents_(documents), open_(open) {}

    /// Loads missing or changed vehicles in the background, and refreshes the panels when each is ready.
    void update(VehicleCache& vehicleCache, const std::vector<Reference<Vehicle>>& wanted);
    bool isBusy() const { return jobs_.isBusy(); }

private:
    struct Origin {
        std::optional<Vehicle> open;
        std::filesystem::file_time_type written;
        bool operator==(const Origin&) const = default;
    };
    struct Entry {
        Origin origin;
        SharedUnitVehicle vehicle;
    };

    Origin originOf(const Reference<Vehicle>& reference) const;

    DocumentManager& documents_;
    const OpenVehicles& open_;
    std::map<std::pair<std::string, std::string>, Entry> entries_;
    JobQueue jobs_;
};

} // namespace glacis
