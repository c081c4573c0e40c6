#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/ui/panels/InspectorForms.h"
#include "editor/vehicle/weapons/WeaponEdits.h"

namespace glacis {

namespace {

Binding<Weapon> bindWeapon(std::size_t number) {
    return {"weapon",
            [number](const Vehicle& vehicle) {
                return number < vehicle.specs.weapons.size() ? vehicle.specs.weapons[number] : Weapon{};
            },
            [number](Vehicle& vehicle, const Weapon& weapon) {
                return number < vehicle.specs.weapons.size() ? putWeapon(vehicle, number, weapon) : Result<>();
            }};
}

Binding<double> bindGunLimit(const Binding<Weapon>& weapon, double Joint::* limit) {
    const auto partOf = [weapon](const Vehicle& vehicle) {
        const Part* gun = gunOf(vehicle, weapon.get(vehicle));
        return gun != nullptr ? *gun : Part{};
    };
    return {"Change gun limits", [=](const Vehicle& vehicle) { return partOf(vehicle).joint.*limit; },
            [=](Vehicle& vehicle, double valueDeg) {
                Part gun = partOf(vehicle);
                gun.joint.*limit = valueDeg;
                return gun.id ? setJointLimits(vehicle, gun.id, gun.joint.minDeg, gun.joint.maxDeg)
                              : fail("The vehicle has no gun to limit");
            }};
}

void addMount(Form& form, const Binding<Weapon>& weapon) {
    const auto guns = [](const Vehicle& vehicle) {
        Choice<PartId>::Entries entries{{PartId{}, "The main gun"}};
        for (const Part& part : vehicle.parts) {
            if (part.role == Role::Gun) {
                entries.emplace_back(part.id, qt(part.name));
            }
        }
        return entries;
    };
    form.addChoice<PartId>(
        "Fires from", guns,
        {"Change gun", memberOf(weapon, &Weapon::gun, {}).get, [weapon](Vehicle& vehicle, PartId gun) {
             Weapon moved = weapon.get(vehicle);
             const Part* before = gunOf(vehicle, moved);
             moved.gun = gun;
             moved.muzzleM = gunOf(vehicle, moved) == before ? moved.muzzleM : std::nullopt;
             return weapon.set(vehicle, moved);
         }});
    form.addVector("Muzzle", positionFormat,
                   {"Move muzzle",
                    [weapon](const Vehicle& vehicle) {
                        const Part* gun = gunOf(vehicle, weapon.get(vehicle));
                        return weapon.get(vehicle).muzzleM.value_or(gun != nullptr ? gun->muzzleM.value_or(gun->pivotM)
                                                                                   : Vec3(0));
                    },
                    memberOf(weapon, &Weapon::muzzleM, {}).set});
    form.addNumbers("Gun limits", angleFormat,
                    {bindGunLimit(weapon, &Joint::minDeg), bindGunLimit(weapon, &Joint::maxDeg)});
}

void addShells(Form& form, const Binding<Weapon>& weapon, std::size_t number, const Weapon& shown) {
    for (std::size_t slot = 0; slot < Weapon::mostShells; ++slot) {
        const auto put = [&form, number, slot](const std::optional<Reference<Shell>>& shell) {
            form.edit("Change shells", [&](Vehicle& vehicle) { return setShell(vehicle, number, slot, shell); });
        };
        auto* choice = new DefinitionChoice<Shell>(put, [put] { put(std::nullopt); });
        form.addControl(QString("Shell %1").arg(slot + 1), choice, [=](const VehicleSession& session) {
            const std::vector<Reference<Shell>> shells = weapon.get(session.vehicle()).shells;
            choice->setCurrent(slot < shells.size() ? std::optional(shells[slot]) : std::nullopt);
            choice->setEnabled(slot <= shells.size());
        });
    }
    const auto rounds = memberOf(weapon, &Weapon::rounds, "Change rounds");
    form.addFlag("It can run out of rounds",
                 {rounds.stepName, [=](const Vehicle& vehicle) { return rounds.get(vehicle).has_value(); },
                  [=](Vehicle& vehicle, bool runsOut) {
                      return rounds.set(vehicle, runsOut ? std::optional(60U) : std::nullopt);
                  }});
    if (shown.rounds) {
        form.addNumbers(
            "Rounds", {"", Weapon::roundsRange, 1, 0},
            {{rounds.stepName, [=](const Vehicle& vehicle) { return rounds.get(vehicle).value_or(0); },
              [=](Vehicle& vehicle, double count) { return rounds.set(vehicle, static_cast<std::uint32_t>(count)); }}});
    }
}

Result<> addWeapon(VehicleSession& session, Result<Weapon> (*make)(const Vehicle&)) {
    return session.document.edit("Add weapon", [&](Vehicle& vehicle) -> Result<> {
        GLACIS_TRY(const Weapon weapon, make(vehicle));
        GLACIS_CHECK(putWeapon(vehicle, vehicle.specs.weapons.size(), weapon));
        session.view.weapon = vehicle.specs.weapons.size() - 1;
        return {};
    });
}

} // namespace

void fillWeaponForm(Form& form, VehicleWorkspace& workspace) {
    const std::size_t number = workspace.session()->view.weapon;
    const Binding<Weapon> weapon = bindWeapon(number);
    form.addHeading("Weapons");
    auto* choice = new Choice<std::size_t>([&workspace](std::size_t chosen) {
        workspace.adjustView([chosen](VehicleSession& session) { session.view.weapon = chosen; });
    });
    form.addControl("Weapon", choice, [choice, number](const VehicleSession& session) {
        Choice<std::size_t>::Entries entries;
        for (const Weapon& each : session.vehicle().specs.weapons) {
            entries.emplace_back(entries.size(), qt(each.name));
        }
        choice->offer(entries, number);
    });
    form.addButtons({{"Add coaxial",
                      [](VehicleSession& session) {
                          return addWeapon(session, [](const Vehicle& vehicle) {
                              return Result<Weapon>(coaxialMachineGun(vehicle));
                          });
                      }},
                     {"Add gun", [](VehicleSession& session) { return addWeapon(session, weaponForFreeGun); }},
                     {"Remove", [number](VehicleSession& session) {
                          return session.document.edit(
                              "Remove weapon", [number](Vehicle& vehicle) { return removeWeapon(vehicle, number); });
                      }}});
    form.addText("Called", memberOf(weapon, &Weapon::name, "Rename weapon"));
    form.addFields(weapon);
    addMount(form, weapon);
    addShells(form, weapon, number, weapon.get(workspace.session()->vehicle()));
}

} // namespace glacis
