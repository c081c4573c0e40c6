#pragma once

#include "editor/vehicle/ui/panels/VehicleForm.h"

namespace glacis {

/// The figures of whatever is selected, or of the vehicle where nothing is.
class Inspector : public FormPanel {
public:
    using FormPanel::FormPanel;

private:
    bool rowsChanged(const VehicleSession& session) override;
    void fill(Form& form, VehicleWorkspace& workspace) override;

    Selection shownSelection_;
    Role shownRole_ = Role::Hull;
};

} // namespace glacis
