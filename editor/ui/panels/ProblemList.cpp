#include "editor/ui/panels/Lists.h"

namespace glacis {

ProblemList::ProblemList(Desk& desk) : HintedList(2, "No problems found."), desk_(desk) {
    setObjectName("problems");
    setSelectionMode(NoSelection);
    connect(&desk, &Desk::panelsStale, this, &ProblemList::refresh);
    connect(this, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* item, int column) { follow(problems_[rowOf(item)], column == 1); });
}

void ProblemList::follow(const Problem& problem, bool fixes) {
    desk_.act([&](Workbench& bench) -> Result<> {
        if (fixes && problem.fix) {
            return bench.document.edit(problem.fix->label, problem.fix->apply);
        }
        bench.view.selection = {.part = problem.part, .plate = problem.plate};
        bench.view.shot = problem.shot ? problem.shot : bench.view.shot;
        return {};
    });
}

void ProblemList::refresh() {
    const Workbench* bench = desk_.bench();
    problems_ = bench != nullptr ? findProblems({bench->vehicle(), bench->partMeasures(), bench->plateMeasures()})
                                 : std::vector<Problem>();
    setRowCount(problems_.size());
    for (std::size_t i = 0; i < problems_.size(); ++i) {
        const Problem& problem = problems_[i];
        QTreeWidgetItem* item = row(i);
        item->setIcon(0, problem.severity == Severity::Error ? themeIcon("exclamation-octagon-fill", colours::error)
                                                             : themeIcon("exclamation-triangle-fill", colours::accent));
        item->setText(0, qt(problem.message));
        item->setToolTip(0, plainToolTip(item->text(0)));
        item->setText(1, problem.fix ? qt(problem.fix->label) : QString());
        item->setForeground(1, toQColor(colours::accent));
    }
}

} // namespace glacis
