#pragma once

#include "editor/vehicle/ui/panels/VehicleForm.h"

namespace glacis {

/// How the vehicle drives and fires, its balance, and its size and axes.
class SpecsPanel : public FormPanel {
public:
    using FormPanel::FormPanel;

private:
    bool keepsScroll() const override { return true; }
    bool rowsChanged(const VehicleSession& session) override;
    void fill(Form& form, VehicleWorkspace& workspace) override;

    std::array<std::size_t, 4> shownRows_{};
};

} // namespace glacis
