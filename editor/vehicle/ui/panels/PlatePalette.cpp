#include "editor/vehicle/ui/panels/PlatePalette.h"

#include "editor/vehicle/armour/MarkTools.h"
#include "editor/vehicle/rig/RigTools.h"
#include "editor/vehicle/ui/panels/InspectorForms.h"
#include "editor/vehicle/ui/panels/SharedMenus.h"
#include "editor/workspace/Form.h"
#include "sim/format/Catalogue.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace glacis {

PlatePalette::PlatePalette(VehicleWorkspace& workspace)
    : workspace_(workspace),
      list_(
          new HintedList(2, "No plates yet. Start from a preset, or add a plate and fill or brush it onto the model.")),
      remove_(new QToolButton), measures_(new ElidedLabel(Qt::AlignLeft)) {
    list_->setObjectName("plates");
    auto* add = new QToolButton;
    add->setObjectName("addPlate");
    add->setText("Add plate");
    add->setIcon(themeIcon("plus-lg"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(add, &QToolButton::clicked, this,
            [add, menu = makeAddMenu()] { menu->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    auto* preset = new QToolButton;
    preset->setObjectName("preset");
    preset->setText("Preset");
    preset->setToolTip("Mark the whole vehicle by facing, or only what is unmarked");
    preset->setIcon(themeIcon("magic"));
    preset->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(preset, &QToolButton::clicked, this, [this, preset] { popUpUnder(preset, workspace_, fillPresetMenu); });
    measures_->setContentsMargins(10, 3, 6, 4);
    setTextColour(measures_, colours::dimText);
    remove_->setIcon(themeIcon("trash3"));
    remove_->setToolTip("Delete the current plate. Its triangles become unmarked");

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 3, 4, 3);
    buttons->addWidget(add);
    buttons->addWidget(preset);
    buttons->addStretch();
    buttons->addWidget(remove_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(buttons);
    column->addWidget(list_);
    column->addWidget(measures_);

    const auto choose = [this](QTreeWidgetItem* item) {
        workspace_.adjustView([&](VehicleSession& session) {
            if (const std::size_t row = list_->rowOf(item); row < session.vehicle().plates.size()) {
                session.view.activePlate = session.vehicle().plates[row].id;
                session.view.selection = {.plate = session.view.activePlate};
            }
        });
    };
    connect(list_, &QTreeWidget::itemPressed, this, choose);
    connect(list_, &QTreeWidget::currentItemChanged, this, choose);
    connect(remove_, &QToolButton::clicked, this, [this] {
        workspace_.act([](VehicleSession& session) {
            session.view.selection = {.plate = session.view.activePlate};
            return deleteSelection(session);
        });
    });
    connect(&workspace, &VehicleWorkspace::panelsStale, this, &PlatePalette::refresh);
}

QMenu* PlatePalette::makeAddMenu() {
    auto* menu = new QMenu(this);
    for (const int thicknessMm : {5, 10, 20, 30, 45, 60, 80, 100, 120, 150, 200}) {
        menu->addAction(QString("%1 mm").arg(thicknessMm), this, [this, thicknessMm] {
            workspace_.act([=](VehicleSession& session) { return addActivePlate(session, thicknessMm); });
            // A new plate is usually applied next, so switch to a marking tool.
            if (!workspace_.tools.markShape() || workspace_.tools.tool == ToolKind::Erase) {
                workspace_.chooseTool(ToolKind::Fill);
            }
        });
    }
    return menu;
}

void PlatePalette::refresh() {
    const VehicleSession* session = workspace_.session();
    if (session == nullptr) {
        return;
    }
    const std::vector<Plate>& plates = session->vehicle().plates;
    const QSignalBlocker blocker(list_);
    list_->setRowCount(plates.size());
    for (std::size_t i = 0; i < plates.size(); ++i) {
        const Plate& plate = plates[i];
        QTreeWidgetItem* row = list_->row(i);
        row->setIcon(0, swatchIcon(ThicknessScale::colourOf(plate.thicknessMm)));
        row->setText(0, qt(plate.name + (plate.kind == PlateKind::Spaced ? " · spaced" : "") +
                           (plate.material == Plate{}.material ? "" : " · " + titleOf(plate.material))));
        const QString measured = qt(plate.name + ": " + describeAreaAndMass(*session, {&plate, 1}));
        row->setToolTip(0, plainToolTip(measured));
        if (plate.id == session->view.activePlate) {
            measures_->setText(measured);
        }
        row->setText(1, qt(formatNumber(plate.thicknessMm) + " mm"));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setForeground(1, toQColor(colours::dimText));
        if (plate.id == session->view.activePlate && !row->isSelected()) {
            list_->setCurrentItem(row);
        }
    }
    remove_->setEnabled(!plates.empty());
    measures_->setVisible(!plates.empty());
}

} // namespace glacis
