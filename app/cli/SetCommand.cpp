#include "app/cli/Command.h"
#include "app/cli/LevelCommands.h"
#include "editor/core/Names.h"
#include "editor/level/units/UnitEdits.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/rig/ShapeEdits.h"
#include "editor/vehicle/rig/SpecEdits.h"
#include "editor/vehicle/weapons/WeaponEdits.h"
#include "sim/model/Rig.h"

namespace glacis::cli {
namespace {

/// The FIELD=VALUE arguments, as if each field were an option. It notes which fields were asked for.
class Assignments {
public:
    static Result<Assignments> of(const Arguments& arguments) {
        Assignments made;
        for (const std::string& assignment : arguments.all("CHANGE")) {
            const std::size_t equals = assignment.find('=');
            const std::string key = made.given_.emplace_back(lowerCase(trimmed(assignment.substr(0, equals))));
            if (equals == std::string::npos) {
                return fail("{} needs a value, as in {}=10", key, key);
            }
            made.values.set(key, {std::string(trimmed(std::string_view(assignment).substr(equals + 1)))});
        }
        return made;
    }

    Arguments values;
    const SurfaceTable* surfaces = nullptr; ///< Of the level that is being changed.

    bool has(std::string_view key) {
        known_.push_back(key);
        return values.has(std::string(key));
    }

    template <Record Owner>
    Result<> applyTo(Owner& owner) {
        Result<> result;
        Owner::fields([&](auto member, const Field& field) { result = result ? read(field, owner.*member) : result; });
        return result;
    }

    /// Call last. It fails if a field was given that nothing asked for.
    Result<> checkAllKnown() const {
        for (const std::string& key : given_) {
            if (std::ranges::count(known_, key) == 0) {
                return fail("there is no field \"{}\". The fields are {}", key, fmt::join(known_, ", "));
            }
        }
        return {};
    }

private:
    template <typename Value>
    Result<> read(const Field& field, Value& value) {
        if constexpr (isA<Value, Id> || isA<Value, std::vector> || isA<Value, std::map> ||
                      std::is_same_v<Value, Reference<Vehicle>> || std::is_same_v<Value, ModuleMesh>) {
            return {};
        } else {
            return has(field.key) ? parse(std::string(field.key), field.range, value) : Result<>();
        }
    }

    template <typename Value>
    Result<> parse(const std::string& key, Range range, Value& value) const {
        const auto take = [&](const auto& parsed) { value = static_cast<Value>(*parsed); };
        if constexpr (isA<Value, std::optional>) {
            value.reset();
            return equalsIgnoringCase(values.text(key), "auto") ? Result<>() : parse(key, range, value.emplace());
        } else if constexpr (std::is_same_v<Value, std::string>) {
            value = values.name(key);
            return {};
        } else if constexpr (std::is_same_v<Value, Reference<Material>>) {
            return values.reference<Material>(key).map(take);
        } else if constexpr (std::is_same_v<Value, Vec3>) {
            return values.point(key).map(take);
        } else if constexpr (std::is_same_v<Value, Vec2>) {
            return values.numbers(key, 2, range, Numbers::Any, "two numbers, as in 10,20").map([&](const auto& pair) {
                value = {(*pair)[0], (*pair)[1]};
            });
        } else if constexpr (std::is_same_v<Value, Surface>) {
            return withContext(key, surfaces->named(values.name(key))).map([&](Surface named) { value = named; });
        } else if constexpr (std::is_enum_v<Value>) {
            return values.choice<Value>(key).map(take);
        } else if constexpr (std::is_same_v<Value, bool>) {
            value = equalsIgnoringCase(values.text(key), "true");
            return value || equalsIgnoringCase(values.text(key), "false") ? Result<>()
                                                                          : fail("{}: it must be true or false", key);
        } else if constexpr (std::is_integral_v<Value>) {
            return values.whole<Value>(key, range).map(take);
        } else {
            return values.number(key, range).map(take);
        }
    }

