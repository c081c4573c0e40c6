#include "editor/edits/PartEdits.h"
#include "editor/ui/panels/Lists.h"

namespace glacis {
namespace {

constexpr int fixColumns = 2;

/// The fixes stand against the right edge.
const QuickFix* fixIn(const Problem& problem, int column) {
    const int index = column - 1 - fixColumns + static_cast<int>(problem.fixes.size());
    return column > 0 && index >= 0 ? &problem.fixes[static_cast<std::size_t>(index)] : nullptr;
}

} // namespace

ProblemList::ProblemList(Desk& desk, std::function<void(Question)> ask)
    : HintedList(1 + fixColumns, "No problems found."), desk_(desk), ask_(std::move(ask)) {
    setObjectName("problems");
    setSelectionMode(NoSelection);
    setMouseTracking(true);
    connect(&desk, &Desk::panelsStale, this, &ProblemList::refresh);
    connect(this, &QTreeWidget::itemEntered, this, [this](QTreeWidgetItem* item, int column) {
        viewport()->setCursor(fixIn(problems_[rowOf(item)], column) != nullptr ? Qt::PointingHandCursor
                                                                               : Qt::ArrowCursor);
    });
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        const Problem problem = problems_[rowOf(item)];
        if (const QuickFix* fix = fixIn(problem, column); fix == nullptr) {
            visit(problem);
        } else if (fix->question != Question::None) {
            ask_(fix->question);
        } else {
            desk_.editSlowly(fix->label, [apply = fix->apply](Vehicle& vehicle, Progress&) { return apply(vehicle); });
        }
    });
}

void ProblemList::visit(const Problem& problem) {
    if (const std::optional<LeakView>& leak = problem.leak) {
        desk_.act([&](Workbench& bench) {
            bench.view.showArmour();
            bench.view.showsLeaks = true;
            return bench.document.edit("Turn to the leak", [&](Vehicle& vehicle) {
                setPose(vehicle, leak->pose);
                return Result<>();
            });
        });
    }
    desk_.adjustView([&](Workbench& bench) {
        ViewState& view = bench.view;
        const bool isASpot = problem.leak || problem.kind == ProblemKind::DegenerateTriangles;
        view.selection = {
            .part = isASpot ? PartId{} : problem.part, .triangles = problem.triangles, .plate = problem.plate};
        view.spotM = isASpot && !problem.leak
                         ? problem.placeM.transformed(bench.posed().transformOf(problem.part).matrix())
                         : Bounds{};
        view.shot = problem.shot || isASpot ? problem.shot : view.shot;
        view.showsSuspension = view.showsSuspension || problem.kind == ProblemKind::LopsidedSuspension;
        Camera camera = bench.cameraOn(problem.placeM, problem.part);
        if (problem.leak) {
            camera.lookFrom(-problem.leak->inward);
            camera.distanceM *= 1.5;
        }
        desk_.flyTo(camera);
    });
}

void ProblemList::refresh() {
    const Workbench* bench = desk_.bench();
    problems_ = bench != nullptr ? findProblems({bench->vehicle(), bench->partMeasures(), bench->plateMeasures(),
                                                 desk_.findings.leaks(*bench).get()})
                                 : std::vector<Problem>();
    setRowCount(problems_.size());
    for (std::size_t i = 0; i < problems_.size(); ++i) {
        const Problem& problem = problems_[i];
        QTreeWidgetItem* item = row(i);
        item->setIcon(0, problem.severity == Severity::Error ? themeIcon("exclamation-octagon-fill", colours::error)
                                                             : themeIcon("exclamation-triangle-fill", colours::accent));
        item->setText(0, qt(problem.message));
        item->setToolTip(0, plainToolTip(item->text(0)));
        for (int column = 1; column <= fixColumns; ++column) {
            const QuickFix* fix = fixIn(problem, column);
            item->setText(column, fix != nullptr ? qt(fix->label) : QString());
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            item->setForeground(column, toQColor(colours::accent));
        }
    }
}

} // namespace glacis
