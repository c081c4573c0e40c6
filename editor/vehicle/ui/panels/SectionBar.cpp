#include "editor/vehicle/ui/panels/SectionBar.h"

#include "editor/widgets/Choices.h"

#include <QBoxLayout>
#include <QSlider>

namespace glacis {

SectionBar::SectionBar(VehicleWorkspace& workspace) {
    constexpr int steps = 1000;
    setObjectName("mapBar");
    auto* way = new Choice<SectionWay>([&workspace](SectionWay chosen) {
        workspace.adjustView([chosen](VehicleSession& session) { session.view.sectionWay = chosen; });
    });
    way->setObjectName("sectionWay");
    way->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* place = new QSlider(Qt::Horizontal);
    place->setObjectName("sectionSlider");
    place->setRange(0, steps);
    place->setPageStep(steps / 20);
    place->setFocusPolicy(Qt::TabFocus);
    connect(place, &QSlider::valueChanged, this, [&workspace](int step) {
        workspace.adjustView(
            [step](VehicleSession& session) { session.view.sectionShare = static_cast<double>(step) / steps; });
    });
    QLabel* where = plainLabel();
    where->setMinimumWidth(76);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(plainLabel("Section", colours::dimText));
    row->addWidget(way);
    row->addWidget(place, 1);
    row->addWidget(where);
    hide();
    connect(&workspace, &VehicleWorkspace::panelsStale, this, [=, this, &workspace] {
        const std::optional<CutPlane> cut = workspace.isInFront() ? workspace.session()->cutPlane() : std::nullopt;
        setVisible(cut.has_value());
        if (cut) {
            const ViewState& view = workspace.session()->view;
            const auto axis = static_cast<int>(view.sectionWay);
            const QSignalBlocker blocker(place);
            way->offer(entriesOfEnum<SectionWay>(), view.sectionWay);
            place->setValue(qRound(view.sectionShare * steps));
            where->setText(
                qt(fmt::format("{} = {} m", "xyz"[axis], formatNumber(cut->offsetM * cut->normal[axis], 2))));
        }
    });
}

} // namespace glacis
