#include "app/cli/Command.h"
#include "editor/vehicle/weapons/WeaponEdits.h"
#include "sim/model/Rig.h"

namespace glacis::cli {
namespace {

/// A turret stands for the first gun that it carries.
Result<const Part*> gunNamed(const Vehicle& vehicle, const std::string& name) {
    GLACIS_TRY(const PartId id, partNamed(vehicle, name));
    const Part* named = findById(vehicle.parts, id);
    const auto carried = std::ranges::find_if(
        vehicle.parts, [&](const Part& part) { return part.role == Role::Gun && part.parent == id; });
    if (named->role == Role::Turret && carried != vehicle.parts.end()) {
        return &*carried;
    }
    return named->role == Role::Gun ? Result<const Part*>(named)
                                    : fail("\"{}\" is not a gun, or a turret with one", named->name);
}

Result<> setNumbers(Weapon& weapon, const Arguments& arguments) {
    for (const auto& [option, member] : {std::pair("--reload", &Weapon::reloadS),
                                         {"--turret-rate", &Weapon::turretDegS},
                                         {"--gun-rate", &Weapon::gunDegS},
                                         {"--dispersion", &Weapon::dispersionMrad}}) {
        const auto declared =
            std::ranges::find(specNumbers(), SpecNumber{nullptr, member}, &std::pair<SpecNumber, Field>::first);
        GLACIS_TRY(const std::optional<double> value, arguments.number(option, declared->second.range));
        weapon.*member = value.value_or(weapon.*member);
    }
    if (equalsIgnoringCase(arguments.text("--rounds"), "unlimited")) {
        weapon.rounds.reset();
    } else if (arguments.has("--rounds")) {
        GLACIS_TRY(const auto rounds, arguments.numbers("--rounds", 1, Weapon::roundsRange, Numbers::Whole,
                                                        "a whole number up to a million, or unlimited"));
        weapon.rounds = static_cast<std::uint32_t>(rounds->front());
    }
    GLACIS_TRY(const std::optional<Vec3> muzzleM, arguments.point("--muzzle"));
    weapon.muzzleM = muzzleM ? muzzleM : weapon.muzzleM;
    return {};
}

Result<std::string> editWeapon(Vehicle& vehicle, const Arguments& arguments) {
    const std::vector<Weapon>& weapons = vehicle.specs.weapons;
    const std::string name = arguments.name("--name");
    const auto number = static_cast<std::size_t>(std::ranges::find(weapons, name, &Weapon::name) - weapons.begin());
    const bool isNew = number == weapons.size();
    if (arguments.has("--remove")) {
        GLACIS_CHECK(isNew ? fail("there is no weapon named \"{}\"", name) : removeWeapon(vehicle, number));
        return fmt::format("Removed the weapon \"{}\"", name);
    }
    if (isNew && (!arguments.has("--part") || !arguments.has("--shells"))) {
        return fail("a new weapon needs --part and --shells");
    }
    Weapon weapon = isNew ? Weapon{name} : weapons[number];
    if (arguments.has("--part")) {
        GLACIS_TRY(const Part* const gun, withContext("--part", gunNamed(vehicle, arguments.name("--part"))));
        if (isNew || gun != gunOf(vehicle, weapon)) {
            // A gun that has a weapon already takes this one beside it, and turns no faster for it.
            const std::optional<std::size_t> first = weaponOn(vehicle, gun->id);
            const Weapon& rates = first ? weapons[*first] : weapon;
            std::tie(weapon.turretDegS, weapon.gunDegS) = std::tie(rates.turretDegS, rates.gunDegS);
            weapon.muzzleM = first && first < number ? std::optional(coaxialMuzzleM(vehicle, *gun)) : std::nullopt;
            weapon.gun = gun->id;
        }
    }
    if (arguments.has("--shells")) {
        GLACIS_TRY(weapon.shells, withContext("--shells", shellsNamed(arguments.text("--shells"))));
    }
    GLACIS_CHECK(setNumbers(weapon, arguments));
    GLACIS_CHECK(putWeapon(vehicle, number, weapon));
    return fmt::format("{} the weapon \"{}\"", isNew ? "Added" : "Changed", name);
}

} // namespace

Result<std::vector<Reference<Shell>>> shellsNamed(std::string_view list) {
    std::vector<Reference<Shell>> shells;
    for (const std::string_view name : isFile(list) ? std::vector{list} : split(list, ',')) {
        if (!trimmed(name).empty()) {
            GLACIS_TRY(shells.emplace_back(), Catalogue<Shell>::find(trimmed(name)));
        }
    }
    return shells;
}

Command weaponCommand() {
    return {
        "weapon",
        "Add a weapon, or change the one of that name",
        "weapon tank.gvehicle --name Coaxial --part Gun --shells '7.62 mm bullet' --reload 0.1 --rounds 2000",
        {vehicleArgument,
         {"--name", "NAME", "The weapon's name. A vehicle starts with one, \"Main gun\"", Need::Required},
         {"--part", "NAME", "The gun that it fires from. Several weapons may share one"},
         {"--shells", "A,B", "Up to four built-in shells or JSON files"},
         {"--reload", "S", "The time between shots"},
         {"--rounds", "N", "How many it carries (default: unlimited)"},
         {"--turret-rate", "DEG_S", "How fast it turns its turret"},
         {"--gun-rate", "DEG_S", "How fast it raises its gun"},
         {"--dispersion", "MRAD", "One standard deviation"},
         {"--muzzle", "X,Y,Z", "Where its shells start (default: the gun's muzzle, or beside it for a second weapon)"},
         flag("--remove", "Take the weapon away")},
        editing(editWeapon)};
}

} // namespace glacis::cli
