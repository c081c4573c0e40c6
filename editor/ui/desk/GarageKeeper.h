#pragma once

#include "editor/ui/desk/Desk.h"

namespace glacis {

/// Keeps garages in step with vehicles' files, and with those that are open in the window, off the UI thread.
class GarageKeeper {
public:
    explicit GarageKeeper(Desk& desk) : desk_(desk) {}

    /// What is not ready yet is sent for, and the desk is touched when it comes.
    void stock(Garage& garage, const std::vector<Reference<Vehicle>>& wanted);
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

    Desk& desk_;
    std::map<std::pair<std::string, std::string>, Entry> entries_;
    JobQueue jobs_;
};

} // namespace glacis
