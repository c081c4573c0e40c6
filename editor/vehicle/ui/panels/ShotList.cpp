#include "editor/vehicle/shots/FireTools.h"
#include "editor/vehicle/ui/panels/Lists.h"
#include "sim/ballistics/Explanation.h"

namespace glacis {

ShotList::ShotList(VehicleWorkspace& workspace)
    : HintedList(5, "No shots yet. Choose the Fire tool and click the vehicle."), workspace_(workspace) {
    setObjectName("shots");
    stretchColumn(1);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&workspace, &VehicleWorkspace::panelsStale, this, &ShotList::refresh);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        workspace_.adjustView([this](VehicleSession& session) {
            const std::size_t index = rowOf(selectedItems().value(0));
            session.view.shot = index < session.vehicle().shots.size() ? session.vehicle().shots[index].id : ShotId{};
        });
    });
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this] { workspace_.adjustView(viewShotFromSide); });
}

void ShotList::refresh() {
    const VehicleSession* session = workspace_.session();
    if (session == nullptr) {
        return;
    }
    const std::vector<SavedShot>& shots = session->vehicle().shots;
    const QSignalBlocker blocker(this);
    const bool stale = shownVehicle_.lock() != workspace_.current() || shownRevision_ != session->revision();
    shownVehicle_ = workspace_.current();
    shownRevision_ = session->revision();
    setRowCount(shots.size());
    for (std::size_t i = 0; stale && i < shots.size(); ++i) {
        const Firing& firing = shots[i].firing;
        const Result<SolvedShot> shot = session->solve(shots[i].ray, firing);
        QTreeWidgetItem* item = row(i);
        item->setText(0, QString::number(i + 1));
        item->setIcon(0, swatchIcon(colours::of(shot ? shot->result.outcome : Outcome::Miss)));
        item->setText(1,
                      qt(shot ? verdictOf(shot->result) + (shot->result.leak ? " (leak)" : "") : shot.error().message));
        item->setToolTip(1, plainToolTip(item->text(1)));
        item->setText(2, qt(titleOf(firing.shell)));
        item->setText(3, qt(titleOf(firing.rules)));
        item->setText(4, qt(formatNumber(firing.rangeM) + " m"));
        for (int column = 2; column < columnCount(); ++column) {
            item->setForeground(column, toQColor(colours::dimText));
        }
    }
    const SavedShot* current = session->currentShot();
    QTreeWidgetItem* lit = current != nullptr ? row(static_cast<std::size_t>(current - shots.data())) : nullptr;
    if (lit != selectedItems().value(0)) {
        clearSelection();
        setCurrentItem(lit);
    }
}

} // namespace glacis
