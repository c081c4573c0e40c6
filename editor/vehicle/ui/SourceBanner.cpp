#include "editor/vehicle/ui/SourceBanner.h"

#include "editor/vehicle/source/Reimport.h"

namespace glacis {

SourceBanner::SourceBanner(VehicleWorkspace& workspace) : Banner("Re-import"), workspace_(workspace) {
    connect(&workspace, &VehicleWorkspace::panelsStale, this, &SourceBanner::refresh);
}

void SourceBanner::answer(bool accepts) {
    if (workspace_.current()) {
        workspace_.current()->sourceWatch.ignore();
        workspace_.invalidate();
    }
    if (accepts) {
        workspace_.reimport();
    }
}

void SourceBanner::look() {
    const std::shared_ptr<OpenVehicle>& open = workspace_.current();
    if (!open || !open->sourceWatch.needsComparing(open->session.vehicle().source)) {
        return;
    }
    const VehicleSource source = open->session.vehicle().source;
    comparisons_.run<std::vector<Path>>(
        {}, [source](Progress&) { return changedInputs(source); },
        [this, source, asked = std::weak_ptr(open)](const Result<std::vector<Path>>& changed) {
            if (const std::shared_ptr<OpenVehicle> still = asked.lock(); still && changed) {
                still->sourceWatch.noteChanged(source, *changed);
                refresh();
            }
        });
}

void SourceBanner::refresh() {
    const OpenVehicle* open = workspace_.current().get();
    QStringList names;
    for (const Path& file :
         open != nullptr ? open->sourceWatch.changed(open->session.vehicle().source) : std::vector<Path>()) {
        names.append(pathText(file.filename()));
    }
    say(names.isEmpty() ? QString()
                        : names.join(", ") + (names.size() > 1 ? " have" : " has") +
                              " changed. A re-import keeps the marks and the rig.");
}

} // namespace glacis
