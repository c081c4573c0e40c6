#include "editor/vehicle/ui/VehicleRows.h"

namespace glacis {

void VehicleRows::addMirrorToggle(QString key, QString text, Mirroring ToolSettings::* mirroring) {
    Mirroring& setting = workspace.tools.*mirroring;
    add(std::move(key), std::move(text), {}, {}, [&setting] {
        setting = setting == Mirroring::On ? Mirroring::Off : Mirroring::On;
    }).checked = [&setting] { return setting == Mirroring::On; };
}

std::function<void()> VehicleRows::editing(const std::string& stepName,
                                           const std::function<void(Vehicle&, const ViewState&)>& change) const {
    return acting([=](VehicleSession& session) {
        return session.document.edit(stepName, [&](Vehicle& vehicle) {
            change(vehicle, session.view);
            return Result<>();
        });
    });
}

std::function<void()> VehicleRows::working(const std::string& stepName, const Edit& edit) const {
    return [&owner = workspace, stepName, edit] {
        owner.editInBackground(stepName, [edit](Vehicle& vehicle, Progress&) { return edit(vehicle); });
    };
}

bool selectsGeometry(const VehicleSession& session) {
    return session.view.selection.part || session.view.selection.isLooseGeometry();
}

} // namespace glacis
