#include "editor/vehicle/ui/panels/SpecsPanel.h"

#include "editor/vehicle/boxes/FittingOverlay.h"
#include "editor/vehicle/rig/ShapeEdits.h"
#include "editor/vehicle/rig/SpecEdits.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"

namespace glacis {
namespace {

Form::Command editing(const QString& text, const std::string& stepName, const Edit& edit) {
    return {text, [=](VehicleSession& session) { return session.document.edit(stepName, edit); }};
}

const Binding<Specs> specsBinding{"specs", &Vehicle::specs, [](Vehicle& vehicle, const Specs& specs) {
                                      vehicle.specs = specs;
                                      return Result<>();
                                  }};
const Binding<Weapon> weaponBinding{"weapon", [](const Vehicle& vehicle) { return vehicle.specs.mainWeapon(); },
                                    [](Vehicle& vehicle, const Weapon& weapon) {
                                        vehicle.specs.mainWeapon() = weapon;
                                        return Result<>();
                                    }};

Binding<double> bindGunLimit(double Joint::* limit) {
    const auto joint = [](const Vehicle& vehicle) {
        return mainGun(vehicle) != nullptr ? mainGun(vehicle)->joint : Joint{};
    };
    return {"Change gun limits", [=](const Vehicle& vehicle) { return joint(vehicle).*limit; },
            [=](Vehicle& vehicle, double valueDeg) {
                Joint changed = joint(vehicle);
                changed.*limit = valueDeg;
                return setGunLimits(vehicle, changed.minDeg, changed.maxDeg);
            }};
}

void addShells(Form& form) {
    for (std::size_t slot = 0; slot < Weapon::mostShells; ++slot) {
        const auto put = [&form, slot](const std::optional<Reference<Shell>>& shell) {
            form.edit("Change shells", [&](Vehicle& vehicle) { return setShell(vehicle, slot, shell); });
        };
        auto* choice = new DefinitionChoice<Shell>(put, [put] { put(std::nullopt); });
        form.addControl(QString("Shell %1").arg(slot + 1), choice, [choice, slot](const VehicleSession& session) {
            const std::vector<Reference<Shell>>& shells = session.vehicle().specs.mainWeapon().shells;
            choice->setCurrent(slot < shells.size() ? std::optional(shells[slot]) : std::nullopt);
            choice->setEnabled(slot <= shells.size());
        });
    }
}

void addBalance(Form& form, const VehicleWorkspace& workspace) {
    form.addHeading("Centre of mass");
    form.addVector(
        "At", positionFormat,
        {"Move centre of mass",
         [&workspace](const Vehicle& vehicle) { return centreOfMass(vehicle, workspace.session()->partMeasures()); },
         [](Vehicle& vehicle, const Vec3& centreM) {
             vehicle.specs.centreOfMassM = centreM;
             return Result<>();
         }});
    form.addReadout("Rests", describeStance);
    const auto followShape = [](Vehicle& vehicle) {
        vehicle.specs.centreOfMassM.reset();
        return Result<>();
    };
    form.addButtons({editing("From the shape", "Reset centre of mass", followShape),
                     editing("Over the wheels", "Balance", balanceOnSuspension)});
}

void addHullLength(Form& form, VehicleWorkspace& workspace) {
    auto* length = new NumberField({"m", {0.01, 10'000}, 0.05, 2});
    length->setToolTip("Scale to hull length: the model, with its marks, boxes and points");
    QObject::connect(length, &NumberField::entered, &workspace, [&workspace](double lengthM) {
        workspace.editInBackground("Scale to hull length", [lengthM](Vehicle& vehicle, Progress&) {
            return scaleToHullLength(vehicle, lengthM);
        });
    });
    form.addControl("Hull length", length, [length](const VehicleSession& session) {
        length->setValue(hullBounds(session.vehicle(), session.partMeasures()).size().z);
    });
}

void addAxes(Form& form, VehicleWorkspace& workspace) {
    form.addHeading("The source's axes");
    for (const bool isUp : {true, false}) {
        auto* choice = new Choice<Axis>([&workspace, isUp](Axis axis) {
            workspace.editInBackground("Change axes", [=](Vehicle& vehicle, Progress&) {
                const ImportSettings& now = vehicle.source.settings;
                const Axis forward = areParallel(axis, now.forward) ? now.up : now.forward;
                return isUp ? reorientVehicle(vehicle, axis, forward) : reorientVehicle(vehicle, now.up, axis);
            });
        });
        form.addControl(isUp ? "Up" : "Forward", choice, [choice, isUp](const VehicleSession& session) {
            const ImportSettings& now = session.vehicle().source.settings;
            choice->offer(isUp ? axisEntries() : axisEntries(now.up), isUp ? now.up : now.forward);
        });
    }
    form.addNote("Other axes find the rig anew. The marks stay.");
}

} // namespace

void SpecsPanel::fill(Form& form, VehicleWorkspace& workspace) {
    addHullLength(form, workspace);

    form.addNumbers("Hit points", hitPointFormat,
                    {{"Change hit points", [](const Vehicle& vehicle) { return vehicle.specs.hitPointsInUse(); },
                      [](Vehicle& vehicle, double hitPoints) {
                          vehicle.specs.hitPoints = hitPoints;
                          return Result<>();
                      }}});
    form.addFields(specsBinding);
    form.addFields(weaponBinding);
    form.addNumbers("Gun limits", angleFormat, {bindGunLimit(&Joint::minDeg), bindGunLimit(&Joint::maxDeg)});

    addShells(form);
    form.addButtons({editing("Reset to suit its size", "Reset figures", [](Vehicle& vehicle) {
        const std::optional<Vec3> centreM = vehicle.specs.centreOfMassM;
        vehicle.specs = defaultSpecs(vehicle);
        vehicle.specs.centreOfMassM = centreM;
        return Result<>();
    })});
    addBalance(form, workspace);
    addAxes(form, workspace);
}

} // namespace glacis
