#pragma once

#include "editor/workspace/Workspace.h"

namespace glacis {

/// Every workspace, in the order of their tabs. Nothing else in the shell knows one by its type.
std::vector<std::unique_ptr<Workspace>> makeWorkspaces(DocumentManager& documents, FileFlow& files);

} // namespace glacis