    std::vector<std::string> given_;
    std::vector<std::string_view> known_;
};

/// A changed copy of the thing that an option names.
template <typename Thing>
Result<Thing> changed(const std::vector<Thing>& things, const Arguments& arguments, const std::string& noun,
                      const SurfaceTable* surfaces = nullptr) {
    const Thing* found = findByName(things, arguments.name("--" + noun));
    if (found == nullptr) {
        return fail("there is no {} named \"{}\"", noun, arguments.name("--" + noun));
    }
    GLACIS_TRY(Assignments fields, Assignments::of(arguments));
    fields.surfaces = surfaces;
    Thing thing = *found;
    GLACIS_CHECK(fields.applyTo(thing));
    GLACIS_CHECK(fields.checkAllKnown());
    GLACIS_CHECK(checkName(things, thing.id, thing.name, noun));
    return thing;
}

/// Reads a list with commas between its entries, and colons between the numbers of one entry.
Result<std::vector<double>> numbersIn(const Assignments& fields, const std::string& key, std::size_t perEntry,
                                      Range range) {
    std::vector<double> numbers;
    const std::string list = fields.values.text(key);
    for (const std::string_view entry :
         list.empty() || equalsIgnoringCase(list, "none") ? std::vector<std::string_view>() : split(list, ',')) {
        if (split(entry, ':').size() != perEntry) {
            return fail("{}: \"{}\" is not {}", key, entry,
                        perEntry == 1 ? "a speed" : "an rpm and a torque, as in 1200:115");
        }
        for (const std::string_view text : split(entry, ':')) {
            Arguments one;
            one.set(key, {std::string(trimmed(text))});
            GLACIS_TRY(const std::optional<double> number, one.number(key, range));
            numbers.push_back(number.value_or(0));
        }
    }
    return numbers;
}

Result<> setDrivetrain(Specs& specs, Assignments& fields) {
    if (fields.has("gears_kmh")) {
        GLACIS_TRY(specs.gearsKmh, numbersIn(fields, "gears_kmh", 1, Specs::gearRangeKmh));
    }
    if (fields.has("torque_curve")) {
        GLACIS_TRY(const std::vector<double> numbers, numbersIn(fields, "torque_curve", 2, {1, 1e5}));
        specs.torqueCurve.clear();
        for (std::size_t i = 0; i < numbers.size(); i += 2) {
            specs.torqueCurve.push_back({numbers[i], numbers[i + 1]});
        }
    }
    return {};
}

Result<> setSpecs(Vehicle& vehicle, Assignments fields) {
    if (fields.has("hull_length_m")) {
        GLACIS_TRY(const std::optional<double> lengthM, fields.values.number("hull_length_m", limits::lengthM));
        GLACIS_CHECK(scaleToHullLength(vehicle, *lengthM));
    }
    Specs specs = vehicle.specs;
    GLACIS_CHECK(fields.applyTo(specs));
    GLACIS_CHECK(setDrivetrain(specs, fields));
    GLACIS_CHECK(putSpecs(vehicle, specs));
    Weapon weapon = specs.mainWeapon();
    GLACIS_CHECK(fields.applyTo(weapon));
    if (fields.has("shells")) {
        GLACIS_TRY(weapon.shells, withContext("shells", shellsNamed(fields.values.text("shells"))));
    }
    GLACIS_CHECK(withContext("shells", putWeapon(vehicle, 0, weapon)));
    if (const bool hasMin = fields.has("gun_min_deg"); fields.has("gun_max_deg") || hasMin) {
        GLACIS_TRY(const std::optional<double> minDeg, fields.values.number("gun_min_deg", {-90, 90}));
        GLACIS_TRY(const std::optional<double> maxDeg, fields.values.number("gun_max_deg", {-90, 90}));
        const Joint joint = mainGun(vehicle) != nullptr ? mainGun(vehicle)->joint : Joint{};
        GLACIS_CHECK(setGunLimits(vehicle, minDeg.value_or(joint.minDeg), maxDeg.value_or(joint.maxDeg)));
    }
    return fields.checkAllKnown();
}

std::string describeAssignments(const Arguments& arguments) {
    return fmt::format("Set {}", fmt::join(arguments.all("CHANGE"), ", "));
}

Result<std::string> setInVehicle(Vehicle& vehicle, const Arguments& arguments) {
    if (arguments.has("--plate")) {
        GLACIS_TRY(const Plate plate, changed(vehicle.plates, arguments, "plate"));
        GLACIS_CHECK(putPlate(vehicle, plate));
    } else if (arguments.has("--box")) {
        GLACIS_TRY(const Box box, changed(vehicle.boxes, arguments, "box"));
        GLACIS_CHECK(putBox(vehicle, box));
    } else {
        GLACIS_TRY(const Assignments fields, Assignments::of(arguments));
        GLACIS_CHECK(setSpecs(vehicle, fields));
    }
    return describeAssignments(arguments);
}

Result<std::string> setInLevel(Level& level, const Arguments& arguments) {
    const auto change = [&]<typename Thing>(std::vector<Thing>& things, const std::string& noun) -> Result<> {
        if (arguments.has("--" + noun)) {
            GLACIS_TRY(const Thing thing, changed(things, arguments, noun, &level.surfaces));
            *findById(things, thing.id) = thing;
            if constexpr (std::is_same_v<Thing, Unit>) {
                setUnitRole(level, thing.id, thing.role);
            }
        }
        return {};
    };
    GLACIS_CHECK(change(level.units, "unit"));
    GLACIS_CHECK(change(level.markers, "marker"));
    GLACIS_CHECK(change(level.roads, "road"));
    GLACIS_CHECK(change(level.kinds, "kind"));
    GLACIS_CHECK(change(level.buildings, "building"));
    GLACIS_CHECK(change(level.waters, "water"));
    GLACIS_CHECK(change(level.fences, "fence"));
    GLACIS_CHECK(change(level.triggers, "trigger"));
    if (arguments.has("--match")) {
        GLACIS_TRY(Assignments fields, Assignments::of(arguments));
        GLACIS_CHECK(fields.applyTo(level.match));
        GLACIS_CHECK(fields.checkAllKnown());
    }
    return describeAssignments(arguments);
}

Result<Report> runSet(const Arguments& arguments) {
    const Path file = arguments.text(vehicleArgument.name);
    const std::initializer_list<std::string> inLevel{"--unit",  "--marker", "--road",    "--kind", "--building",
                                                     "--water", "--fence",  "--trigger", "--match"};
    GLACIS_CHECK(arguments.oneOf({"--plate", "--box", "--unit", "--marker", "--road", "--kind", "--building", "--water",
                                  "--fence", "--trigger", "--match"},
                                 Need::Optional));
    if (!isLevelFile(file) && !arguments.oneOf(inLevel)) {
        return editing(setInVehicle)(arguments);
    }
    GLACIS_CHECK(arguments.oneOf(inLevel));
    return editLevel(file, [&](Level& level) { return setInLevel(level, arguments); });
}

} // namespace

Command setCommand() {
    std::vector<std::string_view> keys;
    std::ranges::transform(specNumbers(), std::back_inserter(keys),
                           [](const auto& number) { return number.second.key; });
    return {"set",
            "Change a vehicle's specs, or the fields of one thing in a vehicle or a level",
            "set tank.gvehicle mass_kg=32000 top_speed_kmh=55 'shells=85 mm BR-365,he.json'",
            {{vehicleArgument.name, "", "A .gvehicle or .glevel file", Need::Required},
             {"CHANGE", "FIELD=VALUE",
              fmt::format("The specs are {}, shells, rounds, gears_kmh, torque_curve, hit_points, centre_of_mass_m, "
                          "gun_min_deg, gun_max_deg and "
                          "hull_length_m. Other things have the fields of their file format",
                          fmt::join(keys, ", ")),
              Need::Required, Takes::Several},
             {"--plate", "NAME", "Change this plate"},
             {"--box", "NAME", "Change this hit box"},
             {"--unit", "NAME", "Change this unit of a level"},
             {"--marker", "NAME", "Change this marker"},
             {"--road", "NAME", "Change this road"},
             {"--building", "NAME", "Change this building"},
             {"--water", "NAME", "Change this river or lake"},
             {"--fence", "NAME", "Change this fence, wall or hedge"},
             {"--trigger", "NAME", "Change this trigger"},
             flag("--match", "Change the rules of the level's match"),
             {"--kind", "NAME", "Change this kind of tree or prop"}},
            runSet};
}

} // namespace glacis::cli
