#include "editor/ui/window/VehicleRows.h"

namespace glacis {

void VehicleRows::addMirrorToggle(QString key, QString text, Mirroring ToolSettings::* mirroring) {
    Mirroring& setting = desk.tools.*mirroring;
    add(std::move(key), std::move(text), {}, {}, [&setting] {
        setting = setting == Mirroring::On ? Mirroring::Off : Mirroring::On;
    }).checked = [&setting] { return setting == Mirroring::On; };
}

std::function<void()> VehicleRows::editing(const std::string& stepName,
                                           const std::function<void(Vehicle&, const ViewState&)>& change) const {
    return acting([=](Workbench& bench) {
        return bench.document.edit(stepName, [&](Vehicle& vehicle) {
            change(vehicle, bench.view);
            return Result<>();
        });
    });
}

std::function<void()> VehicleRows::working(const std::string& stepName, const Edit& edit) const {
    return [&owner = desk, stepName, edit] {
        owner.editSlowly(stepName, [edit](Vehicle& vehicle, Progress&) { return edit(vehicle); });
    };
}

bool selectsGeometry(const Workbench& bench) {
    return bench.view.selection.part || bench.view.selection.isLooseGeometry();
}

} // namespace glacis
