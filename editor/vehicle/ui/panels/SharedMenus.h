#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/widgets/Labels.h"
#include "sim/model/ArmourPreset.h"

#include <QMenu>

namespace glacis {

/// "Add an engine", or for no module "Add a track box".
QString addBoxText(std::optional<ModuleType> module);
/// Every type of module, and then none.
std::vector<std::optional<ModuleType>> boxTypes();

/// Each adds a box, round the selected geometry if there is any.
void fillAddBoxMenu(QMenu& menu, VehicleWorkspace& workspace);
/// Those, and one for each box that could be fitted round the selection instead.
void fillBoxFittingMenu(QMenu& menu, VehicleWorkspace& workspace);

void applyPreset(VehicleWorkspace& workspace, const Reference<ArmourPreset>& preset);
void fillPresetMenu(QMenu& menu, VehicleWorkspace& workspace);

} // namespace glacis
