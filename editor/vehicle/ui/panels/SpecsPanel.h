#pragma once

#include "editor/vehicle/ui/panels/VehicleForm.h"

namespace glacis {

/// How the vehicle drives and fires, its balance, and its size and axes.
class SpecsPanel : public FormPanel {
public:
    using FormPanel::FormPanel;

private:
    bool rowsChanged(const VehicleSession& /*session*/) override { return false; }
    void fill(Form& form, VehicleWorkspace& workspace) override;
};

} // namespace glacis
