#pragma once

#include "editor/vehicle/VehicleTool.h"
#include "editor/workspace/Settings.h"

namespace glacis::settings {

void rememberView(const Path& file, const ViewState& view);
void restoreView(const Path& file, ViewState& view);

ToolSettings tools();
void setTools(const ToolSettings& tools);

} // namespace glacis::settings
