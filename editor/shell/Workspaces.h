#pragma once

#include "editor/workspace/Workspace.h"

namespace glacis {

/// Creates every workspace, in tab order. Nothing else in the shell depends on a workspace's type.
std::vector<std::unique_ptr<Workspace>> makeWorkspaces(DocumentManager& documents, FileFlow& files);

} // namespace glacis
