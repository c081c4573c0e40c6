#include "editor/vehicle/ui/panels/ShotCard.h"

#include "editor/vehicle/shots/FireTools.h"
#include "editor/vehicle/shots/ShotEdits.h"
#include "editor/vehicle/ui/panels/VehicleForm.h"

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

QWidget* makeSideViewButton(VehicleWorkspace& workspace) {
    auto* sideView = new QToolButton;
    sideView->setObjectName("sideView");
    sideView->setText("Side view");
    sideView->setToolTip("Look across the shot, where its path and angle show");
    sideView->setIcon(themeIcon("eye"));
    sideView->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(sideView, &QToolButton::clicked, &workspace,
                     [&workspace] { workspace.adjustView(viewShotFromSide); });
    return sideView;
}

} // namespace

ShotCard::ShotCard(VehicleWorkspace& workspace)
    : ShotCard(workspace, new FiringFields(FiringFields::Captions::Hidden, [&workspace](const Firing& firing) {
                   workspace.act([&](VehicleSession& session) {
                       return session.document.edit("Change shot", [&](Vehicle& vehicle) {
                           return changeFiring(vehicle, session.view.shot, [&](Firing& old) { old = firing; });
                       });
                   });
               })) {}

ShotCard::ShotCard(VehicleWorkspace& workspace, FiringFields* firing)
    : ShotReport(makeSideViewButton(workspace), firing) {
    connectNumber(firing->rangeField(), workspace,
                  {.stepName = "Change range", .set = [&workspace](Vehicle& vehicle, double rangeM) {
                       return changeFiring(vehicle, workspace.session()->view.shot,
                                           [=](Firing& changed) { changed.rangeM = rangeM; });
                   }});
    connect(&replay(), &ReplayView::moved, this, [&workspace](double share) {
        if (VehicleSession* session = workspace.session()) {
            session->view.replay = share;
            if (session->view.shading == Shading::XRay) {
                workspace.documents.invalidateViewport();
            }
        }
    });
    connect(&replay(), &ReplayView::askedFor, this, [&workspace] { workspace.adjustView(viewShotThroughHull); });
    connect(&workspace, &VehicleWorkspace::panelsStale, this, [this, &workspace, firing] {
        const SavedShot* saved = workspace.session() != nullptr ? workspace.session()->currentShot() : nullptr;
        if (saved == nullptr) {
            showHint("Choose the Fire tool and click the vehicle. The shot is explained here.");
            return;
        }
        firing->setFiring(saved->firing);
        const Result<SolvedShot> shot = workspace.session()->solve(saved->ray, saved->firing);
        if (shot) {
            showShot(*shot);
            if (const std::pair now(workspace.session(), saved->id); std::exchange(shown_, now) != now) {
                replay().play();
            }
        } else {
            showFault(shot.error());
        }
    });
}

} // namespace glacis
