#pragma once

#include "editor/level/LevelTool.h"
#include "editor/workspace/Settings.h"

namespace glacis::settings {

void rememberView(const Path& file, const LevelView& view);
void restoreView(const Path& file, LevelView& view);

LevelToolSettings levelTools();
void setLevelTools(const LevelToolSettings& tools);

} // namespace glacis::settings
