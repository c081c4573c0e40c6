#pragma once

#include "editor/ui/window/Actions.h"

namespace glacis {

/// Writes rows of the table that act on the current vehicle.
class ActionRows {
public:
    using Test = std::function<bool(const Workbench&)>;

    explicit ActionRows(Desk& desk) : desk_(desk) {}

    std::vector<ActionSpec> rows;

    /// What follows goes into this menu after a separator, and onto this shelf.
    void group(Menu menu, Shelf shelf = Shelf::None) { next_ = {.menu = menu, .shelf = shelf, .startsGroup = true}; }

    ActionSpec& add(QString key, QString text, QString icon, QString shortcut, std::function<void()> run,
                    const Test& enabled = {});
    void addTool(ToolKind tool, QString icon, QString shortcut);
    void addViewToggle(QString key, QString text, QString icon, QString shortcut, bool ViewState::* flag);
    void addMirrorToggle(QString key, QString text, Mirroring ToolSettings::* mirroring);

    std::function<bool()> when(const Test& test) const;
    std::function<void()> acting(const std::function<Result<>(Workbench&)>& action) const;
    std::function<void()> viewing(const std::function<void(Workbench&)>& change) const;
    /// For an edit that cannot fail.
    std::function<void()> editing(const std::string& stepName,
                                  const std::function<void(Vehicle&, const ViewState&)>& change) const;
    /// For one that runs in the background.
    std::function<void()> working(const std::string& stepName, const Edit& edit) const;

private:
    Desk& desk_;
    ActionSpec next_;
};

bool selectsGeometry(const Workbench& bench);

/// The Rig, Boxes and Suspension menus.
void addRigRows(ActionRows& table, Desk& desk);
void addArmourRows(ActionRows& table, Desk& desk, FileFlow& files);

} // namespace glacis
