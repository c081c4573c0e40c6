#pragma once

#include "editor/workspace/FileFlow.h"

namespace glacis {

// The actions that are the same in every workspace.

std::vector<ActionSpec> openActions(FileFlow& files);
std::vector<ActionSpec> saveActions(DocumentManager& documents, FileFlow& files);
std::vector<ActionSpec> undoActions(DocumentManager& documents, QWidget* window);
std::vector<ActionSpec> cameraActions(DocumentManager& documents);

} // namespace glacis
