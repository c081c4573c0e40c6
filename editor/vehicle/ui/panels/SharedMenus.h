#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/widgets/Labels.h"
#include "sim/model/ArmourPreset.h"

#include <QMenu>

namespace glacis {

/// Returns text such as "Add an engine", or "Add a track box" if `module` is absent.
QString addBoxText(std::optional<ModuleType> module);
/// Returns every module type, followed by an empty value for the track box.
std::vector<std::optional<ModuleType>> boxTypes();

/// Adds an entry for each box type, which adds a box round the selected geometry if there is any.
void fillAddBoxMenu(QMenu& menu, VehicleWorkspace& workspace);
/// Adds the same entries, plus one for each existing box that could be fitted round the selection.
void fillBoxFittingMenu(QMenu& menu, VehicleWorkspace& workspace);

void applyPreset(VehicleWorkspace& workspace, const Reference<ArmourPreset>& preset);
void fillPresetMenu(QMenu& menu, VehicleWorkspace& workspace);

} // namespace glacis
