#include "editor/shell/Workspaces.h"

#include "editor/level/ui/LevelWorkspace.h"
#include "editor/play/ui/PlayWorkspace.h"
#include "editor/vehicle/ui/VehicleWorkspace.h"

namespace glacis {

std::vector<std::unique_ptr<Workspace>> makeWorkspaces(DocumentManager& documents, FileFlow& files) {
    auto vehicles = std::make_unique<VehicleWorkspace>(documents, files);
    auto levels = std::make_unique<LevelWorkspace>(documents, files, *vehicles);
    auto play = std::make_unique<PlayWorkspace>(documents, files, *vehicles, *levels);
    std::vector<std::unique_ptr<Workspace>> all;
    all.push_back(std::move(vehicles));
    all.push_back(std::move(levels));
    all.push_back(std::move(play));
    return all;
}

} // namespace glacis
