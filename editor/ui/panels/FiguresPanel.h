#pragma once

#include "editor/ui/panels/FormPanel.h"

namespace glacis {

/// How the vehicle drives and fires, its balance, and its size and axes.
class FiguresPanel : public FormPanel {
public:
    using FormPanel::FormPanel;

private:
    bool rowsChanged(const Workbench& /*bench*/) override { return false; }
    void fill(Form& form, Desk& desk) override;
};

} // namespace glacis
