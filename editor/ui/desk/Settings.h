#pragma once

#include "editor/scene/Scene.h"
#include "editor/tools/Tool.h"

#include <QKeySequence>

namespace glacis {

/// What comes back on the next start.
namespace settings {

struct WindowLayout {
    QByteArray geometry;
    QByteArray docks;
};

WindowLayout windowLayout();
void setWindowLayout(const WindowLayout& layout);

/// The latest first.
std::vector<Path> recentFiles();
/// Also keeps how the file was being looked at, for as long as it is on the list.
void rememberFile(const Path& file, const ViewState& view);
void forgetRecentFiles();
/// Says whether there was a view to restore.
bool restoreView(const Path& file, ViewState& view);

Path lastFolder();
void setLastFolder(const Path& folder);

std::optional<Quality> quality();
void setQuality(Quality quality);

ToolSettings tools();
void setTools(const ToolSettings& tools);

std::optional<QKeySequence> shortcut(const QString& action);
/// With nothing, the action goes back to its default.
void setShortcut(const QString& action, const std::optional<QKeySequence>& keys);

} // namespace settings
} // namespace glacis
