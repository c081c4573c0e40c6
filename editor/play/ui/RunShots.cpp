#include "editor/play/PlayScene.h"
#include "editor/play/ui/PlayPanels.h"
#include "sim/ballistics/Explanation.h"
#include "sim/format/Csv.h"

#include <QHeaderView>

namespace glacis {
namespace {

std::string impactAngleText(const FiredShot& shot) {
    const Layer* layer = shot.impact() != nullptr ? decidingLayer(shot.impact()->shot) : nullptr;
    return layer != nullptr ? formatNumber(layer->angleDeg) : "";
}

} // namespace

RunShotList::RunShotList(PlayWorkspace& workspace)
    : HintedList(7, "Each shot gets a row here. A click on it goes back to the hit.") {
    setObjectName("runShots");
    setHeaderLabels({"Time", "Shooter", "Shell", "Hit", "Range", "Angle", "Verdict"});
    setHeaderHidden(false);
    setFocusPolicy(Qt::NoFocus);
    setStyleSheet("QTreeView::item { padding-left: 3px; }");
    stretchColumn(6);
    header()->setMinimumSectionSize(76);
    connect(this, &QTreeWidget::itemPressed, this, [this, &workspace](QTreeWidgetItem* item) {
        workspace.adjustView(
            [&](PlaySession& session) { session.showShot(session.world().shots().first() + rowOf(item)); });
    });
    connect(&workspace, &PlayWorkspace::panelsStale, this, [this, &workspace] {
        const World& world = workspace.session()->world();
        const bool grows = std::cmp_less(topLevelItemCount(), world.shots().kept().size());
        setRowCount(world.shots().kept().size());
        for (std::size_t i = 0; const FiredShot& shot : world.shots().kept()) {
            const std::array cells{fmt::format("{:.1f} s", shot.firedAtS),
                                   world.tanks()[shot.shooter].name(),
                                   shot.shell.name,
                                   shot.impact() != nullptr ? world.tanks()[shot.hit()->victim].name()
                                                            : world.nameOfHit(shot),
                                   fmt::format("{:.0f} m", shot.rangeM()),
                                   shot.impact() != nullptr ? impactAngleText(shot) + "°" : "",
                                   describeShot(shot) + (describeHarm(shot).empty() ? "" : ". " + describeHarm(shot))};
            for (int column = 0; const std::string& cell : cells) {
                row(i)->setText(column++, qt(cell));
            }
            row(i)->setForeground(6, toQColor(isTaken(*workspace.session(), shot) ? colours::taken
                                              : shot.impact() != nullptr          ? colours::of(shot.outcome())
                                                                                  : colours::dimText));
            row(i)->setSelected(workspace.session()->view.shot == world.shots().first() + i);
            ++i;
        }
        if (grows) {
            scrollToBottom();
        }
    });
}

RunShotCard::RunShotCard(PlayWorkspace& workspace) : ShotReport({}, {}) {
    connect(&workspace, &PlayWorkspace::panelsStale, this, [this, &workspace] {
        const std::optional<std::size_t> number = workspace.session()->shownShot();
        const FiredShot* shot = number ? &workspace.session()->world().shots().at(*number) : nullptr;
        if (shot != nullptr && shot->impact() != nullptr) {
            showShot(workspace.session()->solvedHit(*number),
                     shot->impact()->shot.aftermath ? "" : describeHarm(*shot));
        } else {
            showHint(shot != nullptr ? qt(fmt::format("{} at {:.0f} m. {}", describeShot(*shot), shot->rangeM(),
                                                      describeHarm(*shot)))
                                     : "Fire at a vehicle. The shot is explained here.");
        }
    });
}

std::string shotsAsCsv(const World& world) {
    std::string csv = "time_s,shooter,shell,hit,range_m,angle_deg,outcome,damage,x,y,z,verdict\n";
    for (const FiredShot& shot : world.shots().kept()) {
        csv += fmt::format("{:.3f},{},{},{},{:.1f},{},{},{},{:.2f},{:.2f},{:.2f},{}\n", shot.firedAtS,
                           csvText(world.tanks()[shot.shooter].plan.name), csvText(shot.shell.name),
                           csvText(world.nameOfHit(shot)), shot.rangeM(), impactAngleText(shot), nameOf(shot.outcome()),
                           formatNumber(shot.impact() != nullptr ? shot.impact()->shot.damage : 0), shot.pointM().x,
                           shot.pointM().y, shot.pointM().z, csvText(describeShot(shot)));
    }
    return csv;
}

} // namespace glacis
