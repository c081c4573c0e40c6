#include "editor/workspace/HistoryList.h"

namespace glacis {

HistoryList::HistoryList(DocumentManager& documents) : HintedList(1, {}), documents_(documents) {
    setObjectName("history");
    connect(&documents, &DocumentManager::panelsStale, this, &HistoryList::refresh);
    connect(this, &QTreeWidget::itemSelectionChanged, this,
            [this] { documents_.goToStep(rowOf(selectedItems().value(0))); });
}

void HistoryList::refresh() {
    if (!documents_.front()) {
        return;
    }
    const History& document = documents_.front()->history();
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
