#pragma once

#include "editor/render/Scene.h"
#include "editor/widgets/OwnDefinitions.h"

#include <QKeySequence>
#include <QSettings>

namespace glacis {

/// The settings that are kept from one start of the program to the next.
namespace settings {

/// The settings file can be edited by hand, so these two give only values that make sense.
double storedNumber(const QString& key, Range range, double fallback);
template <typename Enum>
std::optional<Enum> storedChoice(const QString& key) {
    const Result<Enum> value = parseEnum<Enum>(settingsStore().value(key).toString().toStdString());
    return value ? std::optional(*value) : std::nullopt;
}

/// The group of keys for how that file was being looked at.
QString viewGroup(const Path& file);

QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);
QByteArray dockLayout(std::string_view workspace);
void setDockLayout(std::string_view workspace, const QByteArray& docks);

/// The latest first.
std::vector<Path> recentFiles();
/// How a file was being looked at is kept for as long as it is on the list.
void rememberFile(const Path& file, const Camera& camera);
void forgetRecentFiles();
/// The camera is given with everything in view, and stays so if the one that was kept is nowhere near.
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
