#include "editor/tools/FireTools.h"
#include "editor/ui/panels/Lists.h"
#include "sim/ballistics/Explanation.h"

namespace glacis {

ShotList::ShotList(Desk& desk)
    : HintedList(5, "No shots yet. Choose the Fire tool and click the vehicle."), desk_(desk) {
    setObjectName("shots");
    stretchColumn(1);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&desk, &Desk::panelsStale, this, &ShotList::refresh);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        desk_.adjustView([this](Workbench& bench) {
            const std::size_t index = rowOf(selectedItems().value(0));
            bench.view.shot = index < bench.vehicle().shots.size() ? bench.vehicle().shots[index].id : ShotId{};
        });
    });
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this] { desk_.adjustView(viewShotFromSide); });
}

void ShotList::refresh() {
    const Workbench* bench = desk_.bench();
    if (bench == nullptr) {
        return;
    }
    const std::vector<SavedShot>& shots = bench->vehicle().shots;
    const QSignalBlocker blocker(this);
    const bool stale = shownVehicle_.lock() != desk_.current() || shownRevision_ != bench->revision();
    shownVehicle_ = desk_.current();
    shownRevision_ = bench->revision();
    setRowCount(shots.size());
    for (std::size_t i = 0; stale && i < shots.size(); ++i) {
        const Firing& firing = shots[i].firing;
        const Result<SolvedShot> shot = bench->solve(shots[i].ray, firing);
        QTreeWidgetItem* item = row(i);
        item->setText(0, QString::number(i + 1));
        item->setIcon(0, swatchIcon(colours::of(shot ? shot->result.outcome : Outcome::Miss)));
        item->setText(1,
                      qt(shot ? verdictOf(shot->result) + (shot->result.leak ? " (leak)" : "") : shot.error().message));
        item->setToolTip(1, plainToolTip(item->text(1)));
        item->setText(2, qt(firing.shell.label()));
        item->setText(3, qt(firing.rules.label()));
        item->setText(4, qt(formatNumber(firing.rangeM) + " m"));
        for (int column = 2; column < columnCount(); ++column) {
            item->setForeground(column, toQColor(colours::dimText));
        }
    }
    const SavedShot* current = bench->currentShot();
    QTreeWidgetItem* lit = current != nullptr ? row(static_cast<std::size_t>(current - shots.data())) : nullptr;
    if (lit != selectedItems().value(0)) {
        clearSelection();
        setCurrentItem(lit);
    }
}

} // namespace glacis
