#include "editor/ui/panels/ShotCard.h"

#include "editor/edits/ShotEdits.h"
#include "editor/tools/FireTools.h"
#include "editor/ui/panels/Form.h"

#include <QToolButton>

namespace glacis {
namespace {

Result<> changeFiring(Vehicle& vehicle, ShotId id, const std::function<void(Firing&)>& change) {
    if (const SavedShot* current = findById(vehicle.shots, id)) {
        SavedShot shot = *current;
        change(shot.firing);
        putShot(vehicle, shot);
    }
    return {};
}

QWidget* makeSideViewButton(Desk& desk) {
    auto* sideView = new QToolButton;
    sideView->setObjectName("sideView");
    sideView->setText("Side view");
    sideView->setToolTip("Look across the shot, where its path and angle show");
    sideView->setIcon(themeIcon("eye"));
    sideView->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(sideView, &QToolButton::clicked, &desk, [&desk] { desk.adjustView(viewShotFromSide); });
    return sideView;
}

} // namespace

ShotCard::ShotCard(Desk& desk)
    : ShotCard(desk, new FiringFields(FiringFields::Captions::Hidden, [&desk](const Firing& firing) {
                   desk.act([&](Workbench& bench) {
                       return bench.document.edit("Change shot", [&](Vehicle& vehicle) {
                           return changeFiring(vehicle, bench.view.shot, [&](Firing& old) { old = firing; });
                       });
                   });
               })) {}

ShotCard::ShotCard(Desk& desk, FiringFields* firing) : ShotReport(makeSideViewButton(desk), firing) {
    connectNumber(firing->rangeField(), desk,
                  {.stepName = "Change range", .set = [&desk](Vehicle& vehicle, double rangeM) {
                       return changeFiring(vehicle, desk.bench()->view.shot,
                                           [=](Firing& changed) { changed.rangeM = rangeM; });
                   }});
    connect(&desk, &Desk::panelsStale, this, [this, &desk, firing] {
        const SavedShot* saved = desk.bench() != nullptr ? desk.bench()->currentShot() : nullptr;
        if (saved == nullptr) {
            showHint("Choose the Fire tool and click the vehicle. The shot is explained here.");
            return;
        }
        firing->setFiring(saved->firing);
        const Result<SolvedShot> shot = desk.bench()->solve(saved->ray, saved->firing);
        if (shot) {
            showShot(*shot);
        } else {
            showFault(shot.error());
        }
    });
}

} // namespace glacis
