#include "editor/ui/panels/MapBar.h"

#include "editor/ui/panels/FiringFields.h"
#include "editor/ui/panels/Form.h"

#include <QSlider>

namespace glacis {

MapBar::MapBar(Desk& desk) {
    constexpr int sliderStepM = 10;
    setObjectName("mapBar");
    auto* firing = new FiringFields(FiringFields::Captions::Hidden, [&desk](const Firing& chosen) {
        desk.tools.firing = chosen;
        desk.touch();
    });
    firing->setMinimumWidth(290);
    connectSetting(firing->rangeField(), desk, desk.tools.firing.rangeM);
    auto* range = new QSlider(Qt::Horizontal);
    range->setObjectName("rangeSlider");
    range->setToolTip("The range");
    range->setRange(0, 3000 / sliderStepM);
    range->setFocusPolicy(Qt::TabFocus);
    connect(range, &QSlider::valueChanged, this, [&desk](int steps) {
        desk.tools.firing.rangeM = steps * sliderStepM;
        desk.touch();
    });
    auto* colouring = new Choice<MapColouring>(
        [&desk](MapColouring chosen) { desk.adjustView([=](Workbench& bench) { bench.view.mapColouring = chosen; }); });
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
    connect(&desk, &Desk::panelsStale, this, [=, this, &desk] {
        setVisible(desk.showsMap());
        if (desk.showsMap()) {
            const QSignalBlocker blocker(range);
            firing->setFiring(desk.tools.firing);
            range->setValue(qRound(desk.tools.firing.rangeM / sliderStepM));
            colouring->offer(entriesOfEnum<MapColouring>(), desk.bench()->view.mapColouring);
        }
    });
}

} // namespace glacis
