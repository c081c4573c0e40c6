#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/vehicle/ui/panels/FiringFields.h"
#include "editor/vehicle/ui/panels/ShotReport.h"

namespace glacis {

/// The report of the vehicle's current shot, whose shell, rules and range it can change.
class ShotCard : public ShotReport {
public:
    explicit ShotCard(VehicleWorkspace& workspace);

private:
    ShotCard(VehicleWorkspace& workspace, FiringFields* firing);

    std::pair<VehicleSession*, ShotId> shown_; ///< The pointer is never dereferenced.
};

} // namespace glacis
