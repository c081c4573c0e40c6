#include "editor/vehicle/ui/panels/ToolOptions.h"

#include "editor/vehicle/boxes/BoxTools.h"
#include "editor/vehicle/shots/FireTools.h"
#include "editor/vehicle/ui/panels/FiringFields.h"
#include "editor/vehicle/ui/panels/SharedMenus.h"
#include "editor/vehicle/ui/panels/VehicleForm.h"

#include <QCheckBox>
#include <QToolButton>

namespace glacis {

ToolOptions::ToolOptions(VehicleWorkspace& workspace, const QList<QAction*>& suspensionActions)
    : OptionRow(workspace), workspace_(workspace) {
    ToolSettings& tools = workspace.tools;
    QLabel* name = headingLabel({});
    addOption({}, name, [] { return true; }, [name, &tools] { name->setText(qt(toolOf(tools.tool).name)); });
    addEnum("By", tools.selectBy, with({ToolKind::Select}));
    addEnum("Takes", tools.selectReach, [&tools] { return tools.selectsByOutline(); });
    addBoxOptions();
    addMarkOptions();
    addMirroring(tools.markMirroring, [&tools] { return tools.markShape() || tools.tool == ToolKind::Thickness; });
    addMirroring(tools.pointMirroring, with({ToolKind::Suspension}));
    addButtons(suspensionActions, with({ToolKind::Suspension}));
    addFireOptions();
}

OptionRow::Condition ToolOptions::with(const std::vector<ToolKind>& kinds) const {
    return [this, kinds] { return std::ranges::count(kinds, workspace_.tools.tool) > 0; };
}

void ToolOptions::addMirroring(Mirroring& setting, const Condition& applies) {
    auto* box = new QCheckBox("Both sides");
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this, [this, &setting](bool mirrors) {
        setting = mirrors ? Mirroring::On : Mirroring::Off;
        workspace_.invalidate();
    });
    addOption({}, box, applies, [box, &setting] { box->setChecked(setting == Mirroring::On); });
}

void ToolOptions::addBoxOptions() {
    const Condition hasHandles = with({ToolKind::Move, ToolKind::Rotate, ToolKind::Resize});
    const auto makeButton = [](const QString& text) {
        auto* button = new QToolButton;
        button->setObjectName("option");
        button->setText(text);
        return button;
    };
    QToolButton* interior = makeButton("Lay out the interior");
    connect(interior, &QToolButton::clicked, this, [this] { workspace_.layOutInterior(); });
    addOption({}, interior, hasHandles);
    QToolButton* add = makeButton("Add a box…");
    connect(add, &QToolButton::clicked, this, [this, add] { popUpUnder(add, workspace_, fillAddBoxMenu); });
    addOption({}, add, hasHandles);
    QToolButton* mirror = makeButton("Mirror the box");
    connect(mirror, &QToolButton::clicked, this, [this] { workspace_.act(mirrorSelectedBox); });
    addOption({}, mirror, hasHandles,
              [this, mirror] { mirror->setEnabled(static_cast<bool>(workspace_.session()->view.selection.box)); });
}

void ToolOptions::addMarkOptions() {
    ToolSettings& tools = workspace_.tools;
    auto* plate = new Choice<PlateId>([this](PlateId id) {
        workspace_.adjustView([id](VehicleSession& session) {
            session.view.activePlate = id;
            session.view.selection = {.plate = id};
        });
    });
    plate->setMinimumWidth(190);
    plate->setPlaceholderText("A new plate");
    addOption(
        "Plate", plate, with({ToolKind::Triangle, ToolKind::Brush, ToolKind::Fill, ToolKind::Pick}), [this, plate] {
            Choice<PlateId>::Entries entries;
            for (const Plate& each : workspace_.session()->vehicle().plates) {
                entries.emplace_back(each.id, qt(fmt::format("{} · {} mm", each.name, formatNumber(each.thicknessMm))));
            }
            plate->offer(entries, workspace_.session()->view.activePlate);
        });
    addEnum("By", tools.eraserShape, with({ToolKind::Erase}));
    addEnum("By", tools.thicknessWay, with({ToolKind::Thickness}));
    addNumbers("Thickness", {"mm", limits::plateMm}, {&tools.thicknessMm}, with({ToolKind::Thickness}));
    addNumbers("Radius", {"m", ToolSettings::brushRadiusRangeM, 0.01, 2}, {&tools.brushRadiusM},
               [&tools] { return tools.markShape() == MarkShape::Brush || tools.paintsThickness(); });
    addFlag("Keep to one part", tools.keepsToPart,
            [&tools] { return tools.markShape() && tools.markShape() != MarkShape::Fill; });
    addNumbers("Stop at creases over", {"°", {0, 180}}, {&tools.creaseDeg},
               [&tools] { return tools.markShape() == MarkShape::Fill; });
}

void ToolOptions::addFireOptions() {
    auto* firing =
        new FiringFields(FiringFields::Captions::Shown, [this](const Firing& chosen) { workspace_.setFiring(chosen); });
    connectSetting(firing->rangeField(), workspace_, workspace_.tools.firing.rangeM);
    addOption(
        {}, firing, [this, fires = with({ToolKind::Fire, ToolKind::Gun})] { return fires() && !workspace_.showsMap(); },
        [this, firing] { firing->setFiring(workspace_.tools.firing); });

    for (const bool isAzimuth : {true, false}) {
        auto* angle = new NumberField({"°", isAzimuth ? limits::angleDeg : Range{-89, 89}});
        angle->setFixedWidth(58);
        connectNumber(angle, workspace_,
                      {.stepName = "Move gun", .set = [this, isAzimuth](Vehicle& vehicle, double angleDeg) {
                           const GunMarker marker = gunMarkerOf(*workspace_.session());
                           const GunMarker swung = isAzimuth ? marker.swungTo(angleDeg, marker.elevationDeg())
                                                             : marker.swungTo(marker.azimuthDeg(), angleDeg);
                           return aimCurrentShot(*workspace_.session(), swung.ray, workspace_.tools.firing)(vehicle);
                       }});
        addOption(isAzimuth ? "Azimuth" : "Elevation", angle, with({ToolKind::Gun}), [this, angle, isAzimuth] {
            const GunMarker marker = gunMarkerOf(*workspace_.session());
            angle->setValue(isAzimuth ? marker.azimuthDeg() : marker.elevationDeg());
        });
    }
}

} // namespace glacis
