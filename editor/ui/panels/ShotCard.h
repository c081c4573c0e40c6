#pragma once

#include "editor/ui/desk/Desk.h"
#include "editor/ui/panels/FiringFields.h"
#include "editor/ui/panels/ShotReport.h"

namespace glacis {

/// The report of the vehicle's current shot, whose shell, rules and range it can change.
class ShotCard : public ShotReport {
public:
    explicit ShotCard(Desk& desk);

private:
    ShotCard(Desk& desk, FiringFields* firing);
};

} // namespace glacis
