#include "editor/ui/panels/Lists.h"

namespace glacis {

HistoryList::HistoryList(Desk& desk) : HintedList(1, {}), desk_(desk) {
    setObjectName("history");
    connect(&desk, &Desk::panelsStale, this, &HistoryList::refresh);
    connect(this, &QTreeWidget::itemSelectionChanged, this,
            [this] { desk_.goToStep(rowOf(selectedItems().value(0))); });
}

void HistoryList::refresh() {
    if (!desk_.front()) {
        return;
    }
    const History& document = desk_.front()->history();
    const QSignalBlocker blocker(this);
    setRowCount(document.stepNames().size());
    for (std::size_t i = 0; i < document.stepNames().size(); ++i) {
        row(i)->setText(0, qt(document.stepNames()[i]));
        row(i)->setForeground(0,
                              toQColor(i <= document.currentStep() ? colours::text : withAlpha(colours::dimText, 150)));
    }
    if (QTreeWidgetItem* current = row(document.currentStep()); !current->isSelected()) {
        setCurrentItem(current);
    }
}

} // namespace glacis
