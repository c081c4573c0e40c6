#include "editor/ui/panels/Lists.h"

namespace glacis {

HistoryList::HistoryList(Desk& desk) : HintedList(1, {}), desk_(desk) {
    setObjectName("history");
    connect(&desk, &Desk::panelsStale, this, &HistoryList::refresh);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        desk_.act([this](Workbench& bench) {
            bench.document.goToStep(rowOf(selectedItems().value(0)));
            return Result<>();
        });
    });
}

void HistoryList::refresh() {
    if (desk_.bench() == nullptr) {
        return;
    }
    const Document& document = desk_.bench()->document;
    const QSignalBlocker blocker(this);
    setRowCount(document.steps().size());
    for (std::size_t i = 0; i < document.steps().size(); ++i) {
        row(i)->setText(0, qt(document.steps()[i].name));
        row(i)->setForeground(0,
                              toQColor(i <= document.currentStep() ? colours::text : withAlpha(colours::dimText, 150)));
    }
    if (QTreeWidgetItem* current = row(document.currentStep()); !current->isSelected()) {
        setCurrentItem(current);
    }
}

} // namespace glacis
