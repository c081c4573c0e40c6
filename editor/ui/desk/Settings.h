#pragma once

#include "editor/scene/Scene.h"
#include "editor/tools/Tool.h"
#include "editor/tools/level/LevelTool.h"

#include <QKeySequence>

namespace glacis {

/// What comes back on the next start.
namespace settings {

QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);
QByteArray dockLayout(std::string_view workspace);
void setDockLayout(std::string_view workspace, const QByteArray& docks);

/// The latest first.
std::vector<Path> recentFiles();
/// How a file was being looked at is kept for as long as it is on the list.
void rememberFile(const Path& file, const Camera& camera);
void rememberView(const Path& file, const ViewState& view);
void rememberView(const Path& file, const LevelView& view);
void forgetRecentFiles();
/// The camera is given with everything in view, and stays so if the one that was kept is nowhere near.
void restoreCamera(const Path& file, Camera& camera);
void restoreView(const Path& file, ViewState& view);
void restoreView(const Path& file, LevelView& view);

std::optional<Quality> quality();
void setQuality(Quality quality);

constexpr Range undoLimitRangeMib{1, 1'048'576};
std::size_t undoLimitBytes();
void setUndoLimitBytes(std::size_t bytes);

ToolSettings tools();
void setTools(const ToolSettings& tools);
LevelToolSettings levelTools();
void setLevelTools(const LevelToolSettings& tools);

std::optional<QKeySequence> shortcut(const QString& action);
/// With nothing, the action goes back to its default.
void setShortcut(const QString& action, const std::optional<QKeySequence>& keys);

} // namespace settings
} // namespace glacis
