#include "editor/vehicle/ui/panels/MapBar.h"

#include "editor/vehicle/ui/panels/FiringFields.h"
#include "editor/vehicle/ui/panels/VehicleForm.h"

#include <QSlider>

namespace glacis {

MapBar::MapBar(VehicleWorkspace& workspace) {
    constexpr int sliderStepM = 10;
    setObjectName("mapBar");
    auto* firing = new FiringFields(FiringFields::Captions::Hidden,
                                    [&workspace](const Firing& chosen) { workspace.setFiring(chosen); });
    firing->setMinimumWidth(290);
    connectSetting(firing->rangeField(), workspace, workspace.tools.firing.rangeM);
    auto* range = new QSlider(Qt::Horizontal);
    range->setObjectName("rangeSlider");
    range->setToolTip("The range");
    range->setRange(0, 3000 / sliderStepM);
    range->setFocusPolicy(Qt::TabFocus);
    connect(range, &QSlider::valueChanged, this, [&workspace](int steps) {
        workspace.tools.firing.rangeM = steps * sliderStepM;
        workspace.invalidate();
    });
    auto* colouring = new Choice<MapColouring>([&workspace](MapColouring chosen) {
        if (chosen == MapColouring::Kill) {
            workspace.useRulesBehindArmour();
        }
        workspace.adjustView([=](VehicleSession& session) { session.view.mapColouring = chosen; });
    });
    colouring->setObjectName("colourBy");
    colouring->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(firing);
    row->addWidget(range, 1);
    row->addSpacing(8);
    row->addWidget(plainLabel("Colour by", colours::dimText));
    row->addWidget(colouring);
    hide();
    connect(&workspace, &VehicleWorkspace::panelsStale, this, [=, this, &workspace] {
        setVisible(workspace.showsMap());
        if (workspace.showsMap()) {
            const QSignalBlocker blocker(range);
            firing->setFiring(workspace.tools.firing);
            range->setValue(qRound(workspace.tools.firing.rangeM / sliderStepM));
            colouring->offer(entriesOfEnum<MapColouring>(), workspace.session()->view.mapColouring);
        }
    });
}

} // namespace glacis
