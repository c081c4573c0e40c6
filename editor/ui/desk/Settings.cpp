#include "editor/ui/desk/Settings.h"

#include "editor/ui/kit/Labels.h"
#include "editor/ui/kit/OwnDefinitions.h"
#include "sim/format/Catalogue.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace glacis::settings {
namespace {

constexpr std::size_t mostRecentFiles = 10;

QString viewGroup(const Path& file) {
    return "views/" + QCryptographicHash::hash(file.c_str(), QCryptographicHash::Sha1).toHex().left(16);
}

/// The file can be edited by hand, so nothing in it is trusted.
double storedNumber(const QString& key, Range range, double fallback) {
    const double value = parseNumber(settingsStore().value(key).toString().toStdString()).value_or(fallback);
    return range.contains(value) ? value : fallback;
}

template <typename Enum>
std::optional<Enum> storedChoice(const QString& key) {
    const Result<Enum> value = parseEnum<Enum>(settingsStore().value(key).toString().toStdString());
    return value ? std::optional(*value) : std::nullopt;
}

template <typename Definition>
void restoreReference(const QString& key, Reference<Definition>& reference) {
    reference = Catalogue<Definition>::find(settingsStore().value(key).toString().toStdString()).value_or(reference);
}

template <typename Definition>
QString referenceText(const Reference<Definition>& reference) {
    return reference.file.empty() ? qt(reference.builtIn) : pathText(reference.file);
}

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

void rememberView(const Path& file, const ViewState& view) {
    QSettings stored = settingsStore();
    stored.beginGroup(viewGroup(file));
    stored.setValue("shading", qt(nameOf(view.shading)));
    stored.setValue("colouring", qt(nameOf(view.mapColouring)));
    stored.setValue("boxes", view.showsBoxes);
    stored.setValue("suspension", view.showsSuspension);
}

void rememberView(const Path& file, const LevelView& view) {
    QSettings stored = settingsStore();
    stored.beginGroup(viewGroup(file));
    stored.setValue("grid", view.showsGrid);
    stored.setValue("contours", view.showsContours);
    stored.setValue("minimap", view.showsMinimap);
    stored.setValue("hidden", static_cast<uint>(view.hidden.bits.to_ulong()));
    stored.setValue("locked", static_cast<uint>(view.locked.bits.to_ulong()));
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
    // The file may have been replaced by another.
    camera = glm::distance(kept.target, camera.target) + kept.distanceM > camera.distanceM * 20 ? camera : kept;
}

void restoreView(const Path& file, ViewState& view) {
    const QString group = viewGroup(file) + '/';
    view.shading = storedChoice<Shading>(group + "shading").value_or(view.shading);
    view.mapColouring = storedChoice<MapColouring>(group + "colouring").value_or(view.mapColouring);
    view.showsBoxes = settingsStore().value(group + "boxes", view.showsBoxes).toBool();
    view.showsSuspension = settingsStore().value(group + "suspension", view.showsSuspension).toBool();
}

void restoreView(const Path& file, LevelView& view) {
    const QString group = viewGroup(file) + '/';
    view.showsGrid = settingsStore().value(group + "grid", view.showsGrid).toBool();
    view.showsContours = settingsStore().value(group + "contours", view.showsContours).toBool();
    view.showsMinimap = settingsStore().value(group + "minimap", view.showsMinimap).toBool();
    view.hidden.bits = settingsStore().value(group + "hidden").toUInt();
    view.locked.bits = settingsStore().value(group + "locked").toUInt();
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

ToolSettings tools() {
    ToolSettings tools;
    tools.selectReach = storedChoice<SelectReach>("tools/selectReach").value_or(tools.selectReach);
    tools.eraserShape = storedChoice<MarkShape>("tools/eraser").value_or(tools.eraserShape);
    tools.brushRadiusM = storedNumber("tools/brushRadius", ToolSettings::brushRadiusRangeM, tools.brushRadiusM);
    tools.creaseDeg = storedNumber("tools/crease", {0, 180}, tools.creaseDeg);
    tools.firing.rangeM = storedNumber("tools/range", limits::rangeM, tools.firing.rangeM);
    tools.markMirroring = settingsStore().value("tools/mirrorMarks", false).toBool() ? Mirroring::On : Mirroring::Off;
    tools.pointMirroring = settingsStore().value("tools/mirrorPoints", true).toBool() ? Mirroring::On : Mirroring::Off;
    restoreReference("tools/shell", tools.firing.shell);
    restoreReference("tools/rules", tools.firing.rules);
    return tools;
}

void setTools(const ToolSettings& tools) {
    QSettings stored = settingsStore();
    stored.setValue("tools/selectReach", qt(nameOf(tools.selectReach)));
    stored.setValue("tools/eraser", qt(nameOf(tools.eraserShape)));
    stored.setValue("tools/brushRadius", tools.brushRadiusM);
    stored.setValue("tools/crease", tools.creaseDeg);
    stored.setValue("tools/mirrorMarks", tools.markMirroring == Mirroring::On);
    stored.setValue("tools/mirrorPoints", tools.pointMirroring == Mirroring::On);
    stored.setValue("tools/range", tools.firing.rangeM);
    stored.setValue("tools/shell", referenceText(tools.firing.shell));
    stored.setValue("tools/rules", referenceText(tools.firing.rules));
}

LevelToolSettings levelTools() {
    LevelToolSettings tools;
    tools.brush.radiusM = storedNumber("levelTools/radius", LevelToolSettings::radiusRangeM, tools.brush.radiusM);
    tools.brush.strength = storedNumber("levelTools/strength", limits::fraction, tools.brush.strength);
    tools.brush.falloff = storedNumber("levelTools/falloff", limits::fraction, tools.brush.falloff);
    tools.perHectare = storedNumber("levelTools/density", LevelToolSettings::densityRange, tools.perHectare);
    tools.spacingM = storedNumber("levelTools/spacing", Scattering::spacingRangeM, tools.spacingM);
    tools.maxSlopeDeg = storedNumber("levelTools/slope", {0, 90}, tools.maxSlopeDeg);
    return tools;
}

void setLevelTools(const LevelToolSettings& tools) {
    QSettings stored = settingsStore();
    stored.setValue("levelTools/radius", tools.brush.radiusM);
    stored.setValue("levelTools/strength", tools.brush.strength);
    stored.setValue("levelTools/falloff", tools.brush.falloff);
    stored.setValue("levelTools/density", tools.perHectare);
    stored.setValue("levelTools/spacing", tools.spacingM);
    stored.setValue("levelTools/slope", tools.maxSlopeDeg);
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
