#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/workspace/OptionRow.h"

namespace glacis {

class ToolOptions : public OptionRow {
public:
    /// The suspension tool has a button for each of the actions.
    ToolOptions(VehicleWorkspace& workspace, const QList<QAction*>& suspensionActions);

private:
    Condition with(const std::vector<ToolKind>& kinds) const;
    void addMirroring(Mirroring& setting, const Condition& applies);
    void addBoxOptions();
    void addMarkOptions();
    void addFireOptions();

    VehicleWorkspace& workspace_;
};

} // namespace glacis
