#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/workspace/ActionRows.h"

namespace glacis {

class VehicleRows : public SessionRows<VehicleWorkspace> {
public:
    explicit VehicleRows(VehicleWorkspace& owner) : SessionRows(owner) {}

    void addMirrorToggle(QString key, QString text, Mirroring ToolSettings::* mirroring);

    /// Makes an action for an edit that cannot fail.
    std::function<void()> editing(const std::string& stepName,
                                  const std::function<void(Vehicle&, const ViewState&)>& change) const;
    /// Makes an action that runs the edit in the background.
    std::function<void()> working(const std::string& stepName, const Edit& edit) const;
};

bool selectsGeometry(const VehicleSession& session);

/// Adds the Rig, Boxes and Suspension menus.
void addRigRows(VehicleRows& table, VehicleWorkspace& workspace);
void addArmourRows(VehicleRows& table, VehicleWorkspace& workspace);

} // namespace glacis
