#include "editor/vehicle/ui/VehiclePreferences.h"

#include "editor/widgets/Labels.h"
#include "sim/format/Catalogue.h"

namespace glacis::settings {

namespace {

template <typename Definition>
void restoreReference(const QString& key, Reference<Definition>& reference) {
    reference = Catalogue<Definition>::find(settingsStore().value(key).toString().toStdString()).value_or(reference);
}

template <typename Definition>
QString referenceText(const Reference<Definition>& reference) {
    return reference.file.empty() ? qt(reference.builtIn) : pathText(reference.file);
}

} // namespace

void rememberView(const Path& file, const ViewState& view) {
    QSettings stored = settingsStore();
    stored.beginGroup(viewGroup(file));
    stored.setValue("shading", qt(nameOf(view.shading)));
    stored.setValue("colouring", qt(nameOf(view.mapColouring)));
    stored.setValue("boxes", view.showsBoxes);
    stored.setValue("suspension", view.showsSuspension);
}

void restoreView(const Path& file, ViewState& view) {
    const QString group = viewGroup(file) + '/';
    view.shading = storedChoice<Shading>(group + "shading").value_or(view.shading);
    view.mapColouring = storedChoice<MapColouring>(group + "colouring").value_or(view.mapColouring);
    view.showsBoxes = settingsStore().value(group + "boxes", view.showsBoxes).toBool();
    view.showsSuspension = settingsStore().value(group + "suspension", view.showsSuspension).toBool();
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

} // namespace glacis::settings
