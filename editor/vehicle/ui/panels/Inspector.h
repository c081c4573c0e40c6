#pragma once

#include "editor/vehicle/ui/panels/VehicleForm.h"

namespace glacis {

/// Shows the properties of the selection, or of the vehicle if nothing is selected.
class Inspector : public FormPanel {
public:
    using FormPanel::FormPanel;

private:
    bool rowsChanged(const VehicleSession& session) override;
    void fill(Form& form, VehicleWorkspace& workspace) override;

    Selection shownSelection_;
    std::pair<Role, std::optional<ModuleType>> shownKind_;
};

} // namespace glacis
