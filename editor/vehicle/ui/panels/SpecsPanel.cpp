#include "editor/vehicle/ui/panels/SpecsPanel.h"

#include "editor/vehicle/boxes/FittingOverlay.h"
#include "editor/vehicle/rig/ShapeEdits.h"
#include "editor/vehicle/rig/SpecEdits.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"
#include "editor/vehicle/ui/panels/InspectorForms.h"
#include "sim/model/level/Mobility.h"

namespace glacis {
namespace {

Form::Command editing(const QString& text, const std::string& stepName, const Edit& edit) {
    return {text, [=](VehicleSession& session) { return session.document.edit(stepName, edit); }};
}

const Binding<Specs> specsBinding{"specs", &Vehicle::specs, putSpecs};

/// Binds a number that may be in a list, and shows 0 while the form outlives it.
Binding<double> bindSpec(std::string stepName, const std::function<double*(Specs&)>& place) {
    return {std::move(stepName),
            [=](const Vehicle& vehicle) {
                Specs specs = vehicle.specs;
                return place(specs) != nullptr ? *place(specs) : 0;
            },
            [=](Vehicle& vehicle, double value) {
                Specs specs = vehicle.specs;
                if (double* number = place(specs)) {
                    *number = value;
                }
                return putSpecs(vehicle, specs);
            }};
}

Form::Command changingSpecs(const QString& text, void (*change)(Specs&)) {
    return editing(text, text.toStdString(), [change](Vehicle& vehicle) {
        Specs specs = vehicle.specs;
        change(specs);
        return putSpecs(vehicle, specs);
    });
}

/// Four gears below the top speed, each half as fast again as the last.
void fitUsualGears(Specs& specs) {
    specs.gearsKmh.clear();
    for (const double share : {0.14, 0.28, 0.42, 0.64, 1.0}) {
        specs.gearsKmh.push_back(std::round(std::max(specs.topSpeedKmh, 5.0) * share * 10) / 10);
    }
    specs.torqueCurve = specs.torqueCurve.empty() ? usualTorqueCurve() : specs.torqueCurve;
}

void addGears(Form& form, const Specs& shown) {
    constexpr std::size_t perRow = 3;
    for (std::size_t first = 0; first < shown.gearsKmh.size(); first += perRow) {
        std::vector<Binding<double>> gears;
        for (std::size_t gear = first; gear < std::min(first + perRow, shown.gearsKmh.size()); ++gear) {
            gears.push_back(bindSpec("Change gear", [gear](Specs& specs) {
                return gear < specs.gearsKmh.size() ? &specs.gearsKmh[gear] : nullptr;
            }));
        }
        form.addNumbers(gears.size() > 1 ? QString("Gears %1 to %2").arg(first + 1).arg(first + gears.size())
                                         : QString("Gear %1").arg(first + 1),
                        {"km/h", Specs::gearRangeKmh, 0.5}, gears);
    }
    form.addButtons(
        {changingSpecs("Add a low gear",
                       [](Specs& specs) {
                           specs.gearsKmh.insert(
                               specs.gearsKmh.begin(),
                               std::max(std::round(specs.gearsKmh.at(0) * 6) / 10, Specs::gearRangeKmh.min));
                       }),
         changingSpecs("Drop the lowest", [](Specs& specs) { specs.gearsKmh.erase(specs.gearsKmh.begin()); })});
}

void addTorqueCurve(Form& form, const Specs& shown) {
    for (std::size_t row = 0; row < shown.torqueCurve.size(); ++row) {
        const auto cell = [row](double TorquePoint::* column) {
            return bindSpec("Change torque", [=](Specs& specs) {
                return row < specs.torqueCurve.size() ? &(specs.torqueCurve[row].*column) : nullptr;
            });
        };
        form.addNumbers(QString("Rpm, torque % (%1)").arg(row + 1), {"", {1, 1e5}, 5, 0},
                        {cell(&TorquePoint::rpm), cell(&TorquePoint::torquePercent)});
    }
    if (shown.torqueCurve.empty()) {
        form.addButtons(
            {changingSpecs("Shape the torque curve", [](Specs& specs) { specs.torqueCurve = usualTorqueCurve(); })});
        return;
    }
    form.addButtons({changingSpecs("Add a point",
                                   [](Specs& specs) {
                                       const TorquePoint last = specs.torqueCurve.at(specs.torqueCurve.size() - 1);
                                       specs.torqueCurve.push_back(
                                           {last.rpm + 200, std::max(last.torquePercent - 10, 1.0)});
                                   }),
                     changingSpecs("Drop the last", [](Specs& specs) { specs.torqueCurve.pop_back(); })});
}

void addDrivetrain(Form& form, const Specs& shown) {
    form.addFlag("Gears and a torque curve",
                 {"Change drivetrain", [](const Vehicle& vehicle) { return !vehicle.specs.gearsKmh.empty(); },
                  [](Vehicle& vehicle, bool hasGears) {
                      Specs specs = vehicle.specs;
                      hasGears ? fitUsualGears(specs) : specs.gearsKmh.clear();
                      return putSpecs(vehicle, specs);
                  }});
    if (!shown.gearsKmh.empty()) {
        addGears(form, shown);
        addTorqueCurve(form, shown);
        form.addNumbers("Stall ratio", {"×", {1, 10}, 0.05, 2},
                        {memberOf(specsBinding, &Specs::stallRatio, "Change stall ratio")});
    }
    form.addReadout("On grass", [](const VehicleSession& session) {
        const Traction grass = SurfaceTable{}[Surface::Grass];
        const Specs& specs = session.vehicle().specs;
        return fmt::format("{} km/h, and climbs {}°", formatNumber(levelSpeedKmh(specs, grass.rollingResistance), 0),
                           formatNumber(gradeToDeg(steepestGrade(specs, grass)), 0));
    });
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

bool SpecsPanel::rowsChanged(const VehicleSession& session) {
    const Specs& specs = session.vehicle().specs;
    const Weapon& weapon = specs.weapons[std::min(session.view.weapon, specs.weapons.size() - 1)];
    const std::array<std::size_t, 4> rows{specs.gearsKmh.size(), specs.torqueCurve.size(), weapon.rounds ? 1U : 0U,
                                          session.view.weapon};
    return std::exchange(shownRows_, rows) != rows;
}

void SpecsPanel::fill(Form& form, VehicleWorkspace& workspace) {
    addHullLength(form, workspace);

    form.addNumbers("Hit points", hitPointFormat,
                    {{"Change hit points", [](const Vehicle& vehicle) { return vehicle.specs.hitPointsInUse(); },
                      [](Vehicle& vehicle, double hitPoints) {
                          vehicle.specs.hitPoints = hitPoints;
                          return Result<>();
                      }}});
    form.addFields(specsBinding);
    addDrivetrain(form, workspace.session()->vehicle().specs);
    fillWeaponForm(form, workspace);
    form.addButtons({editing("Reset to suit its size", "Reset figures", [](Vehicle& vehicle) {
        const Specs old = std::exchange(vehicle.specs, defaultSpecs(vehicle));
        vehicle.specs.centreOfMassM = old.centreOfMassM;
        Weapon& main = vehicle.specs.mainWeapon();
        std::tie(main.name, main.gun) = std::tie(old.mainWeapon().name, old.mainWeapon().gun);
        vehicle.specs.weapons.insert(vehicle.specs.weapons.end(), old.weapons.begin() + 1, old.weapons.end());
        return Result<>();
    })});
    addBalance(form, workspace);
    addAxes(form, workspace);
}

} // namespace glacis
