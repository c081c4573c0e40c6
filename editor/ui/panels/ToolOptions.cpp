#include "editor/ui/panels/ToolOptions.h"

#include "editor/tools/FireTools.h"
#include "editor/ui/panels/FiringFields.h"
#include "editor/ui/panels/Form.h"

#include "editor/tools/BoxTools.h"
#include "editor/ui/panels/SharedMenus.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

namespace glacis {
template <typename Enum>
void ToolOptions::addChoice(const QString& caption, Enum& setting, const Condition& applies) {
    auto* choice = new Choice<Enum>([this, &setting](Enum chosen) {
        setting = chosen;
        desk_.touch();
    });
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addOption(caption, choice, applies,
              [choice, &setting](const Workbench&) { choice->offer(entriesOfEnum<Enum>(), setting); });
}

ToolOptions::ToolOptions(Desk& desk, const QList<QAction*>& suspensionActions)
    : desk_(desk), row_(new QHBoxLayout(this)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumHeight(26);
    row_->setContentsMargins(6, 0, 0, 0);
    row_->setSpacing(12);
    QLabel* name = headingLabel({});
    addOption(
        {}, name, [](const ToolSettings&) { return true; },
        [this, name](const Workbench&) { name->setText(qt(toolOf(desk_.tools.tool).name)); });
    addChoice("By", desk.tools.selectBy, [](const ToolSettings& now) { return now.tool == ToolKind::Select; });
    addChoice("Takes", desk.tools.selectReach, &ToolSettings::selectsByOutline);
    addBoxOptions();
    addMarkOptions();
    addMirroring(desk.tools.markMirroring, [](const ToolSettings& now) { return now.markShape().has_value(); });
    const auto springs = [](const ToolSettings& now) { return now.tool == ToolKind::Suspension; };
    addMirroring(desk.tools.pointMirroring, springs);
    for (QAction* action : suspensionActions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName("option");
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        addOption({}, button, springs, [](const Workbench&) {});
    }
    addFireOptions();
    row_->addStretch();
}

void ToolOptions::addOption(const QString& caption, QWidget* field, const Condition& applies,
                            const std::function<void(const Workbench&)>& refresh) {
    auto* option = new QWidget;
    auto* pair = new QHBoxLayout(option);
    pair->setContentsMargins({});
    if (!caption.isEmpty()) {
        pair->addWidget(plainLabel(caption, colours::dimText));
        field->setObjectName(caption);
    }
    pair->addWidget(field);
    row_->addWidget(option);
    option->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&desk_, &Desk::panelsStale, this, [=, this] {
        option->setVisible(desk_.bench() != nullptr && applies(desk_.tools));
        if (!option->isHidden()) {
            refresh(*desk_.bench());
        }
    });
}

void ToolOptions::addMirroring(Mirroring& setting, const Condition& applies) {
    auto* box = new QCheckBox("Both sides");
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this, [this, &setting](bool mirrors) {
        setting = mirrors ? Mirroring::On : Mirroring::Off;
        desk_.touch();
    });
    addOption({}, box, applies, [box, &setting](const Workbench&) { box->setChecked(setting == Mirroring::On); });
}

void ToolOptions::addBoxOptions() {
    const auto hasHandles = [](const ToolSettings& now) {
        return now.tool == ToolKind::Move || now.tool == ToolKind::Rotate || now.tool == ToolKind::Resize;
    };
    const auto makeButton = [](const QString& text) {
        auto* button = new QToolButton;
        button->setObjectName("option");
        button->setText(text);
        return button;
    };
    QToolButton* add = makeButton("Add a box…");
    connect(add, &QToolButton::clicked, this, [this, add] { popUpUnder(add, desk_, fillAddBoxMenu); });
    addOption({}, add, hasHandles, [](const Workbench&) {});
    QToolButton* mirror = makeButton("Mirror the box");
    connect(mirror, &QToolButton::clicked, this, [this] { desk_.act(mirrorSelectedBox); });
    addOption({}, mirror, hasHandles,
              [mirror](const Workbench& bench) { mirror->setEnabled(static_cast<bool>(bench.view.selection.box)); });
}

void ToolOptions::addMarkOptions() {
    ToolSettings& tools = desk_.tools;
    auto* plate = new Choice<PlateId>([this](PlateId id) {
        desk_.adjustView([id](Workbench& bench) {
            bench.view.activePlate = id;
            bench.view.selection = {.plate = id};
        });
    });
    plate->setMinimumWidth(190);
    plate->setPlaceholderText("A new plate");
    addOption(
        "Plate", plate,
        [](const ToolSettings& now) {
            return (now.markShape() && now.tool != ToolKind::Erase) || now.tool == ToolKind::Pick;
        },
        [plate](const Workbench& bench) {
            Choice<PlateId>::Entries entries;
            for (const Plate& each : bench.vehicle().plates) {
                entries.emplace_back(each.id, qt(fmt::format("{} · {} mm", each.name, formatNumber(each.thicknessMm))));
            }
            plate->offer(entries, bench.view.activePlate);
        });

    addChoice("By", tools.eraserShape, [](const ToolSettings& now) { return now.tool == ToolKind::Erase; });

    auto* radius = new NumberField({"m", ToolSettings::brushRadiusRangeM, 0.01, 2});
    connectSetting(radius, desk_, tools.brushRadiusM);
    addOption(
        "Radius", radius, [](const ToolSettings& now) { return now.markShape() == MarkShape::Brush; },
        [radius, &tools](const Workbench&) { radius->setValue(tools.brushRadiusM); });

    auto* crease = new NumberField({"°", {0, 180}});
    connectSetting(crease, desk_, tools.creaseDeg);
    addOption(
        "Stop at creases over", crease, [](const ToolSettings& now) { return now.markShape() == MarkShape::Fill; },
        [crease, &tools](const Workbench&) { crease->setValue(tools.creaseDeg); });
}

void ToolOptions::addFireOptions() {
    auto* firing = new FiringFields(FiringFields::Captions::Shown, [this](const Firing& chosen) {
        desk_.tools.firing = chosen;
        desk_.touch();
    });
    connectSetting(firing->rangeField(), desk_, desk_.tools.firing.rangeM);
    addOption(
        {}, firing,
        [this](const ToolSettings& now) {
            return (now.tool == ToolKind::Fire || now.tool == ToolKind::Gun) && !desk_.showsMap();
        },
        [this, firing](const Workbench&) { firing->setFiring(desk_.tools.firing); });

    for (const bool isAzimuth : {true, false}) {
        auto* angle = new NumberField({"°", isAzimuth ? limits::angleDeg : Range{-89, 89}});
        angle->setFixedWidth(58);
        connectNumber(angle, desk_,
                      {.stepName = "Move gun", .set = [this, isAzimuth](Vehicle& vehicle, double angleDeg) {
                           const GunMarker marker = gunMarkerOf(*desk_.bench());
                           const GunMarker swung = isAzimuth ? marker.swungTo(angleDeg, marker.elevationDeg())
                                                             : marker.swungTo(marker.azimuthDeg(), angleDeg);
                           return aimCurrentShot(*desk_.bench(), swung.ray, desk_.tools.firing)(vehicle);
                       }});
        addOption(
            isAzimuth ? "Azimuth" : "Elevation", angle,
            [](const ToolSettings& now) { return now.tool == ToolKind::Gun; },
            [angle, isAzimuth](const Workbench& bench) {
                const GunMarker marker = gunMarkerOf(bench);
                angle->setValue(isAzimuth ? marker.azimuthDeg() : marker.elevationDeg());
            });
    }
}

} // namespace glacis
