#include "editor/workspace/Settings.h"

#include "editor/core/History.h"
#include "editor/widgets/Labels.h"
#include "editor/widgets/OwnDefinitions.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace glacis::settings {
namespace {

constexpr std::size_t mostRecentFiles = 10;

void setRecentFiles(const std::vector<Path>& files) {
    for (const Path& old : recentFiles()) {
        if (std::ranges::count(files, old) == 0) {
            settingsStore().remove(viewGroup(old));
        }
    }
    QStringList texts;
    std::ranges::transform(files, std::back_inserter(texts), pathText);
    settingsStore().setValue("files/recent", texts);
}

} // namespace

QString viewGroup(const Path& file) {
    return "views/" + QCryptographicHash::hash(file.c_str(), QCryptographicHash::Sha1).toHex().left(16);
}

double storedNumber(const QString& key, Range range, double fallback) {
    const double value = parseNumber(settingsStore().value(key).toString().toStdString()).value_or(fallback);
    return range.contains(value) ? value : fallback;
}

QByteArray windowGeometry() {
    return settingsStore().value("window/geometry").toByteArray();
}

void setWindowGeometry(const QByteArray& geometry) {
    settingsStore().setValue("window/geometry", geometry);
}

QByteArray dockLayout(std::string_view workspace) {
    return settingsStore().value("docks/" + qt(workspace)).toByteArray();
}

void setDockLayout(std::string_view workspace, const QByteArray& docks) {
    settingsStore().setValue("docks/" + qt(workspace), docks);
}

std::vector<Path> recentFiles() {
    std::vector<Path> files;
    std::ranges::transform(settingsStore().value("files/recent").toStringList(), std::back_inserter(files), pathOf);
    return files;
}

void rememberFile(const Path& file, const Camera& camera) {
    std::vector<Path> files = recentFiles();
    std::erase(files, file);
    files.insert(files.begin(), file);
    files.resize(std::min(files.size(), mostRecentFiles));
    setRecentFiles(files);

    QSettings stored = settingsStore();
    stored.beginGroup(viewGroup(file));
    stored.setValue("x", camera.target.x);
    stored.setValue("y", camera.target.y);
    stored.setValue("z", camera.target.z);
    stored.setValue("azimuth", camera.azimuthDeg);
    stored.setValue("elevation", camera.elevationDeg);
    stored.setValue("distance", camera.distanceM);
    stored.setValue("orthographic", camera.orthographic);
}

void forgetRecentFiles() {
    setRecentFiles({});
}

void restoreCamera(const Path& file, Camera& camera) {
    const QString group = viewGroup(file) + '/';
    Camera kept = camera;
    kept.target = {storedNumber(group + "x", limits::coordinateM, camera.target.x),
                   storedNumber(group + "y", limits::coordinateM, camera.target.y),
                   storedNumber(group + "z", limits::coordinateM, camera.target.z)};
    kept.azimuthDeg = storedNumber(group + "azimuth", limits::angleDeg, camera.azimuthDeg);
    kept.elevationDeg = storedNumber(group + "elevation", {-90, 90}, camera.elevationDeg);
    kept.distanceM = storedNumber(group + "distance", limits::lengthM, camera.distanceM);
    kept.orthographic = settingsStore().value(group + "orthographic").toBool();
    // Ignore a stored camera that is far away, since the file may have been replaced by another.
    camera = glm::distance(kept.target, camera.target) + kept.distanceM > camera.distanceM * 20 ? camera : kept;
}

std::optional<Quality> quality() {
    return storedChoice<Quality>("view/quality");
}

void setQuality(Quality quality) {
    settingsStore().setValue("view/quality", qt(nameOf(quality)));
}

std::size_t undoLimitBytes() {
    return static_cast<std::size_t>(storedNumber("undo/limitMib", undoLimitRangeMib, History::defaultLimitBytes >> 20U))
           << 20U;
}

void setUndoLimitBytes(std::size_t bytes) {
    settingsStore().setValue("undo/limitMib", static_cast<qulonglong>(bytes >> 20U));
}

std::optional<QKeySequence> shortcut(const QString& action) {
    const QString key = "shortcuts/" + action;
    return settingsStore().contains(key) ? std::optional(QKeySequence(settingsStore().value(key).toString()))
                                         : std::nullopt;
}

void setShortcut(const QString& action, const std::optional<QKeySequence>& keys) {
    if (keys) {
        settingsStore().setValue("shortcuts/" + action, keys->toString());
    } else {
        settingsStore().remove("shortcuts/" + action);
    }
}

} // namespace glacis::settings
