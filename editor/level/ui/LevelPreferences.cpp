#include "editor/level/ui/LevelPreferences.h"

namespace glacis::settings {

void rememberView(const Path& file, const LevelView& view) {
    QSettings stored = settingsStore();
    stored.beginGroup(viewGroup(file));
    stored.setValue("grid", view.showsGrid);
    stored.setValue("contours", view.showsContours);
    stored.setValue("minimap", view.showsMinimap);
    stored.setValue("hidden", static_cast<uint>(view.hidden.bits.to_ulong()));
    stored.setValue("locked", static_cast<uint>(view.locked.bits.to_ulong()));
}

void restoreView(const Path& file, LevelView& view) {
    const QString group = viewGroup(file) + '/';
    view.showsGrid = settingsStore().value(group + "grid", view.showsGrid).toBool();
    view.showsContours = settingsStore().value(group + "contours", view.showsContours).toBool();
    view.showsMinimap = settingsStore().value(group + "minimap", view.showsMinimap).toBool();
    view.hidden.bits = settingsStore().value(group + "hidden").toUInt();
    view.locked.bits = settingsStore().value(group + "locked").toUInt();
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

} // namespace glacis::settings
