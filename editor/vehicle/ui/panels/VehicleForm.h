#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/workspace/FormPanel.h"

namespace glacis {

template <typename Value>
using Binding = BindingOf<Vehicle, Value>;
using Form = FormOf<VehicleWorkspace>;
using FormPanel = FormPanelOf<VehicleWorkspace>;

} // namespace glacis
