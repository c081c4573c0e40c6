#include "app/cli/Command.h"
#include "editor/vehicle/rig/ShapeEdits.h"
#include "editor/vehicle/rig/SpecEdits.h"
#include "sim/core/Text.h"
#include "sim/model/Rig.h"

namespace glacis::cli {
namespace {

constexpr std::array<std::string_view, 6> otherFields{"gun_min_deg", "gun_max_deg",      "shells",
                                                      "hit_points",  "centre_of_mass_m", "hull_length_m"};

std::string fieldNames() {
    std::vector<std::string_view> names;
    std::ranges::transform(specFields, std::back_inserter(names), &SpecField::key);
    names.insert(names.end(), otherFields.begin(), otherFields.end());
    return fmt::to_string(fmt::join(names, ", "));
}

/// The assignments, as if each field were an option.
Result<Arguments> assignmentsIn(const Arguments& arguments) {
    Arguments fields;
    for (const std::string& assignment : arguments.all("FIELD=VALUE")) {
        const std::size_t equals = assignment.find('=');
        const std::string key = lowerCase(trimmed(assignment.substr(0, equals)));
        if (std::ranges::count(specFields, key, &SpecField::key) + std::ranges::count(otherFields, key) == 0) {
            return fail("there is no field \"{}\". The fields are {}", key, fieldNames());
        }
        if (equals == std::string::npos) {
            return fail("{} needs a value, as in {}=10", key, key);
        }
        fields.set(key, {std::string(trimmed(std::string_view(assignment).substr(equals + 1)))});
    }
    return fields;
}

Result<> setShells(Vehicle& vehicle, std::string_view list) {
    vehicle.specs.shells.clear();
    for (const std::string_view name : isFile(list) ? std::vector{list} : split(list, ',')) {
        if (!trimmed(name).empty()) {
            GLACIS_TRY(const Reference<Shell> shell, Catalogue<Shell>::find(trimmed(name)));
            GLACIS_CHECK(setShell(vehicle, Specs::mostShells, shell));
        }
    }
    return {};
}

Result<std::string> editSpecs(Vehicle& vehicle, const Arguments& arguments) {
    GLACIS_TRY(const Arguments fields, assignmentsIn(arguments));
    GLACIS_TRY(const std::optional<double> lengthM, fields.number("hull_length_m", limits::lengthM));
    if (lengthM) {
        GLACIS_CHECK(scaleToHullLength(vehicle, *lengthM));
    }
    Specs& specs = vehicle.specs;
    for (const SpecField& field : specFields) {
        GLACIS_TRY(const std::optional<double> value, fields.number(std::string(field.key), field.range));
        specs.*field.member = value.value_or(specs.*field.member);
    }
    const auto isAutomatic = [&](const std::string& key) { return equalsIgnoringCase(fields.text(key), "auto"); };
    if (fields.has("hit_points")) {
        GLACIS_TRY(specs.hitPoints, isAutomatic("hit_points") ? std::optional<double>()
                                                              : fields.number("hit_points", limits::hitPoints));
    }
    if (fields.has("centre_of_mass_m")) {
        GLACIS_TRY(specs.centreOfMassM,
                   isAutomatic("centre_of_mass_m") ? std::optional<Vec3>() : fields.point("centre_of_mass_m"));
    }
    if (fields.has("shells")) {
        GLACIS_CHECK(withContext("shells", setShells(vehicle, fields.text("shells"))));
    }
    GLACIS_TRY(const std::optional<double> minDeg, fields.number("gun_min_deg", {-90, 90}));
    GLACIS_TRY(const std::optional<double> maxDeg, fields.number("gun_max_deg", {-90, 90}));
    if (minDeg || maxDeg) {
        const Joint joint = mainGun(vehicle) != nullptr ? mainGun(vehicle)->joint : Joint{};
        GLACIS_CHECK(setGunLimits(vehicle, minDeg.value_or(joint.minDeg), maxDeg.value_or(joint.maxDeg)));
    }
    return fmt::format("Set {}", fmt::join(arguments.all("FIELD=VALUE"), ", "));
}

} // namespace

Command setCommand() {
    return {"set",
            "Change a vehicle's figures",
            "set tank.gvehicle mass_kg=32000 top_speed_kmh=55 'shells=85 mm BR-365,he.json'",
            {vehicleArgument,
             {"FIELD=VALUE", "", fmt::format("The fields are {}", fieldNames()), Need::Required, Takes::Several}},
            editing(editSpecs)};
}

} // namespace glacis::cli
