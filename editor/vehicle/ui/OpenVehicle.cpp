#include "editor/vehicle/ui/OpenVehicle.h"

#include "editor/vehicle/ui/VehiclePreferences.h"
#include "sim/format/VehicleFile.h"

namespace glacis {

OpenVehicle::OpenVehicle(Workspace& owner, VehicleSession opened, const ToolSettings& tools)
    : OpenDocument(owner), session(std::move(opened)), input(session, tools) {
    framedCamera_ = session.view.camera;
}

OpenDocument::Saving OpenVehicle::savingTo(const Path& file) {
    const Vehicle vehicle = session.vehicle();
    return {[=] { return saveVehicle(vehicle, file); }, [=, this] { session.document.noteSaved(vehicle, file); }};
}

void OpenVehicle::remember() const {
    settings::rememberFile(session.document.file(), session.view.camera);
    settings::rememberView(session.document.file(), session.view);
}

void OpenVehicle::restoreView() {
    settings::restoreCamera(session.document.file(), session.view.camera);
    settings::restoreView(session.document.file(), session.view);
}

} // namespace glacis
