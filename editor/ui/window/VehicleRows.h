#pragma once

#include "editor/ui/window/ActionRows.h"

namespace glacis {

class VehicleRows : public BenchRows<Desk> {
public:
    explicit VehicleRows(Desk& owner) : BenchRows(owner, DocumentKind::Vehicle) {}

    void addMirrorToggle(QString key, QString text, Mirroring ToolSettings::* mirroring);

    /// For an edit that cannot fail.
    std::function<void()> editing(const std::string& stepName,
                                  const std::function<void(Vehicle&, const ViewState&)>& change) const;
    /// For one that runs in the background.
    std::function<void()> working(const std::string& stepName, const Edit& edit) const;
};

bool selectsGeometry(const Workbench& bench);

/// The Rig, Boxes and Suspension menus.
void addRigRows(VehicleRows& table, Desk& desk);
void addArmourRows(VehicleRows& table, Desk& desk, FileFlow& files);

} // namespace glacis
