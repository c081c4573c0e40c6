#pragma once

#include "editor/render/Scene.h"
#include "editor/widgets/OwnDefinitions.h"

#include <QKeySequence>
#include <QSettings>

namespace glacis {

/// The settings that are kept from one start of the program to the next.
namespace settings {

/// The settings file can be edited by hand, so these two functions return only valid values.
double storedNumber(const QString& key, Range range, double fallback);
template <typename Enum>
std::optional<Enum> storedChoice(const QString& key) {
    const Result<Enum> value = parseEnum<Enum>(settingsStore().value(key).toString().toStdString());
    return value ? std::optional(*value) : std::nullopt;
}

/// Returns the settings group that holds a file's view state.
QString viewGroup(const Path& file);

QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);
QByteArray dockLayout(std::string_view workspace);
void setDockLayout(std::string_view workspace, const QByteArray& docks);

/// Returns the recent files, the latest first.
std::vector<Path> recentFiles();
/// A file's view state is kept for as long as the file is on the recent list.
void rememberFile(const Path& file, const Camera& camera);
void forgetRecentFiles();
/// Pass a `camera` that frames everything. The stored camera replaces it, unless the stored one is far away.
void restoreCamera(const Path& file, Camera& camera);

std::optional<Quality> quality();
void setQuality(Quality quality);

constexpr Range undoLimitRangeMib{1, 1'048'576};
std::size_t undoLimitBytes();
void setUndoLimitBytes(std::size_t bytes);

std::optional<QKeySequence> shortcut(const QString& action);
/// If `keys` is absent, the action goes back to its default shortcut.
void setShortcut(const QString& action, const std::optional<QKeySequence>& keys);

} // namespace settings
} // namespace glacis
