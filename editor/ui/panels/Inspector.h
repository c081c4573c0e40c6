#pragma once

#include "editor/ui/panels/FormPanel.h"

namespace glacis {

/// The figures of whatever is selected, or of the vehicle where nothing is.
class Inspector : public FormPanel {
public:
    using FormPanel::FormPanel;

private:
    bool rowsChanged(const Workbench& bench) override;
    void fill(Form& form, Desk& desk) override;

    Selection shownSelection_;
    Role shownRole_ = Role::Hull;
};

} // namespace glacis
